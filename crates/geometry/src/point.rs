//! Points, which are also vectors.

use std::ops::{Add, Mul, Neg, Sub};

use fastio::{Input, Readable, Writable};

use super::OVERFLOW;

/// A point or a vector, ordered by `x` and then `y`. Its arithmetic panics on overflow.
///
/// ```
/// use geometry::Point;
///
/// assert_eq!(Point::new(1, 2) * 3 - Point::new(3, 0), Point { x: 0, y: 6 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i64,
    /// Upwards.
    pub y: i64,
}

impl Point {
    /// The point with these coordinates.
    ///
    /// ```
    /// assert_eq!(geometry::Point::new(3, 4).y, 4);
    /// ```
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The cross product, which is positive if `other` points to the left of this vector.
    ///
    /// ```
    /// assert_eq!(geometry::Point::new(2, 0).cross(geometry::Point::new(5, 3)), 6);
    /// ```
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        wide(self.x, other.y) - wide(self.y, other.x)
    }

    /// The dot product, which is positive if the angle between the vectors is acute.
    ///
    /// ```
    /// assert_eq!(geometry::Point::new(2, 0).dot(geometry::Point::new(5, 3)), 10);
    /// ```
    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        wide(self.x, other.x).checked_add(wide(self.y, other.y)).expect(OVERFLOW)
    }

    /// The square of the length.
    ///
    /// ```
    /// assert_eq!(geometry::Point::new(3, 4).squared_length(), 25);
    /// ```
    #[inline]
    pub fn squared_length(self) -> i128 {
        self.dot(self)
    }

    #[inline]
    fn combine(self, other: Self, operation: fn(i64, i64) -> Option<i64>) -> Self {
        Self::new(
            operation(self.x, other.x).expect(OVERFLOW),
            operation(self.y, other.y).expect(OVERFLOW),
        )
    }
}

#[inline]
fn wide(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.combine(other, i64::checked_add)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, i64::checked_sub)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i64) -> Self {
        self.combine(Self::new(factor, factor), i64::checked_mul)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl Readable for Point {
    #[inline]
    fn read_from(input: &mut Input) -> Self {
        Self::new(input.read(), input.read())
    }
}

impl Writable for Point {
    #[inline]
    fn write_to(&self, text: &mut Vec<u8>) {
        (self.x, self.y).write_to(text);
    }
}
