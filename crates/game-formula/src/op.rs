//! The operations, each with its meaning beside the Rust that it prints as.

/// How tightly a piece of Rust binds. Bitwise operations and casts are bracketed as any operand.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    Logic,
    Bitwise,
    Test,
    Sum,
    Product,
    Atom,
}

macro_rules! operations {
    (|$a:ident, $b:ident| $($name:ident: $binding:ident $code:literal => $value:stmt,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) enum Op { $($name,)* }

        impl Op {
            /// `None` on overflow or division by 0.
            #[inline]
            pub fn apply(self, $a: usize, $b: usize) -> Option<usize> {
                Some(match self { $(Self::$name => { $value })* })
            }

            /// Rust in which `$a` and `$b` stand for the operands.
            pub fn code(self) -> (&'static str, Binding) {
                match self { $(Self::$name => ($code, Binding::$binding),)* }
            }
        }
    };
}

operations! { |a, b|
    Add: Sum "$a + $b" => a.checked_add(b)?,
    Sub: Atom "$a.saturating_sub($b)" => a.saturating_sub(b),
    Mul: Product "$a * $b" => a.checked_mul(b)?,
    Div: Product "$a / $b" => a.checked_div(b)?,
    Rem: Product "$a % $b" => a.checked_rem(b)?,
    Xor: Bitwise "$a ^ $b" => a ^ b,
    BitAnd: Bitwise "$a & $b" => a & b,
    BitOr: Bitwise "$a | $b" => a | b,
    Min: Atom "$a.min($b)" => a.min(b),
    Max: Atom "$a.max($b)" => a.max(b),
    Distance: Atom "$a.abs_diff($b)" => a.abs_diff(b),
    Gcd: Atom "gcd($a, $b)" => gcd(a, b),
    LowestBit: Bitwise "$a & $a.wrapping_neg()" => a & a.wrapping_neg(),
    CountOnes: Bitwise "$a.count_ones() as usize" => a.count_ones() as usize,
    BitLength: Bitwise "(usize::BITS - $a.leading_zeros()) as usize" => bit_length(a),
    Eq: Test "$a == $b" => (a == b).into(),
    Ne: Test "$a != $b" => (a != b).into(),
    Lt: Test "$a < $b" => (a < b).into(),
    Le: Test "$a <= $b" => (a <= b).into(),
    Gt: Test "$a > $b" => (a > b).into(),
    Ge: Test "$a >= $b" => (a >= b).into(),
    And: Logic "$a && $b" => a & b,
    Or: Logic "$a || $b" => a | b,
}

/// The operations on one number. Each costs 2.
pub(super) const UNARY: [Op; 3] = [Op::LowestBit, Op::CountOnes, Op::BitLength];

pub(super) fn bit_length(a: usize) -> usize {
    (usize::BITS - a.leading_zeros()) as usize
}

fn gcd(a: usize, b: usize) -> usize {
    a.checked_rem(b).map_or(a, |rest| gcd(b, rest))
}
