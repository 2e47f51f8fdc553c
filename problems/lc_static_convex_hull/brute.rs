//! Wraps the points: from each corner, goes to the farthest that has none to its right.

type Point = (i64, i64);

fn next_corner(points: &[Point], from: Point) -> Option<Point> {
    let cross =
        |a: Point, b: Point| (a.0 - from.0) * (b.1 - from.1) - (a.1 - from.1) * (b.0 - from.0);
    let outermost = points.iter().filter(|&&a| points.iter().all(|&b| cross(a, b) >= 0));
    outermost.copied().max_by_key(|a| (a.0 - from.0).abs() + (a.1 - from.1).abs())
}

fn main() {
    let (mut input, mut out) = (fastio::Input::stdin(), fastio::Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let points: Vec<Point> = input.vec(n);
        let first = points.iter().copied().max();
        let next = |&corner: &Point| next_corner(&points, corner).filter(|&it| Some(it) != first);
        let hull = Vec::from_iter(std::iter::successors(first, next));
        out.line(hull.len());
        out.lines(hull);
    }
}
