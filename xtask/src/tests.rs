use xshell::{Shell, TempDir, cmd};

use crate::{lists, scaffold, shell_in_root};

fn stale(shell: &Shell) -> Vec<String> {
    lists::updates(shell).unwrap().into_iter().map(|update| update.path).collect()
}

fn sync(shell: &Shell) {
    lists::updates(shell).unwrap().iter().for_each(|update| update.apply(shell).unwrap());
    assert_eq!(stale(shell), [""; 0]);
}

/// A repository with the real lists, the crate `rng` and the problem `a`.
fn small_repository(has_symbolic_links: bool) -> (Shell, TempDir) {
    let (real, shell) = (shell_in_root().unwrap(), Shell::new().unwrap());
    let folder = shell.create_temp_dir().unwrap();
    shell.change_dir(folder.path());
    for path in lists::paths().chain(["crates/rng/Cargo.toml", "crates/rng/src/lib.rs"]) {
        shell.write_file(path, real.read_file(path).unwrap()).unwrap();
    }
    let links = has_symbolic_links.to_string();
    cmd!(shell, "git init --quiet").read().unwrap();
    cmd!(shell, "git config core.symlinks {links}").read().unwrap();
    shell.write_file("problems/a/main.rs", "fn main() { rng::Rng::from_args(); }").unwrap();
    sync(&shell);
    (shell, folder)
}

/// Every file's mode, hash and path, as Git would commit them.
fn snapshot(shell: &Shell) -> String {
    cmd!(shell, "git add --all").read().unwrap();
    cmd!(shell, "git ls-files --stage").read().unwrap()
}

#[test]
fn the_lists_are_up_to_date() {
    assert_eq!(stale(&shell_in_root().unwrap()), [""; 0], "run `cargo xtask sync`");
}

#[test]
fn what_is_added_gets_on_every_list_and_leaves_no_trace_when_removed() {
    let mut snapshots = Vec::new();
    for has_symbolic_links in [cfg!(unix), false] {
        let (shell, _folder) = small_repository(has_symbolic_links);
        let before = snapshot(&shell);
        scaffold::add_crate(&shell, "new-one", r#"A "NAME" | \"#).unwrap();
        scaffold::add_problem(&shell, "b_1", "B 1, 石").unwrap();
        assert_eq!(stale(&shell).len(), 3 + 5);
        sync(&shell);
        for (path, line) in [
            ("README.md", "There are 2 crates and 2 worked problems,"),
            ("docs/crates.md", r#"new-one/src/lib.rs) | A "NAME" \| \ |"#),
            ("docs/problems.md", "| a | `rng` |\n| [b_1](../problems/b_1/main.rs) | B 1, 石 |"),
            (
                "problems/Cargo.toml",
                r#"{ name = "b_1", path = "b_1/main.rs", test = false, bench = false },"#,
            ),
            ("problems/Cargo.toml", r#"sente-new-one = { path = "../crates/new-one" }"#),
            ("tests/Cargo.toml", r#"sente-new-one = { path = "../crates/new-one" }"#),
        ] {
            assert!(shell.read_file(path).unwrap().contains(line), "{path} lacks {line}");
        }
        let is_linked = shell.path_exists("bundler/packaged/crates/new-one/src/lib.rs");
        assert_eq!(is_linked, has_symbolic_links);
        snapshots.push(snapshot(&shell));
        scaffold::remove(&shell, "crates/new-one").unwrap();
        scaffold::remove(&shell, r".\problems\b_1\").unwrap();
        sync(&shell);
        assert_eq!(snapshot(&shell), before);
    }
    assert_eq!(snapshots[0], snapshots[1]);
}

#[test]
fn a_refusal_changes_nothing() {
    let (shell, _folder) = small_repository(false);
    scaffold::add_crate(&shell, "used", "Fine").unwrap();
    shell.write_file("problems/a/other.rs", "use used::largest;").unwrap();
    shell.write_file("docs/guide-a.md", "[a](../problems/a/main.rs)").unwrap();
    let before = snapshot(&shell);
    for name in ["", "rng", "../up", "Big", "a_b", "a--b", "2sat", "match", "gen", "std", "石"] {
        assert!(scaffold::add_crate(&shell, name, "Fine").is_err(), "{name}");
    }
    for (id, title) in [("a", "A"), ("a-b", "A"), ("deps", "A"), ("b", "B\nfn main() {}")] {
        assert!(scaffold::add_problem(&shell, id, title).is_err(), "{id}");
    }
    for folder in ["crates", "crates/rng", "crates/used", "problems/a", "problems/a/..", "docs"] {
        assert!(scaffold::remove(&shell, folder).is_err(), "{folder}");
    }
    assert_eq!(snapshot(&shell), before);
}
