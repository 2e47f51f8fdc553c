//! What the command line adds to the library: streams, exit statuses and destinations.

use crate::sandbox::Sandbox;

const SOLUTION: &str = "fn main() {\n    println!(\"42\");\n}\n";

#[test]
fn wrong_usage_has_status_2() {
    let folder = Sandbox::new();
    for arguments in [
        "",
        "snippet",
        "snippet --list --copy",
        "snippet --into a.rs --export vscode",
        "snippet --into a.rs --copy",
        "new",
        "stress --runs 0",
        "completions dos",
        "bundle --edition 2020",
        "test a --all",
        "test -t 0",
        "test --mle -1",
        "test -e 0.1 --checker c",
    ] {
        assert_eq!(folder.run(arguments, 2).stdout, "");
    }
}

#[test]
fn a_bundle_goes_to_standard_output_or_to_a_file() {
    let problem = Sandbox::new();
    let printed = problem.write("main.rs", SOLUTION).run("bundle --no-check", 0);
    printed.shows(SOLUTION);
    let saved = problem.write("out.txt", "old").run("bundle --no-check -o out.txt", 0);
    assert_eq!((saved.stdout.as_str(), problem.read("out.txt")), ("", printed.stdout));
    assert_eq!(saved.stderr.lines().count(), 1);
}

#[test]
fn a_refusal_leaves_the_output_file_alone() {
    let problem = Sandbox::new();
    problem.write("main.rs", SOLUTION).write("bad.rs", "fn main() {").write("out.txt", "old");
    problem.run("bundle main.rs --no-check -o ./main.rs", 1).refuses("sources");
    problem.run("bundle bad.rs -o out.txt", 1).refuses("bad.rs:1:");
    problem.run("bundle main.rs --judge atcodr -o out.txt", 1).refuses("atcoder");
    assert_eq!([problem.read("main.rs"), problem.read("out.txt")], [SOLUTION, "old"]);
}

#[test]
fn snippets_and_judges_are_listed() {
    let folder = Sandbox::new();
    folder.run("snippet --list", 0).shows("nim").shows("fastio");
    assert!(!folder.run("snippet --list NIM", 0).shows("nim").stdout.contains("fastio"));
    folder.run("snippet --list zzzz", 1).refuses("zzzz");
    for (words, name) in [
        ("digit dp", "automaton"),
        ("桁DP", "automaton"),
        ("全方位木DP", "rerooting"),
        ("後退解析", "retrograde"),
        ("2-sat", "two-sat"),
        ("マージテク", "small-to-large"),
        ("union find", "dsu"),
        ("いもす法", "prefix-sum"),
        ("尺取り法", "sliding-window"),
        ("編集距離", "alignment"),
    ] {
        let words = Vec::from_iter(words.split(' ').map(str::to_owned));
        assert!(sente::catalog::search(&words).iter().any(|it| it.name == name), "{words:?}");
    }
    folder.run("snippet --list digit dp", 0).shows("automaton");
    folder.run("judges", 0).shows("atcoder").shows("codeforces");
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let problem = Sandbox::with_actor();
    problem.case("1", "say 1", "2");
    for (arguments, status) in
        [("judges", 0), ("snippet nim", 0), ("bundle --no-check", 0), ("test", 1)]
    {
        let (_, closed) = std::io::pipe().unwrap();
        let output = problem.command(arguments).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_flags() {
    let script = Sandbox::new().run("completions bash", 0).stdout;
    let ask =
        "COMP_WORDS=(sente stress --br); COMP_CWORD=2; _sente sente --br stress; echo $COMPREPLY";
    let mut bash = std::process::Command::new("bash");
    assert_eq!(sente_tests::stdout_of(bash.args(["-c", &(script + ask)])), "--brute\n");
}
