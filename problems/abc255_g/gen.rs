fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.range(1..=3), rng.sized(2..=10usize));
    let mut bans = Vec::from_iter((1..=largest).flat_map(|x| (1..=x).map(move |y| (x, y))));
    rng.shuffle(&mut bans);
    bans.truncate(rng.range(1..=bans.len()));
    let mut out = fastio::Output::stdout();
    out.line((n, bans.len()));
    out.words(rng.vec(n, 1..=largest + 1));
    out.lines(bans);
}
