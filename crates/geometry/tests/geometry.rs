//! The predicates against floats and against counting lattice points, on small grids.

use geometry::{by_angle, convex_hull, doubled_area, locate, orientation, segments_meet};
use geometry::{Location, Orientation, Point};
use rng::Rng;

fn grid(size: i64) -> impl Iterator<Item = Point> + Clone {
    (-size..=size).flat_map(move |x| (-size..=size).map(move |y| Point::new(x, y)))
}

fn random(rng: &mut Rng, size: i64) -> Point {
    Point::new(rng.range(-size..=size), rng.range(-size..=size))
}

#[test]
fn angles_agree_with_floats() {
    let angle = |it: Point| ((it.y as f64).atan2(it.x as f64) * 1e9).round();
    for (a, b) in grid(4).flat_map(|a| grid(4).map(move |b| (a, b))) {
        assert_eq!(Some(by_angle(&a, &b)), angle(a).partial_cmp(&angle(b)), "{a:?} {b:?}");
    }
}

#[test]
fn segments_meet_where_their_samples_do() {
    // On this grid, segments cross at fractions of their lengths whose denominators are at most 8.
    let samples = |[a, b]: [Point; 2]| (0..=840).map(move |step| a * (840 - step) + b * step);
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let [first, second] = [(); 2].map(|()| [(); 2].map(|()| random(&mut rng, 1)));
        let passed = std::collections::HashSet::<Point>::from_iter(samples(first));
        assert_eq!(segments_meet(first, second), samples(second).any(|it| passed.contains(&it)));
        assert_eq!(geometry::is_on_segment(second[0], first), passed.contains(&(second[0] * 840)));
    }
}

#[test]
fn the_hull_is_convex_and_holds_every_point() {
    let mut rng = Rng::new(2);
    for n in (0..12).cycle().take(2000) {
        let points = Vec::from_iter((0..n).map(|_| random(&mut rng, 2)));
        let hull = convex_hull(&points);
        assert_eq!(hull.first(), points.iter().min());
        for (at, &corner) in hull.iter().enumerate() {
            let (next, after) = (hull[(at + 1) % hull.len()], hull[(at + 2) % hull.len()]);
            assert!(points.contains(&corner) && !hull[..at].contains(&corner));
            assert!(hull.len() < 3 || orientation(corner, next, after) == Orientation::Left);
        }
        assert!(points.iter().all(|&it| locate(it, &hull) != Location::Outside));
    }
}

#[test]
fn areas_and_locations_obey_picks_theorem() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        // Corners in order round the origin make a simple polygon, which is seldom convex.
        let axes = [(1, 0), (0, 2), (-3, 0), (0, -1)].map(Point::from);
        let mut polygon =
            Vec::from_iter(axes.into_iter().chain((0..6).map(|_| random(&mut rng, 5))));
        polygon.sort_by(by_angle);
        polygon.dedup_by(|a, b| by_angle(a, b).is_eq());
        let count = |wanted| grid(6).filter(|&it| locate(it, &polygon) == wanted).count() as i128;
        assert_eq!(
            doubled_area(&polygon),
            2 * count(Location::Inside) + count(Location::Boundary) - 2
        );
    }
}

#[test]
fn the_largest_coordinates_are_exact() {
    let far = (1 << 62) - 1;
    let corners = [(-far, -far), (far, -far), (far, far), (-far, far)].map(Point::from);
    assert_eq!(orientation(corners[0], corners[2], Point::new(far - 1, far)), Orientation::Left);
    assert_eq!(doubled_area(&convex_hull(&corners)), 8 * i128::from(far).pow(2));
    assert!(by_angle(&Point::new(i64::MIN, i64::MIN), &Point::new(i64::MIN + 1, i64::MIN)).is_lt());
}

#[test]
#[should_panic(expected = "geometry: the coordinates are too large")]
fn overflow_panics() {
    orientation(Point::new(i64::MIN, 0), Point::new(1, 0), Point::new(0, 0));
}
