//! Sorts by a fraction that grows with the angle: the way along a diamond round the origin.

fn turn((x, y): (i64, i64)) -> (i128, i128) {
    let size = (x.abs() + y.abs()).max(1);
    let way = if x >= 0 {
        y
    } else if y >= 0 {
        2 * size - y
    } else {
        -2 * size - y
    };
    (way.into(), size.into())
}

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let mut points = input.vec(n);
    points.sort_by(|&a, &b| (turn(a).0 * turn(b).1).cmp(&(turn(b).0 * turn(a).1)));
    fastio::Output::stdout().lines(points);
}
