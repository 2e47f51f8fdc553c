fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=120);
    let longest = if rng.chance(0.8) { n.min(6) } else { n };
    let l = rng.range(1..=longest);
    // Mirroring can fail only when there is one length.
    let r = if rng.chance(0.7) { l } else { rng.range(l..=n) };
    println!("{n} {l} {r}");
}
