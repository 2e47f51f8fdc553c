//! Making and deleting the folder of a crate or a problem.

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::lists;
use crate::repository::{Repository, library_name};

/// Crates of Rust itself, and names that Cargo or this workspace has another use for.
#[rustfmt::skip]
const RESERVED: [&str; 13] = [
    "alloc", "core", "proc_macro", "std", "test", "build", "deps", "examples", "incremental",
    "problems", "sente", "tests", "xtask",
];

pub fn add_crate(shell: &Shell, name: &str, summary: &str) -> Result<()> {
    check_name(name, '-')?;
    check_line(summary)?;
    let summary = summary.trim_end_matches('.');
    let library = library_name(name);
    // The summary goes in last, so that nothing in it is taken for a blank to fill.
    let fill = |template: &str, summary: &str| {
        template.replace("NAME", name).replace("LIBRARY", &library).replace("SUMMARY", summary)
    };
    let quoted = toml_edit::Value::from(summary).to_string();
    let files = [
        ("Cargo.toml", fill(include_str!("../templates/crate/Cargo.toml.in"), &quoted)),
        ("src/lib.rs", fill(include_str!("../templates/crate/lib.rs.in"), summary)),
        (&format!("tests/{library}.rs"), fill(include_str!("../templates/crate/test.rs.in"), "")),
    ];
    create(shell, &format!("crates/{name}"), &files)
}

pub fn add_problem(shell: &Shell, id: &str, title: &str) -> Result<()> {
    check_name(id, '_')?;
    check_line(title)?;
    ensure!(!title.contains(": "), "a colon would end the title; write it as in `ABC195 E, Name`");
    let solution = include_str!("../templates/problem/main.rs.in").replace("TITLE", title);
    let files = [
        ("main.rs", solution.as_str()),
        ("gen.rs", include_str!("../templates/problem/gen.rs.in")),
        ("brute.rs", include_str!("../templates/problem/brute.rs.in")),
        ("sente.toml", "time-limit = 2\nmemory-limit = 1024\n"),
        ("test/small.in", "3\n1 2 4\n"),
        ("test/small.out", "7\n"),
    ];
    create(shell, &format!("problems/{id}"), &files)
}

/// Deletes `folder`, unless a file other than the lists still refers to it.
pub fn remove(shell: &Shell, folder: &str) -> Result<()> {
    let Repository { crates, problems, .. } = Repository::read(shell)?;
    let folder = folder.replace('\\', "/");
    let folder = folder.trim_start_matches("./").trim_end_matches('/');
    let pattern = match folder.split_once('/') {
        Some(("crates", name)) if crates.iter().any(|it| it.name == name) => {
            format!(r#"{folder}/|"\.\./{name}"|(^|[^[:alnum:]_:]){}::"#, library_name(name))
        }
        Some(("problems", id)) if problems.iter().any(|it| it.id == id) => format!("{folder}/"),
        _ => bail!("`{folder}` is not the folder of a crate or a problem, such as `crates/nim`"),
    };
    let exempt = lists::paths().chain([folder, "bundler", "xtask"]).map(|path| format!(":!{path}"));
    let search = cmd!(shell, "git grep --untracked -lE {pattern} -- {exempt...}");
    // It fails when it finds nothing.
    let users = search.ignore_status().read()?;
    ensure!(users.is_empty(), "these files still refer to {folder}:\n{users}");
    shell.remove_path(folder)?;
    eprintln!("deleted {folder}");
    Ok(())
}

fn check_name(name: &str, separator: char) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.split(separator).all(is_word),
        "`{name}` must start with a letter, and have only a to z, digits and single `{separator}`s"
    );
    let library = library_name(name);
    let is_keyword = syn::parse_str::<syn::Ident>(&library).is_err() || library == "gen";
    ensure!(!is_keyword && !RESERVED.contains(&library.as_str()), "the name `{name}` is reserved");
    Ok(())
}

/// The text goes into a comment, which a line break would end.
fn check_line(text: &str) -> Result<()> {
    ensure!(
        !text.trim().is_empty() && !text.contains(char::is_control),
        "{text:?} is not one line"
    );
    Ok(())
}

fn create(shell: &Shell, folder: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Result<()> {
    ensure!(!shell.path_exists(folder), "{folder} is already there");
    for (path, text) in files {
        shell.write_file(format!("{folder}/{path}"), text)?;
    }
    eprintln!("created {folder}");
    Ok(())
}
