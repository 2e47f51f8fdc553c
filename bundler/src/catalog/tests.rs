use super::*;

#[test]
fn every_crate_is_whole_and_answers_to_its_three_names() {
    assert!(crates().is_sorted_by_key(|krate| krate.name));
    for krate in crates() {
        for name in [krate.name, krate.library, &format!("sente-{}", krate.name)] {
            assert_eq!(find(name), Some(krate), "{name}");
        }
        assert!(krate.files.iter().any(|&(path, _)| path == "src/lib.rs"), "{}", krate.name);
        assert!(krate.dependencies.iter().all(|name| find(name).is_some()), "{}", krate.name);
    }
    assert_eq!(find("fast"), None);
}

#[test]
fn a_search_needs_every_word_in_any_field_and_case() {
    let finds_nim = |words: &[&str]| {
        let words: Vec<_> = words.iter().map(|&word| word.to_owned()).collect();
        search(&words).iter().any(|krate| krate.name == "nim")
    };
    assert!(finds_nim(&[]));
    assert!(finds_nim(&["NIM", "MISÈRE", "石取り"]));
    assert!(!finds_nim(&["nim", "stdin"]) && !finds_nim(&["im"]));
}

/// `cargo package` reaches a crate through two links, and a guide or a solution through one.
/// `build.rs` says why.
#[cfg(unix)]
#[test]
fn carried_links_are_in_step() {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::{Path, PathBuf};

    let carried = Path::new(env!("CARGO_MANIFEST_DIR")).join("carried");
    if env!("SENTE_CRATES") == "carried" {
        // In an archive the links have become the files that the catalog was read from.
        return;
    }
    let mut wanted = BTreeMap::new();
    for Crate { name, .. } in crates() {
        for (link, target) in [("manifest.toml", "Cargo.toml"), ("src", "src")] {
            let target = PathBuf::from(format!("../../../crates/{name}/{target}"));
            wanted.insert(carried.join(name).join(link), target);
        }
    }
    let documents: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/documents.rs"));
    // Nothing tells Cargo of a new guide until its link is there, so look for the guides afresh.
    let docs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap();
    let docs = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let guides = docs.filter(|path| path.starts_with("docs/guide-") && path.ends_with(".md"));
    for path in documents.iter().map(|&(path, _)| path.to_owned()).chain(guides) {
        let up = "../".repeat(path.split('/').count() + 1);
        wanted.insert(carried.join(&path), PathBuf::from(up + &path));
    }
    if std::env::var_os("SENTE_MEND").is_some() {
        if carried.exists() {
            fs::remove_dir_all(&carried).unwrap();
        }
        for (link, target) in &wanted {
            fs::create_dir_all(link.parent().unwrap()).unwrap();
            std::os::unix::fs::symlink(target, link).unwrap();
        }
    }
    let entries = walkdir::WalkDir::new(&carried).min_depth(2).into_iter().flatten();
    let found: BTreeMap<_, _> = entries
        .filter(|entry| !entry.file_type().is_dir())
        .map(|entry| (entry.path().to_owned(), fs::read_link(entry.path()).unwrap_or_default()))
        .collect();
    assert!(
        found == wanted,
        "bundler/carried does not match crates/, docs/ and problems/; mend it with \
         `SENTE_MEND=1 cargo test -p sente --lib carried_links`"
    );
}
