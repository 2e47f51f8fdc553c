//! AtCoder Library Practice H, Two SAT: forbid each pair of picks that lie too close.

use fastio::{Input, Output};
use two_sat::TwoSat;

fn main() {
    let mut input = Input::stdin();
    let (n, distance): (usize, u32) = input.read();
    let flags: Vec<(u32, u32)> = input.vec(n);
    let place = |(flag, first): (usize, bool)| if first { flags[flag].0 } else { flags[flag].1 };
    let mut sat = TwoSat::new(n);
    for i in 0..n {
        for j in 0..i {
            for a in [(i, false), (i, true)] {
                for b in [(j, false), (j, true)] {
                    if place(a).abs_diff(place(b)) < distance {
                        sat.forbid(a, b);
                    }
                }
            }
        }
    }
    let mut out = Output::stdout();
    let Ok(picks) = sat.solve() else { return out.line("No") };
    out.line("Yes");
    out.lines(picks.into_iter().enumerate().map(place));
}
