//! Whole programs against the natural solutions with ac-library-rs and proconio, by the slowest case
//! of each, as a judge would time them.
//!
//! ```text
//! cargo bench -p sente-tests --bench slowest -- [--official FOLDER] [--baseline FOLDER] [PROBLEM]...
//! ```
//!
//! `--official` names a clone of Library Checker's problems in which the tests have been generated.
//! Without it, the cases are those of [`shapes`].

mod shapes;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sente_tests::bench::{self, Comparison};
use sente_tests::{build_baseline, bundle, compile, root};
use walkdir::WalkDir;

/// How far our peak may exceed the baseline's.
const SPARE_MEMORY: u64 = 2 << 20;

fn main() {
    let (mut official, mut baseline) = (None, root().join("../shared/baseline"));
    let (mut arguments, mut chosen) = (env::args().skip(1), Vec::new());
    while let Some(argument) = arguments.next() {
        // Cargo runs a benchmark in its package's folder.
        let mut folder = || root().join(arguments.next().expect("the flag needs a folder"));
        match argument.as_str() {
            "--official" => official = Some(folder()),
            "--baseline" => baseline = folder(),
            "--bench" => {}
            name if shapes::PROBLEMS.iter().any(|it| it.0 == name) => chosen.push(argument),
            _ => panic!("`{argument}` is no flag, and no problem of this benchmark"),
        }
    }
    allow_deep_recursion();
    let problems = shapes::PROBLEMS
        .iter()
        .filter(|it| chosen.is_empty() || chosen.iter().any(|name| name == it.0));
    let rows = Vec::from_iter(problems.map(|&(problem, shapes)| {
        let folder = tempfile::tempdir().unwrap();
        let inputs = match &official {
            Some(clone) => official_inputs(clone, problem),
            None => write_inputs(folder.path(), shapes()),
        };
        compare(problem, &build_baseline(&baseline, problem), &inputs, folder.path())
    }));
    bench::print_table(&rows);
    for Comparison { name, ours, peer } in rows {
        assert!(ours.memory <= peer.memory.map(|it| it + SPARE_MEMORY), "{name}: too much memory");
    }
}

fn compare(problem: &str, baseline: &Path, inputs: &[PathBuf], folder: &Path) -> Comparison {
    let build = |name, target: &Path| {
        compile(folder, name, &bundle(target), &["--edition=2021", "-O"]).unwrap()
    };
    let checker = root().join("problems").join(problem).join("checker.rs");
    let checker = checker.exists().then(|| build("checker", &checker));
    let agree = |files: [&Path; 3]| match &checker {
        Some(checker) => Command::new(checker).args(files).status().unwrap().success(),
        None => {
            let [ours, theirs] = [files[1], files[2]].map(|it| fs::read_to_string(it).unwrap());
            ours.split_ascii_whitespace().eq(theirs.split_ascii_whitespace())
        }
    };
    bench::slowest_cases(problem, &build("ours", problem.as_ref()), baseline, inputs, agree)
}

fn official_inputs(clone: &Path, problem: &str) -> Vec<PathBuf> {
    let folder = Path::new(problem.trim_start_matches("lc_")).join("in");
    let files = WalkDir::new(clone).max_depth(4).into_iter().flatten().map(|it| it.into_path());
    let inputs =
        Vec::from_iter(files.filter(|it| it.parent().is_some_and(|it| it.ends_with(&folder))));
    assert!(!inputs.is_empty(), "`{}` has no `{}`", clone.display(), folder.display());
    inputs
}

fn write_inputs(folder: &Path, shapes: shapes::Cases) -> Vec<PathBuf> {
    let write = |(name, text): (&str, String)| {
        let path = folder.join(name).with_extension("in");
        fs::write(&path, text).unwrap();
        path
    };
    shapes.into_iter().map(write).collect()
}

/// Some baselines recurse once for each vertex, as the judge's stack lets them.
fn allow_deep_recursion() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        setrlimit(Resource::Stack, Rlimit { current: maximum.or(Some(1 << 30)), maximum }).unwrap();
    }
}
