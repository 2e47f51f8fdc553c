//! How a few points lie to each other, each in O(1).

use std::cmp::Ordering;

use super::Point;

/// Where a point lies, as seen along a line.
///
/// ```
/// use geometry::{orientation, Orientation, Point};
///
/// let [a, b, c] = [(0, 0), (1, 1), (-5, -5)].map(Point::from);
/// assert_eq!(orientation(a, b, c), Orientation::Collinear);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// An anticlockwise turn.
    Left,
    /// On the line, or two of the points are equal.
    Collinear,
    /// A clockwise turn.
    Right,
}

/// Where `c` lies, as seen from `a` towards `b`.
///
/// ```
/// let [a, b, c] = [(0, 0), (1, 0), (1, 1)].map(geometry::Point::from);
/// assert_eq!(geometry::orientation(a, b, c), geometry::Orientation::Left);
/// ```
#[inline]
pub fn orientation(a: Point, b: Point, c: Point) -> Orientation {
    match (b - a).cross(c - a).cmp(&0) {
        Ordering::Greater => Orientation::Left,
        Ordering::Equal => Orientation::Collinear,
        Ordering::Less => Orientation::Right,
    }
}

/// Compares vectors by their angles in (−π, π], as an exact `atan2` would. Vectors of one direction
/// are equal, and the zero vector has the angle 0.
///
/// ```
/// let mut points = [(-1, 0), (0, 1), (1, 0), (0, -1)].map(geometry::Point::from);
/// points.sort_by(geometry::by_angle);
/// assert_eq!(points.map(|it| (it.x, it.y)), [(0, -1), (1, 0), (0, 1), (-1, 0)]);
/// ```
#[inline]
pub fn by_angle(a: &Point, b: &Point) -> Ordering {
    // Below the x axis, at the angle 0, or the rest. No two vectors of one part are opposite.
    let part = |it: &Point| if it.y == 0 { i64::from(it.x < 0) } else { it.y.signum() };
    part(a).cmp(&part(b)).then_with(|| 0.cmp(&a.cross(*b)))
}

/// Whether `point` lies on the segment, ends included. The ends may be equal.
///
/// ```
/// let [a, b, c] = [(0, 0), (2, 1), (4, 2)].map(geometry::Point::from);
/// assert!(geometry::is_on_segment(b, [a, c]) && !geometry::is_on_segment(c, [a, b]));
/// ```
#[inline]
pub fn is_on_segment(point: Point, [a, b]: [Point; 2]) -> bool {
    (a.min(b)..=a.max(b)).contains(&point) && orientation(a, b, point) == Orientation::Collinear
}

/// Whether two segments have a point in common, ends included. The ends of either may be equal.
///
/// ```
/// let [a, b, c, d] = [(0, 0), (2, 2), (0, 2), (2, 0)].map(geometry::Point::from);
/// assert!(geometry::segments_meet([a, b], [c, d]) && !geometry::segments_meet([a, c], [b, d]));
/// ```
pub fn segments_meet(first: [Point; 2], second: [Point; 2]) -> bool {
    let parts =
        |[a, b]: [Point; 2], [c, d]: [Point; 2]| orientation(a, b, c) != orientation(a, b, d);
    let touches = |ends: [Point; 2], other| ends.into_iter().any(|end| is_on_segment(end, other));
    parts(first, second) && parts(second, first) || touches(first, second) || touches(second, first)
}
