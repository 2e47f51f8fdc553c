fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=5);
    let pieces = rng.range(0..=(n * n).min(8));
    let mut cells = rng.string(pieces, "WB").into_bytes();
    cells.resize(n * n, b'.');
    rng.shuffle(&mut cells);
    println!("{n}");
    for row in cells.chunks(n) {
        println!("{}", String::from_utf8_lossy(row));
    }
}
