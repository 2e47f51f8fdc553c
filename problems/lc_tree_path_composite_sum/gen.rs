fn main() {
    let mut rng = rng::Rng::from_args();
    let mut out = fastio::Output::stdout();
    let n = rng.sized(1..=20);
    let limit = rng.pick(&[4, 998_244_353]);
    out.line(n);
    out.words(rng.vec(n, 0..limit));
    for (u, v) in rng.tree(n) {
        out.words([u, v, rng.range(1..limit), rng.range(0..limit)]);
    }
}
