fn main() {
    let mut rng = rng::Rng::from_args();
    let (width, height, people) = (rng.sized(1..=9), rng.sized(1..=9), rng.range(0..=6));
    let mut out = fastio::Output::stdout();
    out.line((width, height, people));
    for _ in 0..people {
        let (cells, walks) = (width * height, rng.range(0..=9));
        let anywhere = rng.range(0..cells);
        let mut points = vec![rng.pick(&[0, cells - 1, anywhere])];
        for walk in 0..walks {
            let (row, column) = (points[walk] / width, points[walk] % width);
            let ends = [row * width + rng.range(0..width), rng.range(0..height) * width + column];
            points.push(rng.pick(&ends));
        }
        out.line(walks);
        out.words(points);
    }
}
