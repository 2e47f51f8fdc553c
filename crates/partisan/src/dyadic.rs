//! The numbers that finite games can equal, and the simplicity rule.

use std::fmt;
use std::ops::{Add, Neg, Sub};

const PLACES: u32 = 64;
const ONE: i128 = 1 << PLACES;

/// A fraction whose denominator is a power of two, up to 2^64, and whose magnitude is below 2^63.
/// Arithmetic is exact, and panics beyond these limits.
///
/// ```
/// use partisan::Dyadic;
/// assert_eq!((Dyadic::new(1, 4) - Dyadic::new(1, 1)).to_string(), "-3/4");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(i128);

impl Dyadic {
    pub(super) const ZERO: Self = Self(0);

    /// The fraction `numerator / denominator`. Panics unless it is within the limits above.
    ///
    /// ```
    /// assert_eq!(partisan::Dyadic::new(6, 8), partisan::Dyadic::new(3, 4));
    /// ```
    #[track_caller]
    pub fn new(numerator: i128, denominator: i128) -> Self {
        let is_valid = denominator > 0 && ONE % denominator == 0;
        assert!(is_valid, "partisan: {denominator} is not a power of two up to 2^64");
        Self::checked(numerator.checked_mul(ONE / denominator))
    }

    /// The numerator and the denominator, in lowest terms.
    ///
    /// ```
    /// assert_eq!(partisan::Dyadic::new(-6, 8).fraction(), (-3, 4));
    /// ```
    pub fn fraction(self) -> (i128, i128) {
        let zeros = self.0.trailing_zeros().min(PLACES);
        (self.0 >> zeros, ONE >> zeros)
    }

    fn checked(units: Option<i128>) -> Self {
        Self(units.filter(|&units| units != i128::MIN).expect("partisan: a number reaches 2^63"))
    }

    /// The simplest number between two cuts, of which `low` is the lesser. `None` is no limit.
    pub(super) fn simplest(low: Option<Cut>, high: Option<Cut>) -> Self {
        let next = |number: Self, units| Self::checked(number.0.checked_add(units)).0;
        let low = low.map_or(-i128::MAX, |cut| next(cut.number, i128::from(cut.is_above)));
        let high = high.map_or(i128::MAX, |cut| next(cut.number, -i128::from(!cut.is_above)));
        assert!(low <= high, "partisan: a denominator exceeds 2^64");
        if low > 0 {
            Self::simplest_positive(low, high)
        } else if high < 0 {
            -Self::simplest_positive(-high, -low)
        } else {
            Self::ZERO
        }
    }

    /// The least integer in `low..=high` units, or else the fraction with the least denominator.
    fn simplest_positive(low: i128, high: i128) -> Self {
        let integer = Self::checked(((low - 1) | (ONE - 1)).checked_add(1));
        let place = ((low - 1) ^ high).ilog2();
        integer.min(Self(high >> place << place))
    }
}

/// A place on the number line, just below or just above a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut {
    pub number: Dyadic,
    pub is_above: bool,
}

impl Add for Dyadic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::checked(self.0.checked_add(other.0))
    }
}

impl Sub for Dyadic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::checked(self.0.checked_sub(other.0))
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            (integer, 1) => f.pad(&integer.to_string()),
            (numerator, denominator) => f.pad(&format!("{numerator}/{denominator}")),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
