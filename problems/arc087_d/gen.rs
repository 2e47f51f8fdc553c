//! The target is the end of a real walk, which half of the time is then moved a little.

fn main() {
    let mut rng = rng::Rng::from_args();
    let len = rng.sized(1..=120);
    let alphabet = rng.pick(&["FT", "FFFT", "FFFFFFFFT"]);
    let program = rng.string(len, alphabet);
    let (mut x, mut y, mut dx, mut dy) = (0, 0, 1, 0);
    for command in program.chars() {
        if command == 'F' {
            (x, y) = (x + dx, y + dy);
        } else {
            (dx, dy) = rng.pick(&[(-dy, dx), (dy, -dx)]);
        }
    }
    if rng.chance(0.5) {
        let far = len as i64;
        [x, y] = [x, y].map(|place: i64| (place + rng.range(-2..=2)).clamp(-far, far));
    }
    println!("{program}\n{x} {y}");
}
