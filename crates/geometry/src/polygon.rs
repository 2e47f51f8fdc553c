//! Polygons, as their corners in order.

use super::{is_on_segment, orientation, Orientation, Point, OVERFLOW};

/// Where a point lies with respect to a polygon.
///
/// ```
/// assert_eq!(geometry::locate(geometry::Point::new(0, 0), &[]), geometry::Location::Outside);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// Strictly within it.
    Inside,
    /// On a side or a corner.
    Boundary,
    /// Strictly without it.
    Outside,
}

/// Twice the area of a polygon, which is negative if the corners go clockwise. O(n).
///
/// ```
/// assert_eq!(geometry::doubled_area(&[(0, 0), (0, 1), (1, 0)].map(geometry::Point::from)), -1);
/// ```
pub fn doubled_area(polygon: &[Point]) -> i128 {
    sides(polygon).try_fold(0, |sum, [a, b]| a.cross(b).checked_add(sum)).expect(OVERFLOW)
}

/// Where `point` lies with respect to a polygon that need not be convex, in O(n).
///
/// ```
/// let [a, b, c, point] = [(0, 0), (4, 0), (0, 4), (2, 2)].map(geometry::Point::from);
/// assert_eq!(geometry::locate(point, &[a, b, c]), geometry::Location::Boundary);
/// ```
pub fn locate(point: Point, polygon: &[Point]) -> Location {
    let passes_above = |&[a, b]: &[Point; 2]| {
        let (left, right) = (a.min(b), a.max(b));
        (left.x..right.x).contains(&point.x)
            && orientation(left, right, point) == Orientation::Right
    };
    match sides(polygon).filter(passes_above).count() % 2 {
        _ if sides(polygon).any(|side| is_on_segment(point, side)) => Location::Boundary,
        0 => Location::Outside,
        _ => Location::Inside,
    }
}

/// The corners of the convex hull, anticlockwise from the least point, in O(n log n). No three are
/// collinear and no two equal, so there may be fewer than three.
///
/// ```
/// let points = [(2, 2), (0, 0), (1, 1), (0, 0)].map(geometry::Point::from);
/// assert_eq!(geometry::convex_hull(&points), [points[1], points[0]]);
/// ```
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut points = points.to_vec();
    points.sort_unstable();
    points.dedup();
    if points.len() < 2 {
        return points;
    }
    [left_turns(points.iter()), left_turns(points.iter().rev())].concat()
}

/// Andrew's monotone chain from the first point to the last, without the last.
fn left_turns<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain = Vec::new();
    for &point in points {
        while matches!(chain[..], [.., a, b] if orientation(a, b, point) != Orientation::Left) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}
