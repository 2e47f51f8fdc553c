//! Whole programs that sum a million pairs: `fastio` against proconio and a `BufWriter`.

use sente_tests::{bench, build_peer, bundle, compile, root};

const PAIRS: usize = 1_000_000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let solution = folder.path().join("main.rs");
    std::fs::copy(root().join("tests/fixtures/fastio/sums.rs"), &solution).unwrap();
    let source = bundle(solution);
    let ours = compile(folder.path(), "sums", &source, &["--edition=2021", "-O"]).unwrap();
    let peer = build_peer("sums", include_str!("../fixtures/fastio/sums_peer.rs"));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut compare = |name, number: fn(&mut fastrand::Rng) -> u64| {
        let pairs = (0..PAIRS).map(|_| format!("{} {}\n", number(&mut rng), number(&mut rng)));
        bench::programs(name, &ours, &peer, &format!("{PAIRS}\n{}", pairs.collect::<String>()))
    };
    bench::print_table(&[
        compare("pairs below 10^18", |rng| rng.u64(..10_u64.pow(18))),
        compare("pairs below 10^6", |rng| rng.u64(..10_u64.pow(6))),
        compare("pairs of 1 to 18 digits", |rng| {
            let digits = rng.u32(1..=18);
            rng.u64(..10_u64.pow(digits))
        }),
    ]);
}
