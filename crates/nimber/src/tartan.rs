//! Products of coin-turning games.

use nim::coins::Game;

use super::{inverse, product, sqrt};

/// The product of two coin-turning games, played on a grid of coins `(row, column)`.
///
/// A move is a pair `(rows, columns)`, a move of each game. It turns every coin where they cross,
/// and the last must go from heads to tails. A lone head's Grundy number is the nim product of
/// those of its row and its column. Nest the type for more dimensions.
///
/// Beyond a move in each game, finding a move takes time polynomial in the number of bits.
///
/// ```
/// use nimber::coins::{self, Game, Ruler};
/// use nimber::Tartan;
///
/// // Rugs: turn a whole rectangle.
/// assert_eq!(Tartan(Ruler, Ruler).winning_move(&[(1, 1)]), Some((1..2, 1..2)));
///
/// // Turning Corners: turn the four corners of a rectangle.
/// let twins = coins::from_rules(100, |coin| (0..coin).map(|other| [other]));
/// assert!(!Tartan(&twins, &twins).outcome(&[(2, 2), (1, 3)]).is_win());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tartan<R, C>(pub R, pub C);

impl<R: Game, C: Game> Game for Tartan<R, C> {
    type Coin = (R::Coin, C::Coin);
    type Move = (R::Move, C::Move);

    fn number(&self, (row, column): Self::Coin) -> u64 {
        product(self.0.number(row), self.1.number(column))
    }

    fn move_to(&self, (row, column): Self::Coin, target: u64) -> Option<Self::Move> {
        let (a, b) = (self.0.number(row), self.1.number(column));
        let number = product(a, b);
        if target >= number {
            return None;
        }
        let (u, v) = factorise(a, b, number ^ target);
        Some((self.0.move_to(row, a ^ u)?, self.1.move_to(column, b ^ v)?))
    }
}

/// Two numbers with the product `change`, of which the first lowers `a` under XOR and the second
/// lowers `b`. `change` must lower the product of `a` and `b`: its top bit is set there.
fn factorise(a: u64, b: u64, change: u64) -> (u64, u64) {
    // The product is a sum over pairs of bits, so one pair has that top bit too.
    let lowering_bit = |x: u64, other: u64| {
        let lowers = |&i: &u32| (product(x & (1 << i), other) >> change.ilog2()) & 1 == 1;
        (0..=x.ilog2()).find(lowers).expect("the change lowers the product")
    };
    let i = lowering_bit(a, b);
    let j = lowering_bit(b, 1 << i);
    if i < j {
        let (v, u) = factorise(1 << j, 1 << i, change);
        return (u, v);
    }
    if i == 0 {
        return (1, 1);
    }
    // Split at F = 2^half. The numbers below F are a field, and F² = F + c for c = F / 2.
    let half = 1 << i.ilog2();
    let (high, low, c) = (change >> half, change & ((1 << half) - 1), 1 << (half - 1));
    if j < half {
        let (u, v) = factorise(1 << (i - half), 1 << j, high);
        return ((u << half) | quotient(low, v), v);
    }
    // For w = uv, the product of u(F + x) and v(F + y) is w(1 + x + y)F + w(c + xy).
    let (a, b) = (1 << (i - half), 1 << (j - half));
    let (w, x, y) = if high != 0 {
        let x = sqrt(quotient(low, high) ^ c);
        (high, x, x)
    } else {
        let (w, rest) = factorise(product(a, b), c, low);
        let x = solve_quadratic(rest ^ c);
        (w, x, x ^ 1)
    };
    let (u, v) = factorise(a, b, w);
    ((u << half) | product(u, x), (v << half) | product(v, y))
}

fn quotient(a: u64, b: u64) -> u64 {
    product(a, inverse(b).expect("a factor is not 0"))
}

/// A root of x² + x = `value`. The left side respects XOR, and moves the top bit down one place.
fn solve_quadratic(mut value: u64) -> u64 {
    let mut root = 0;
    while value != 0 {
        let bit = 2 << value.ilog2();
        root ^= bit;
        value ^= product(bit, bit) ^ bit;
    }
    root
}
