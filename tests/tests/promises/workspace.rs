//! A contest workspace that the release made opens, as it is and after an upgrade.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sente_tests::examples;
use sente_tests::sandbox::Sandbox;

/// What the released binary wrote for `init`, `new a` and a problem from `listen`, by path. It
/// lacks the copies of the crates' sources, which are in the release itself.
const FILES: &str = include_str!("../../fixtures/released/workspace.json");

pub fn opens(release: &Path) {
    let mut files: BTreeMap<String, String> = serde_json::from_str(FILES).unwrap();
    let released = |path: &str| fs::read_to_string(release.join(path)).unwrap();
    for path in examples::files(release, "crates").filter(|path| examples::is_crate_source(path)) {
        files.insert(format!(".sente/{path}"), released(&path));
    }
    files.insert("dp_k/main.rs".into(), released("problems/dp_k/main.rs"));
    let contest = Sandbox::new();
    for (path, text) in &files {
        contest.write(path, text);
    }
    let still_works = || {
        contest.judge("dp_k", &["sample-1 AC", "sample-2 AC"]);
        contest.run("bundle a --no-check", 0).shows("fn main()");
    };
    still_works();
    contest.run("new b", 0);

    // A crate whose checksum was not understood would count as edited, and would not be replaced.
    assert!(!contest.run("init", 0).stderr.contains("edited"));
    for krate in sente::catalog::crates() {
        for (path, text) in krate.files {
            assert_eq!(contest.read(&format!(".sente/crates/{}/{path}", krate.name)), *text);
        }
    }
    files.retain(|path, _| !path.starts_with(".sente/") && path != "Cargo.toml");
    files.iter().for_each(|(path, text)| assert_eq!(contest.read(path), *text, "{path}"));
    still_works();
}
