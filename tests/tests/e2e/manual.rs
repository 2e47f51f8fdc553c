//! The manual has no broken link, and leaves out no crate, problem, command or flag.

use std::fs;
use std::path::{Path, PathBuf};

use sente_tests::{examples, root};

use crate::sandbox::Sandbox;

fn pages() -> Vec<PathBuf> {
    examples::pages(root()).map(|page| root().join(page)).collect()
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

/// The lines of `page` outside its code blocks.
fn prose(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

/// The anchors that GitHub gives to the headings of `page`.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for rest in prose(&page).split("](").skip(1).filter(|it| !it.starts_with("https://")) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            let has_anchor = || anchors(&target).iter().any(|it| it == anchor);
            assert!(anchor.is_empty() || has_anchor(), "{page:?}: {link}");
        }
    }
}

#[test]
fn every_crate_and_problem_is_linked() {
    let manual: String = pages().iter().map(|page| read(page)).collect();
    for group in ["crates", "problems"] {
        for entry in root().join(group).read_dir().unwrap().map(Result::unwrap) {
            let link = format!("{group}/{}/", entry.file_name().display());
            assert!(!entry.path().is_dir() || manual.contains(&link), "no page links to {link}");
        }
    }
}

#[test]
fn every_command_and_flag_is_in_the_reference() {
    let (reference, folder) = (read(&root().join("docs/commands.md")), Sandbox::new());
    let help = folder.run("--help", 0).stdout;
    let lines = help.lines().skip_while(|&it| it != "Commands:").skip(1);
    let commands: Vec<_> = lines.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"stress"));
    for command in commands.into_iter().filter(|&it| it != "help") {
        assert!(reference.contains(&format!("sente {command}")), "{command}");
        let help = folder.run(&format!("{command} --help"), 0).stdout;
        let words = help.split(|c: char| !c.is_alphanumeric() && c != '-');
        for flag in words.filter(|&it| it.starts_with("--") && it != "--help") {
            assert!(reference.contains(flag), "{command} {flag}");
        }
    }
}
