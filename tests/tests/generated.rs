//! The bundle of a random project prints what `cargo run` prints, and holds no dead code.
//!
//! `SENTE_SEEDS=0..1000` or `SENTE_SEEDS=17` chooses the projects. Those that fail stay on disk.

use std::num::NonZero;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::{env, fs, panic, thread};

use sente::{Options, Workspace, bundle};
use sente_tests::generator::{Editions, Project};

const DEFAULT_SEEDS: Range<u64> = 0..8;
/// Linking the standard library statically takes as long as compiling a project.
const LINK_FLAGS: &[&str] = if cfg!(target_os = "linux") { &["-Cprefer-dynamic"] } else { &[] };

#[test]
fn bundles_behave_like_their_projects() {
    let seeds = Mutex::new(seeds());
    let next = || seeds.lock().unwrap().next();
    let work = || std::iter::from_fn(next).filter_map(failure).collect::<Vec<_>>();
    let failures: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_seed_decides_the_project() {
    let project = |seed| Project::generate(seed, Editions::Mixed);
    assert_eq!(project(1), project(1));
    assert_ne!(project(1), project(2));
}

fn seeds() -> Range<u64> {
    let Ok(text) = env::var("SENTE_SEEDS") else { return DEFAULT_SEEDS };
    let number = |it: &str| it.parse().expect("SENTE_SEEDS is a seed, or a range such as 0..1000");
    let seeds = match text.split_once("..") {
        Some((start, end)) => number(start)..number(end),
        None => number(&text)..number(&text) + 1,
    };
    assert!(!seeds.is_empty(), "SENTE_SEEDS={text} holds no seed");
    seeds
}

/// Tries `seed`. If it fails, prints why, and returns a line that says where its project is.
fn failure(seed: u64) -> Option<String> {
    let folder = tempfile::Builder::new().prefix(&format!("sente-seed-{seed}-")).tempdir().unwrap();
    let path = folder.path();
    let result = panic::catch_unwind(|| check(seed, path));
    let reason = result.unwrap_or_else(|_| Err("panicked".to_owned())).err()?;
    let line = format!("seed {seed}, kept in {}", folder.keep().display());
    eprintln!("{line}: {reason}\n");
    Some(format!("{line}: {}", reason.lines().next().unwrap_or_default()))
}

fn check(seed: u64, folder: &Path) -> Result<(), String> {
    let (mut minified, mut unchecked) = (Options::default(), Options::default());
    minified.minify = true;
    unchecked.check = false;
    // Only the compiler can carry a library into another edition.
    let (editions, variant) = match seed % 4 {
        1 => (Editions::Mixed, Some(("minified", minified))),
        3 => (Editions::Same, Some(("unchecked", unchecked))),
        _ => (Editions::Mixed, None),
    };
    let project = Project::generate(seed, editions);
    project.write(folder);
    let expected = cargo_run(folder).map_err(|why| format!("the project is invalid: {why}"))?;
    for (name, options) in [("plain", Options::default())].into_iter().chain(variant) {
        compare(&project, folder, name, &options, &expected)
            .map_err(|why| format!("the {name} bundle {why}"))?;
    }
    Ok(())
}

fn compare(
    project: &Project,
    folder: &Path,
    name: &str,
    options: &Options,
    expected: &str,
) -> Result<(), String> {
    let bundle = Workspace::discover(folder)
        .and_then(|workspace| bundle(&workspace.target(None)?, options))
        .map_err(|error| format!("is refused: {error}"))?;
    let file = folder.join(name).with_extension("rs");
    let program = file.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&file, bundle.text()).unwrap();
    if let [note, ..] = bundle.notes() {
        return Err(format!("has a note: {note}"));
    }
    let mut rustc = Command::new("rustc");
    rustc.arg(format!("--edition={}", bundle.edition())).args(["-Awarnings", "-Ccodegen-units=1"]);
    run(rustc.args(LINK_FLAGS).arg(&file).arg("-o").arg(&program))
        .map_err(|why| format!("does not compile: {why}"))?;
    let printed = run(Command::new(program).env("LD_LIBRARY_PATH", standard_library()))
        .map_err(|why| format!("fails: {why}"))?;
    if printed != expected {
        let first = printed.lines().zip(expected.lines()).find(|(ours, cargos)| ours != cargos);
        let (ours, cargos) = first.unwrap_or((&printed, expected));
        return Err(format!("prints {ours:?} for {cargos:?}"));
    }
    let dead: Vec<_> =
        project.unreachable().iter().filter(|it| bundle.text().contains(*it)).collect();
    if dead.is_empty() { Ok(()) } else { Err(format!("keeps the unreachable {dead:?}")) }
}

fn cargo_run(folder: &Path) -> Result<String, String> {
    let flags = [LINK_FLAGS, &["-Awarnings"]].concat().join("\x1f");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--offline", "--target-dir=target"]);
    run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).current_dir(folder))
}

/// The folder of the standard library's shared object.
fn standard_library() -> &'static str {
    static FOLDER: OnceLock<String> = OnceLock::new();
    FOLDER
        .get_or_init(|| run(Command::new("rustc").arg("--print=target-libdir")).unwrap())
        .trim_end()
}

/// What `command` prints, or its messages if it fails.
fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    } else {
        Err(format!("{}\n{}", String::from_utf8_lossy(&output.stderr).trim_end(), output.status))
    }
}
