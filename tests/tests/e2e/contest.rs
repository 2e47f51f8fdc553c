//! `sente init`, `sente new` and `sente listen`.

use std::fs;
use std::process::Command;

use sente_tests::stdout_of;
use serde_json::json;

use crate::listener::{JSON, Listener, stones};
use crate::sandbox::Sandbox;

fn workspace() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("init", 0);
    sandbox
}

fn cargo_check(sandbox: &Sandbox) {
    let mut cargo = Command::new(env!("CARGO"));
    stdout_of(
        cargo.args(["check", "--offline", "--target-dir=target"]).current_dir(sandbox.path("")),
    );
}

fn entries(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = sandbox.path(folder).read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn nothing_that_the_user_wrote_is_lost() {
    let contest = workspace();
    contest.run("new a", 0);
    let manifest = format!("\u{feff}# mine\n{}", contest.read("Cargo.toml")).replace('\n', "\r\n");
    contest.write("Cargo.toml", &manifest).write("a/main.rs", "mine").write("template.rs", "ours");
    contest.run("init", 0);
    contest.run("new a", 0).notes("already");
    assert_eq!([contest.read("Cargo.toml"), contest.read("a/main.rs")], [&manifest, "mine"]);

    contest.run_in("a/test", "new b", 0);
    assert_eq!(contest.read("b/main.rs"), "ours");
    let added = "\r\n[[bin]]\r\nname = \"b\"\r\npath = \"b/main.rs\"\r\n";
    assert_eq!(contest.read("Cargo.toml"), manifest + added);
}

/// The manifest is in workspace format 1, which users have on disk. When the format changes, add
/// the new one to this test and leave this manifest as it is.
#[test]
fn a_workspace_of_an_older_release_gains_the_newer_crates() {
    let contest = Sandbox::new();
    let manifest = r#"
        package = { name = "contest", version = "0.0.0", edition = "2021" }
        workspace = { exclude = [".sente"], metadata.sente.format = 1 }
        [[bin]]
        name = "a"
        path = "a/main.rs"
    "#;
    contest.write("Cargo.toml", manifest).write("a/main.rs", "fn main() { grundy::mex([0]); }");
    contest.run("init", 0);
    contest.run("bundle a", 0).shows("fn mex");
    contest.write("Cargo.toml", manifest.replace("format = 1", "format = 2"));
    contest.run("new b", 1).refuses("newer sente");
}

#[test]
fn a_foreign_project_or_a_bad_name_changes_nothing() {
    let folder = Sandbox::new();
    folder.write("Cargo.toml", "[workspace]\n").run("init", 1).refuses("already has a Cargo.toml");
    folder.run("new a ../b", 1).refuses("../b");
    folder.write("Cargo.toml", "[workspace").run("new a", 1).refuses("Cargo.toml");
    assert_eq!(entries(&folder, ""), ["Cargo.toml"]);
}

#[test]
fn problems_need_no_workspace() {
    let folder = Sandbox::new();
    folder.run("new a", 0);
    folder.write("a/test/1.in", "5").write("a/test/1.out", "5").judge("--all", &["1 AC"]);
}

#[test]
fn a_contest_arrives_with_its_samples_limits_and_judge() {
    let contest = workspace();
    let mut listener = Listener::start(&contest, "");
    listener.deliver(&stones());
    let mut other = stones();
    other["url"] = "https://mirror.codeforces.com/contest/1/problem/B1?locale=en".into();
    (other["interactive"], other["timeLimit"], other["memoryLimit"]) =
        (json!(true), json!(0), json!(null));
    other["tests"][0]["input"] = "1\r\n2\r\n".into();
    assert_eq!(listener.post(JSON, &format!("\u{feff}{other:#}").replace('\n', "\r\n")), 200);
    assert_eq!(listener.message(), "created dp_k: 2 samples, for atcoder (1 of 2)\n");
    assert_eq!(listener.message(), "created cf1_b1: 2 samples, for codeforces (2 of 2)\n");

    let settings = contest.read("dp_k/sente.toml");
    assert!(settings.ends_with("judge = \"atcoder\"\ntime-limit = 2.5\nmemory-limit = 1024\n"));
    assert_eq!(contest.read("dp_k/test/sample-2.out"), "Second\n");
    assert_eq!(contest.read("cf1_b1/test/sample-1.in"), "1\n2\n");
    contest.run("test cf1_b1", 1).refuses("interactive");
}

#[test]
fn a_problem_that_arrives_twice_overwrites_nothing() {
    let contest = workspace();
    let listener = Listener::start(&contest, "");
    listener.deliver(&stones());
    let settings = contest.read("dp_k/sente.toml").replace("2.5", "9");
    let edits = [("main.rs", "mine"), ("test/sample-1.in", "0"), ("sente.toml", &settings)];
    edits.iter().for_each(|(file, text)| _ = contest.write(&format!("dp_k/{file}"), text));
    let manifest = contest.read("Cargo.toml");
    listener.deliver(&stones());
    edits.iter().for_each(|(file, text)| assert_eq!(contest.read(&format!("dp_k/{file}")), *text));
    assert_eq!((contest.read("Cargo.toml"), entries(&contest, "dp_k/test").len()), (manifest, 4));
}

#[test]
fn names_from_the_page_stay_text_and_inside() {
    let outer = Sandbox::new();
    outer.run("init contest", 0);
    let listener = Listener::start(&outer, "contest");
    let before = entries(&outer, "contest");
    let code = "x\"]\n[[bin]]\n*/ fn main() {}";
    for name in ["../../up", "/up", "target", "..", code, "A - 石 取り"] {
        listener.deliver(&json!({ "name": name, "url": code, "tests": [] }));
    }
    let mut added = entries(&outer, "contest");
    added.retain(|name| !before.contains(name));
    assert_eq!(added, ["a_石_取り", "problem", "target_2", "up", "up_2", "x_bin_fn_main"]);
    assert_eq!(entries(&outer, ""), ["contest"]);
    assert_eq!(outer.read("contest/x_bin_fn_main/main.rs"), outer.read("contest/template.rs"));
    outer.run_in("contest", "bundle x_bin_fn_main --no-check", 0);
}

#[test]
fn bad_requests_are_refused_and_survived() {
    let folder = Sandbox::new();
    let mut listener = Listener::start(&folder, "");
    let _stalled = listener.connect();
    let problem = stones().to_string();
    for (headers, body, status) in [
        (format!("{JSON}\r\nOrigin: https://example.com").as_str(), problem.as_str(), 403),
        (&format!("{JSON}\r\nOrigin: null"), &problem, 403),
        ("Host: example.com\r\nContent-Type: application/json", &problem, 403),
        ("Content-Type: text/plain", &problem, 415),
        (JSON, "{\"name\": 1}", 400),
        (JSON, &"[".repeat(100_000), 400),
        (&format!("{JSON}\r\nX: {}", "x".repeat(50_000)), &problem, 431),
    ] {
        assert_eq!(listener.post(headers, body), status, "{headers:.99}");
        assert!(listener.message().contains("refused a request"));
    }
    let start = format!("POST / HTTP/1.1\r\n{JSON}\r\n");
    assert_eq!(listener.send(&format!("{start}Content-Length: 99999999999\r\n\r\n")), 413);
    assert_eq!(listener.send(&format!("{start}Content-Length: 9\r\n\r\n{{")), 400);
    assert_eq!(listener.send(&format!("{start}\r\n")), 411);
    assert_eq!(listener.send(&start), 400);
    assert_eq!(listener.send("OPTIONS / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(listener.send("\0\0\r\n\r\n"), 400);
    assert!(entries(&folder, "").is_empty());

    folder.run(&format!("listen --port {}", listener.port), 1).refuses("--port");
    listener.deliver(&stones());
    assert_eq!(entries(&folder, ""), ["dp_k"]);
}

#[test]
fn a_name_that_fits_two_programs_is_refused_with_both() {
    let folder = Sandbox::new();
    folder.run("init", 0);
    folder.write("dp_k/main.rs", "fn main() { /* loose */ }").run("new dp/k", 0);
    let (first, second) = (std::path::Path::new("dp_k").join("main.rs"), "main.rs` or `dp");
    folder.run("bundle dp_k --no-check", 1).refuses(first.to_str().unwrap()).refuses(second);
    folder.run("bundle dp_k/main.rs --no-check", 0).shows("loose");
    folder.run("bundle dp/k --no-check", 0).lacks("loose");
}

#[test]
fn one_problem_is_one_folder_whichever_address_it_comes_from() {
    let folder = Sandbox::new();
    let settings = "title = 'B. Two'\nurl = 'https://codeforces.net/contest/9/problem/B'";
    folder.write("b_two/main.rs", "").write("b_two/sente.toml", settings);
    let listener = Listener::start(&folder, "");
    for (name, url) in [
        ("A. One", "https://codeforces.com/contest/9/problem/A"),
        ("A. Один", "https://m1.codeforces.com/problemset/problem/9/a?locale=ru"),
        ("A. One", "http://codeforc.es/group/x/contest/9/problem/A/"),
        ("B. Two", "https://codeforces.com/contest/9/problem/B"),
        ("Sort", "http://www.usaco.org/index.php?cpid=1"),
        ("Sort", "https://usaco.org/index.php?cpid=1&lang=en"),
        ("Sort", "https://usaco.org/index.php?cpid=2"),
    ] {
        listener.deliver(&json!({ "name": name, "url": url, "tests": [] }));
    }
    let entries = folder.path("").read_dir().unwrap().map(|it| it.unwrap().file_name());
    let names: std::collections::BTreeSet<_> = entries.collect();
    assert_eq!(Vec::from_iter(names), ["b_two", "cf9_a", "sort", "sort_2"]);
}

#[test]
fn the_files_that_a_problem_names_are_kept_if_they_are_plain() {
    let folder = Sandbox::new();
    let mut problem = stones();
    problem["input"] = json!({ "type": "file", "fileName": "stones.in" });
    problem["output"] = json!({ "type": "file", "fileName": "../stones.out" });
    Listener::start(&folder, "").deliver(&problem);
    assert!(!folder.read("dp_k/sente.toml").contains("stones.out"));
    let main = r#"fn main() {
        let is_first = std::fs::read_to_string("stones.in").unwrap().starts_with('2');
        println!("{}", if is_first { "First" } else { "Second" });
    }"#;
    folder.write("dp_k/main.rs", main).judge("dp_k", &["sample-1 AC", "sample-2 AC"]);
}

#[test]
fn a_newer_crate_gives_way_to_a_namesake() {
    let contest = Sandbox::new();
    let manifest = r#"
        package = { name = "contest", version = "0.0.0", edition = "2021" }
        workspace = { exclude = [".sente"], metadata.sente.format = 1 }
        lib.path = "lib.rs"
        bin = [{ name = "a", path = "a/main.rs" }]
        dependencies.mine = { path = "mine" }
        target.'cfg(all())'.dependencies.primes = { path = "primes" }
    "#;
    contest
        .write("Cargo.toml", manifest)
        .write("lib.rs", "pub mod matrix { pub const A: u8 = 1; }");
    for (package, library) in [("mine", "trie"), ("primes", "primes")] {
        let manifest =
            format!("package.name = {package:?}\nlib = {{ name = {library:?}, path = 'lib.rs' }}");
        contest.write(&format!("{package}/Cargo.toml"), manifest);
        contest.write(&format!("{package}/lib.rs"), "pub const A: u8 = 2;");
    }
    let solution = "use contest::*; use matrix::A;
        fn main() { print!(\"{A}{}{}{}\", trie::A, primes::A, strings::period(b\"abca\")); }";
    contest.write("a/main.rs", solution).write("a/test/1.in", "").write("a/test/1.out", "1223");
    contest.run("init", 0).notes("may have a `matrix` of its own");
    cargo_check(&contest);
    contest.judge("a", &["1 AC"]);
}

#[test]
fn in_a_loose_file_a_crate_gives_way_to_a_namesake() {
    let own = "pub mod primes { pub fn is_prime(_: u64) -> bool { false } }";
    let main = "fn main() { print!(\"{} {}\", is_prime(7), strings::period(b\"aa\")); }";
    for start in [
        format!("{own} use primes::is_prime;"),
        format!("mod library {{ {own} }} use library::*; use primes::is_prime;"),
        format!(
            "{own} mod inner {{ use super::*; pub use primes::is_prime; }} use inner::is_prime;"
        ),
        format!("macro_rules! make {{ () => {{ {own} }} }} make!(); use primes::is_prime;"),
    ] {
        let bundle = Sandbox::new().write("a.rs", start + main).run("bundle a.rs", 0);
        assert!(!bundle.stderr.contains("note"), "{}", bundle.stderr);
        assert_eq!(crate::project::run_alone(&bundle.stdout, &["--edition=2021"]), "false 1");
    }
}

mod slow {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn a_workspace_has_every_crate_and_can_be_moved() {
        let old = workspace();
        let imports =
            sente::catalog::crates().iter().map(|it| format!("use {} as _;\n", it.library));
        old.write("lib.rs", "pub const ANSWER: u8 = 42;");
        old.write(
            "template.rs",
            imports.collect::<String>() + "fn main() { print!(\"{}\", contest::ANSWER); }",
        );
        old.run("new a 2 abc300/a 問題", 0);
        let new = Sandbox::new();
        fs::remove_dir(new.path("")).unwrap();
        fs::rename(old.path(""), new.path("")).unwrap();
        cargo_check(&new);
        new.write("abc300/a/test/1.in", "").write("abc300/a/test/1.out", "42");
        new.judge("abc300/a", &["1 AC"]);
    }
}
