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
