//! The printed functions compile without a warning, and give what `Formula::get` gives.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use game_formula::{find, Outcome, Position, Value};
use game_lab::{heaps, tuples};

/// A program that prints each formula's values, and what it should print.
#[derive(Default)]
struct Program {
    modules: String,
    count: usize,
    expected: String,
}

impl Program {
    fn add<P: Position, V: Value>(
        &mut self,
        [small, large]: &[Vec<P>; 2],
        value: impl FnMut(P) -> V,
    ) {
        let formula = find(small.clone(), value).expect("a guess").unproved();
        let text = formula.to_string();
        let name = if text.contains("fn wins") { "wins" } else { "value" };
        let (numbers, heaps) = large[0].parts();
        let mut arguments: Vec<_> = (0..numbers.len()).map(|i| format!("p[{i}]")).collect();
        arguments.extend(heaps.map(|_| format!("&p[{}..]", numbers.len())));
        let call = format!("{name}({})", arguments.join(", "));
        let call = if formula.open().is_empty() { format!("Some({call})") } else { call };

        let flat = |position: &P| [position.parts().0, position.parts().1.unwrap_or(&[])].concat();
        let rows: Vec<_> = large.iter().map(|position| format!("&{:?}", flat(position))).collect();
        let (count, rows) = (self.count, rows.join(","));
        write!(
            self.modules,
            "mod m{count} {{\n{text}\npub fn run() {{ const ROWS: &[&[usize]] = &[{rows}];\n\
             for p in ROWS {{ println!(\"{count} {{:?}}\", {call}.map(usize::from)); }} }} }}\n"
        )
        .unwrap();
        for position in large {
            writeln!(self.expected, "{count} {:?}", formula.get(position.clone())).unwrap();
        }
        self.count += 1;
    }

    /// The `pieces` are the syntax that the formulas are there to cover.
    fn check(self, name: &str, pieces: &str) {
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("printed_{name}.rs"));
        let binary = source.with_extension(env::consts::EXE_EXTENSION);
        let calls: String = (0..self.count).map(|index| format!("m{index}::run();")).collect();
        for piece in pieces.split(' ') {
            assert!(self.modules.contains(piece), "no formula has `{piece}`");
        }
        fs::write(&source, format!("{}fn main() {{ {calls} }}", self.modules)).unwrap();

        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc.args(["--edition=2021", "-Dwarnings", "-Coverflow-checks", "-o"]);
        let compiled = rustc.arg(&binary).arg(&source).output().unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        let run = Command::new(binary).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        assert!(run.stdout == self.expected.as_bytes(), "{} prints other values", source.display());
    }
}

#[test]
fn numbers() {
    let mut program = Program::default();
    let one = [(0..100).collect(), (0..300).collect::<Vec<usize>>()];
    program.add(&one, |_| true);
    program.add(&one, |n| n.saturating_sub(3));
    program.add(&one, |n| n.count_ones() + 1);
    program.add(&one, |n| (n + 1) & !n);
    program.add(&one, |n| n.checked_ilog2().map_or(0, |log| log + 1));
    program.add(&one, |n| (n | 256).trailing_zeros() % 2 == 0 && n > 0);
    program.add(&one, |n| n < 8 || n % 2 == 0);
    program.add(&one, |n| if n < 6 { [7, 1, 5, 0, 9, 3][n] } else { [3, 0, 0, 2, 1][n % 5] });
    program.add(&one, |n| [1, 2, 4, 8, 9].contains(&(n % 11)));
    program.add(&one, |n| (n + 1) >> (n + 1).trailing_zeros() >> 1);
    program.add(&one, |n| [Outcome::Lose, Outcome::Win, Outcome::Draw][n % 3]);

    let two = [tuples([1..12, 0..20]), tuples([1..20, 0..30])];
    program.add(&two, |[_, b]| b % 3);
    program.add(&two, |[a, b]| b / a + a);
    program.add(&two, |[a, b]| b * (a - 1));
    program.add(&two, |[a, b]| (2 * a).min(b));
    program.add(&two, |[a, b]| a.min(b));
    program.add(&two, |[a, b]| a.max(b));
    program.add(&two, |[a, b]| a.max(b) ^ 1);
    program.add(&two, |[a, b]| a.abs_diff(b) / 2);
    program.add(&two, |[a, b]| a | b);
    program.add(&[tuples([1..9, 0..40]), tuples([1..20, 0..40])], crate::shapes::noise_by_parity);
    program.add(&two, |[a, _]| a - 1);
    program.add(&two, |[a, b]| a & b == 0);
    program.add(&two, |[a, b]| a % 2 == 1 && b > 2);
    program.add(&two, |[a, b]| (1..=a).rfind(|d| a % d == 0 && b % d == 0));
    program.add(&[tuples([0..7, 0..7, 0..7]), tuples([0..9, 0..9, 0..9])], |[a, b, c]| a ^ b ^ c);
    program.check(
        "numbers",
        "saturating_sub min( max( abs_diff gcd( wrapping_neg count_ones BITS Some( ][",
    );
}

#[test]
fn lists() {
    let sorted = |mut heaps: Vec<usize>| {
        heaps.sort_unstable_by(|a, b| b.cmp(a));
        heaps.extend([0, 0]);
        heaps
    };
    let mut program = Program::default();
    for least in [0, 2] {
        let lists = [heaps(least..5, 0..6), [heaps(least..4, 0..9), heaps(6..7, 0..3)].concat()];
        program.add(&lists, |heaps| heaps.iter().sum::<usize>() + heaps.len());
        program.add(&lists, |heaps| {
            heaps.iter().max().unwrap_or(&0) - heaps.iter().min().unwrap_or(&0)
        });
        program.add(&lists, |heaps| heaps.first().unwrap_or(&0) + heaps.last().unwrap_or(&0));
        program.add(&lists, |heaps| heaps.iter().skip(1).step_by(2).fold(0, |a, b| a ^ b));
        program.add(&lists, |heaps| heaps.iter().step_by(2).sum::<usize>());
        program.add(&lists, |heaps| heaps.iter().take_while(|&&heap| heap <= 1).count());
        program.add(&lists, |heaps| heaps.iter().map(|heap| heap.saturating_sub(2)).sum::<usize>());
        program
            .add(&lists, |heaps| heaps.iter().filter(|&it| Some(it) == heaps.iter().max()).count());
        program.add(&lists, |heaps| sorted(heaps)[1]);
        program.add(&lists, |heaps| sorted(heaps.clone())[0] - sorted(heaps)[1]);
    }
    let with_k = |k, size| {
        (1..k).flat_map(move |k| heaps(1..4, 0..size).into_iter().map(move |it| ([k], it)))
    };
    let lists = [with_k(7, 7).collect(), with_k(9, 5).collect::<Vec<_>>()];
    program.add(&lists, |([k], heaps)| heaps.iter().map(|heap| heap / k).sum::<usize>());
    program.check("lists", "sorted gaps[0] nth( nth_back( step_by skip take_while usize::from");
}
