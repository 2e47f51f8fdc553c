//! What a table can hold.

use game_outcome::Outcome;

/// What a solver says of a position.
///
/// | Type | Meaning | Drawn as |
/// |---|---|---|
/// | [`Outcome`] | | `L` if lost, `D` if drawn, `.` if won |
/// | `bool` | Whether the player to move wins | `L` or `.` |
/// | An integer | A Grundy number, so 0 counts as lost | The number |
/// | `Option` of these | `None` where there is no such position | A blank |
///
/// ```
/// use game_lab::{Outcome, Value};
/// assert_eq!([Outcome::Lose.symbol(), true.symbol(), 12.symbol()], ["L", ".", "12"]);
/// ```
pub trait Value: PartialEq {
    /// How it is drawn.
    fn symbol(&self) -> String;

    /// The outcome for the player to move, or `None` if there is no such position.
    fn outcome(&self) -> Option<Outcome>;

    /// The value as an integer, if it is one.
    fn number(&self) -> Option<i128> {
        None
    }
}

impl Value for Outcome {
    fn symbol(&self) -> String {
        String::from(match self {
            Self::Lose => "L",
            Self::Draw => "D",
            Self::Win => ".",
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(*self)
    }
}

impl Value for bool {
    fn symbol(&self) -> String {
        Outcome::win_if(*self).symbol()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::win_if(*self))
    }
}

impl<V: Value> Value for Option<V> {
    fn symbol(&self) -> String {
        self.as_ref().map_or_else(String::new, V::symbol)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.as_ref()?.outcome()
    }

    fn number(&self) -> Option<i128> {
        self.as_ref()?.number()
    }
}

macro_rules! integer_values {
    ($($int:ty)*) => {$(
        impl Value for $int {
            fn symbol(&self) -> String {
                self.to_string()
            }

            fn outcome(&self) -> Option<Outcome> {
                Some(Outcome::win_if(*self != 0))
            }

            fn number(&self) -> Option<i128> {
                i128::try_from(*self).ok()
            }
        }
    )*};
}
integer_values!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

pub(super) fn is_loss(value: &impl Value) -> bool {
    value.outcome() == Some(Outcome::Lose)
}
