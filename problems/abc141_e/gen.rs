fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, letters) = (rng.sized(2..=40), rng.pick(&["aaab", "ab", "abcde"]));
    out.line(n);
    out.line(rng.string(n, letters));
}
