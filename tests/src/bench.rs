//! Measures our code against a peer in the same run.
//!
//! The two sides take turns, so that other load on the machine slows both. Each is given its
//! fastest run, because noise can only add time. They must agree on the answer, or the comparison
//! panics.

use std::fmt::Debug;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::build::{cargo_build, root, stdout_of};

const ROUNDS: usize = 11;
/// Enough for several runs of each of the cases that are about as slow as the slowest.
const SLOWEST_TURNS: usize = 25;

/// What one side of a comparison took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// The least time of any run.
    pub time: Duration,
    /// The highest peak of resident memory in bytes; known for whole programs only.
    pub memory: Option<u64>,
}

impl Cost {
    fn merge(self, other: Self) -> Self {
        Self { time: self.time.min(other.time), memory: self.memory.max(other.memory) }
    }
}

/// A row of the table.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// What was measured, and against what.
    pub name: String,
    /// The cost of our code.
    pub ours: Cost,
    /// The cost of the peer.
    pub peer: Cost,
}

impl Comparison {
    /// Our time over the peer's: below 1, ours is faster.
    pub fn ratio(&self) -> f64 {
        self.ours.time.div_duration_f64(self.peer.time)
    }
}

/// Compares two closures in this process, by elapsed time.
pub fn closures<T: PartialEq + Debug>(
    name: &str,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) -> Comparison {
    assert_eq!(ours(), peer(), "{name}: ours and the peer disagree");
    alternate(name, || time_closure(&mut ours), || time_closure(&mut peer))
}

/// Like [`closures`], for a peer so slow that it runs only `peer_rounds` times in all, the check of
/// its answer included. Noise then counts in our favour, so the figure needs a quiet machine.
pub fn closures_with_slow_peer<T: PartialEq>(
    name: &str,
    peer_rounds: usize,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) -> Comparison {
    let answer = ours();
    let mut checked_peer = || assert!(peer() == answer, "{name}: ours and the peer disagree");
    alternate_for(name, peer_rounds, || time_closure(&mut ours), || time_closure(&mut checked_peer))
}

/// Compares two programs that must print the same tokens, by processor time and peak memory.
pub fn programs(name: &str, ours: &Path, peer: &Path, input: &str) -> Comparison {
    let folder = tempfile::tempdir().expect("cannot create a temporary folder");
    let [input_file, our_file, peer_file] = ["in", "ours", "peer"].map(|f| folder.path().join(f));
    fs::write(&input_file, input).expect("cannot write the input");
    let comparison = alternate(
        name,
        || time_command(&Command::new(ours), &input_file, &our_file),
        || time_command(&Command::new(peer), &input_file, &peer_file),
    );
    let read = |file| fs::read_to_string(file).expect("cannot read the output");
    let (ours, peer) = (read(our_file), read(peer_file));
    let agree = ours.split_ascii_whitespace().eq(peer.split_ascii_whitespace());
    assert!(agree, "{name}: ours and the peer disagree");
    comparison
}

/// Compares two programs by the slowest of the `inputs` for each, and by the highest peak of memory.
/// `agree` gets each input, our output and the peer's. The row's name gains the two cases.
pub fn slowest_cases(
    name: &str,
    ours: &Path,
    peer: &Path,
    inputs: &[PathBuf],
    agree: impl Fn([&Path; 3]) -> bool,
) -> Comparison {
    let folder = tempfile::tempdir().expect("cannot create a temporary folder");
    let outputs = ["ours", "peer"].map(|file| folder.path().join(file));
    let run =
        |side: usize, input| time_command(&Command::new([ours, peer][side]), input, &outputs[side]);
    let mut costs = [Vec::new(), Vec::new()];
    for input in inputs {
        (0..2).for_each(|side| costs[side].push((run(side, input), input)));
        assert!(
            agree([input, &outputs[0], &outputs[1]]),
            "{name}: the outputs for {input:?} disagree"
        );
    }
    // Each turn goes to the case that seems slowest so far, which may only have met noise.
    for _ in 0..SLOWEST_TURNS {
        for (side, costs) in costs.iter_mut().enumerate() {
            let (cost, input) =
                costs.iter_mut().max_by_key(|it| it.0.time).expect("there is no input");
            *cost = cost.merge(run(side, input));
        }
    }
    let [(ours, our_case), (peer, peer_case)] = costs.map(|costs| {
        let memory = costs.iter().filter_map(|it| it.0.memory).max();
        let (cost, input) =
            costs.into_iter().max_by_key(|it| it.0.time).expect("there is no input");
        (Cost { memory, ..cost }, input.file_stem().unwrap_or_default().display())
    });
    Comparison { name: format!("{name}: {our_case}, {peer_case}"), ours, peer }
}

/// Compares two tools, each with the processes that it starts: their total processor time, and the
/// peak of the largest. A closure prepares each run, and `check` gets each side's last output.
pub fn commands(
    name: &str,
    mut ours: impl FnMut() -> Command,
    mut peer: impl FnMut() -> Command,
    check: impl Fn(&str),
) -> Comparison {
    let folder = tempfile::tempdir().expect("cannot create a temporary folder");
    let [nothing, our_file, peer_file] = ["in", "ours", "peer"].map(|f| folder.path().join(f));
    fs::write(&nothing, "").expect("cannot write the input");
    let comparison = alternate(
        name,
        || time_command(&ours(), &nothing, &our_file),
        || time_command(&peer(), &nothing, &peer_file),
    );
    for file in [our_file, peer_file] {
        check(&fs::read_to_string(file).expect("cannot read the output"));
    }
    comparison
}

/// Prints the comparisons as a Markdown table.
pub fn print_table(comparisons: &[Comparison]) {
    let width = comparisons.iter().map(|row| row.name.chars().count()).fold(9, usize::max);
    let print_row = |name: &str, cells: [&str; 6]| {
        println!("| {name:width$} |{}", cells.map(|cell| format!(" {cell:>11} |")).concat());
    };
    print_row(
        "Benchmark",
        ["Ours, ms", "Peer, ms", "Ours / peer", "Speed-up", "Ours, MiB", "Peer, MiB"],
    );
    print_row(&"-".repeat(width), ["----------:"; 6]);
    let time = |cost: Cost| format!("{:.2}", cost.time.as_secs_f64() * 1e3);
    let memory = |cost: Cost| match cost.memory {
        Some(bytes) => format!("{:.1}", bytes as f64 / f64::from(1 << 20)),
        None => String::new(),
    };
    for row @ Comparison { name, ours, peer } in comparisons {
        let (ratio, speed_up) =
            (format!("{:.2}", row.ratio()), format!("{:.2}", 1.0 / row.ratio()));
        print_row(
            name,
            [&time(*ours), &time(*peer), &ratio, &speed_up, &memory(*ours), &memory(*peer)],
        );
    }
}

fn alternate(name: &str, ours: impl FnMut() -> Cost, peer: impl FnMut() -> Cost) -> Comparison {
    alternate_for(name, ROUNDS, ours, peer)
}

fn alternate_for(
    name: &str,
    peer_rounds: usize,
    mut ours: impl FnMut() -> Cost,
    mut peer: impl FnMut() -> Cost,
) -> Comparison {
    assert!((1..=ROUNDS).contains(&peer_rounds), "{name}: the peer runs 1 to {ROUNDS} times");
    let mut comparison = Comparison { name: name.to_owned(), ours: ours(), peer: peer() };
    for round in 1..ROUNDS {
        comparison.ours = comparison.ours.merge(ours());
        if round < peer_rounds {
            comparison.peer = comparison.peer.merge(peer());
        }
    }
    comparison
}

fn time_closure<T>(run: &mut impl FnMut() -> T) -> Cost {
    let start = Instant::now();
    black_box(black_box(run)());
    Cost { time: start.elapsed(), memory: None }
}

fn time_command(command: &Command, input: &Path, output: &Path) -> Cost {
    static MEASURE: OnceLock<PathBuf> = OnceLock::new();
    let flags = ["--package", "sente-tests", "--release", "--no-default-features"];
    let measure = MEASURE.get_or_init(|| cargo_build(root(), "measure", &flags));
    let mut measure = Command::new(measure);
    measure.arg(command.get_program()).args([input, output]).args(command.get_args());
    measure.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let report = stdout_of(measure.current_dir(command.get_current_dir().unwrap_or(root())));
    let mut figures = report.split_whitespace().map(|figure| figure.parse().expect("a number"));
    Cost { time: Duration::from_nanos(figures.next().expect("a time")), memory: figures.next() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_keeps_its_least_time_and_its_highest_peak() {
        let runs = |scale: u64| {
            let mut figures = [3, 1, 2].into_iter().cycle().map(move |figure| scale * figure);
            move || {
                let figure = figures.next();
                Cost { time: Duration::from_secs(figure.unwrap()), memory: figure }
            }
        };
        let comparison = alternate("", runs(1), runs(4));
        assert_eq!(comparison.ratio(), 0.25);
        assert_eq!((comparison.ours.memory, comparison.peer.memory), (Some(3), Some(12)));
    }

    #[test]
    #[should_panic(expected = "ours and the peer disagree")]
    fn a_wrong_answer_gets_no_figure() {
        closures("sum", || 1, || 2);
    }

    #[test]
    fn a_slow_peer_runs_only_as_often_as_asked() {
        let mut runs = 0;
        closures_with_slow_peer("", 2, || (), || runs += 1);
        assert_eq!(runs, 2);
    }

    #[test]
    #[should_panic(expected = "ours and the peer disagree")]
    fn a_slow_peer_is_checked_too() {
        closures_with_slow_peer("sum", 1, || 1, || 2);
    }
}
