//! Whole programs that multiply polynomials: ours against ac-library-rs, proconio and a `BufWriter`.

use sente_tests::{bench, build_peer, bundle, compile};

const MODULUS: u32 = 998_244_353;
const TERMS: usize = 1 << 19;
const FACTORS: usize = 500_000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let compare = |problem: &str, peer, input: String| {
        let flags = ["--edition=2021", "-O"];
        let ours = compile(folder.path(), problem, &bundle(problem), &flags).unwrap();
        bench::programs(problem, &ours, &build_peer(problem, peer), &input)
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let mut terms = |len| {
        let terms: Vec<_> = (0..len).map(|_| rng.u32(1..MODULUS).to_string()).collect();
        terms.join(" ")
    };
    let pair = format!("{TERMS} {TERMS}\n{}\n{}\n", terms(TERMS), terms(TERMS));
    let linear: String = (0..FACTORS).map(|_| format!("1 {}\n", terms(2))).collect();
    bench::print_table(&[
        compare("lc_convolution_mod", include_str!("peers/lc_convolution_mod.rs"), pair),
        compare(
            "lc_product_of_polynomial_sequence",
            include_str!("peers/lc_product_of_polynomial_sequence.rs"),
            format!("{FACTORS}\n{linear}"),
        ),
    ]);
}
