//! The bundle of a random project prints what `cargo run` prints, and holds no dead code.
//!
//! `SENTE_SEEDS=0..1000` or `SENTE_SEEDS=17` chooses the projects. Those that fail stay on disk.

use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::{env, fs, panic};

use sente::{Options, Workspace, bundle};
use sente_tests::RUSTC;
use sente_tests::generator::{Editions, Project};
use sente_tests::sample::{self, Share};

const DEFAULT_SEEDS: Range<u64> = 0..8;
/// Linking the standard library statically takes as long as compiling a project.
const LINK_FLAGS: &[&str] = if cfg!(target_os = "linux") { &["-Cprefer-dynamic"] } else { &[] };

/// What came of the seeds so far.
#[derive(Debug, Default)]
struct Tally {
    agreed: usize,
    /// Projects whose imports wait for one another, so that rustc itself gives up on them.
    invalid: usize,
    unreachable_items: usize,
    /// Unreachable items that the bundles kept. Some have to stay, because one `use` imports the
    /// function, the macro and the module of a name together.
    unreachable_kept: usize,
    /// Refusals and fallbacks. A few are allowed, as these projects reuse names far more than real
    /// ones do.
    setbacks: Vec<String>,
    /// Bundles that behave differently or do not compile, and panics.
    failures: Vec<String>,
}

enum Fault {
    Setback(String),
    Failure(String),
}

#[test]
fn bundles_behave_like_their_projects() {
    let tally = Mutex::new(Tally::default());
    sample::check(Share::All, &Vec::from_iter(seeds()), |&seed| try_seed(seed, &tally));
    let tally = tally.into_inner().unwrap();
    println!("{tally:#?}");
    assert!(tally.failures.is_empty());
    assert!(tally.setbacks.len() * 20 < tally.agreed);
    assert!(
        tally.setbacks.iter().filter(|it| it.contains("is refused")).count() * 100 <= tally.agreed
    );
    assert!(tally.invalid < tally.agreed);
    assert!(tally.unreachable_kept * 4 < tally.unreachable_items);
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

/// Tries `seed`. If it fails, prints why and keeps its project.
fn try_seed(seed: u64, tally: &Mutex<Tally>) {
    let folder = tempfile::Builder::new().prefix(&format!("sente-seed-{seed}-")).tempdir().unwrap();
    let result = panic::catch_unwind(|| check(seed, folder.path(), tally));
    if let Err(fault) = result.unwrap_or_else(|_| Err(Fault::Failure("panicked".to_owned()))) {
        let mut tally = tally.lock().unwrap();
        let (list, reason) = match fault {
            Fault::Setback(reason) => (&mut tally.setbacks, reason),
            Fault::Failure(reason) => (&mut tally.failures, reason),
        };
        list.push(format!("seed {seed}, kept in {}: {reason}", folder.keep().display()));
        eprintln!("{}", list[list.len() - 1]);
    }
}

fn check(seed: u64, folder: &Path, tally: &Mutex<Tally>) -> Result<(), Fault> {
    let (mut minified, mut unchecked) = (Options::default(), Options::default());
    minified.minify = true;
    unchecked.check = false;
    // Moving a library to another edition needs the compiler, so unchecked bundles get one edition.
    let (editions, variant) = match seed % 4 {
        1 => (Editions::Mixed, Some(("minified", minified))),
        3 => (Editions::Same, Some(("unchecked", unchecked))),
        _ => (Editions::Mixed, None),
    };
    let project = Project::generate(seed, editions);
    project.write(folder);
    let Ok(expected) = cargo_run(folder) else {
        tally.lock().unwrap().invalid += 1;
        return Ok(());
    };
    for (name, options) in [("plain", Options::default())].into_iter().chain(variant) {
        let text = compare(folder, name, &options, &expected)?;
        if name == "plain" {
            let mut tally = tally.lock().unwrap();
            tally.unreachable_items += project.unreachable().len();
            tally.unreachable_kept +=
                project.unreachable().iter().filter(|it| text.contains(*it)).count();
        }
    }
    tally.lock().unwrap().agreed += 1;
    Ok(())
}

/// Returns the bundle, if it prints `expected`.
fn compare(folder: &Path, name: &str, options: &Options, expected: &str) -> Result<String, Fault> {
    let failure = |why: String| Fault::Failure(format!("the {name} bundle {why}"));
    let setback = |why: String| Fault::Setback(format!("the {name} bundle {why}"));
    let bundle = Workspace::discover(folder)
        .and_then(|workspace| bundle(&workspace.target(None)?, options))
        .map_err(|error| setback(format!("is refused: {error}")))?;
    let file = folder.join(name).with_extension("rs");
    let program = file.with_extension(env::consts::EXE_EXTENSION);
    fs::write(&file, bundle.text()).unwrap();
    let mut rustc = Command::new(RUSTC);
    rustc.arg(format!("--edition={}", bundle.edition())).args(["-Awarnings", "-Ccodegen-units=1"]);
    run(rustc.args(LINK_FLAGS).arg(&file).arg("-o").arg(&program))
        .map_err(|why| failure(format!("does not compile: {why}")))?;
    let printed = run(Command::new(program).env("LD_LIBRARY_PATH", standard_library()))
        .map_err(|why| failure(format!("fails: {why}")))?;
    if printed != expected {
        let first = printed.lines().zip(expected.lines()).find(|(ours, cargos)| ours != cargos);
        let (ours, cargos) = first.unwrap_or((&printed, expected));
        return Err(failure(format!("prints {ours:?} for {cargos:?}")));
    }
    match bundle.notes() {
        [] => Ok(bundle.text().to_owned()),
        [note, ..] => Err(setback(format!("agrees, but has a note: {note}"))),
    }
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
    FOLDER.get_or_init(|| run(Command::new(RUSTC).arg("--print=target-libdir")).unwrap()).trim_end()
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
