//! Many A + B on a million pairs: our bundle against proconio and a `BufWriter`.
//!
//! proconio 0.5 reads a line at a time, so neither program holds the input in memory.

use sente_tests::{bench, build_peer, bundle, compile};

const PAIRS: usize = 1_000_000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let source = bundle("lc_many_aplusb");
    let ours = compile(folder.path(), "ours", &source, &["--edition=2021", "-O"]).unwrap();
    let peer = build_peer("lc_many_aplusb", include_str!("peers/lc_many_aplusb.rs"));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut compare = |name, number: fn(&mut fastrand::Rng) -> u64| {
        let pairs = (0..PAIRS).map(|_| format!("{} {}\n", number(&mut rng), number(&mut rng)));
        bench::programs(name, &ours, &peer, &format!("{PAIRS}\n{}", pairs.collect::<String>()))
    };
    bench::print_table(&[
        compare("pairs below 10^18", |rng| rng.u64(..10_u64.pow(18))),
        compare("pairs below 10^9", |rng| rng.u64(..10_u64.pow(9))),
        compare("pairs below 10^6", |rng| rng.u64(..10_u64.pow(6))),
        compare("pairs of 1 to 18 digits", |rng| {
            let digits = rng.u32(1..=18);
            rng.u64(..10_u64.pow(digits))
        }),
    ]);
}
