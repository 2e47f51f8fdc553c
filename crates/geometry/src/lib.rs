//! Geometry on integer points, with no rounding. The y axis points up, so left is anticlockwise.
//!
//! ```
//! use geometry::Point;
//!
//! let points = [(0, 0), (4, 0), (1, 1), (0, 3)].map(Point::from);
//! let hull = geometry::convex_hull(&points);
//! assert_eq!(hull, [(0, 0), (4, 0), (0, 3)].map(Point::from));
//! assert_eq!(geometry::doubled_area(&hull), 12);
//! ```
//!
//! Products are `i128`. Nothing overflows while coordinates are below 2⁶² in size, and beyond that an
//! overflow panics. `fastio` reads and writes points directly.

mod point;
mod polygon;
mod predicates;

pub use self::point::Point;
pub use self::polygon::{convex_hull, doubled_area, locate, Location};
pub use self::predicates::{by_angle, is_on_segment, orientation, segments_meet, Orientation};

const OVERFLOW: &str = "geometry: the coordinates are too large";
