//! The operators, with anything that converts to a `ModInt` on the right.

use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{ModInt, Modulus};

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $result:block) => {
        impl<M: Modulus, T: Into<ModInt<M>>> $Op<T> for ModInt<M> {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b) = (self, Self::new(other));
                $result
            }
        }

        impl<M: Modulus, T: Into<ModInt<M>>> $Op<T> for &ModInt<M> {
            type Output = ModInt<M>;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> ModInt<M> {
                $Op::$op(*self, other)
            }
        }

        impl<M: Modulus, T: Into<ModInt<M>>> $Assign<T> for ModInt<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, |a, b| { sum(a.value, b.value) });
operator!(Sub::sub, SubAssign::sub_assign, |a, b| { difference(a.value, b.value) });
operator!(Mul::mul, MulAssign::mul_assign, |a, b| {
    Self::from_reduced(M::reduce(u64::from(a.value) * u64::from(b.value)))
});
operator!(Div::div, DivAssign::div_assign, |a, b| {
    match b.inverse() {
        Some(inverse) => Mul::mul(a, inverse),
        None => panic!("modint: {b} has no inverse modulo {}", M::get()),
    }
});

#[inline]
fn sum<M: Modulus>(a: u32, b: u32) -> ModInt<M> {
    // A plain sum could overflow when the modulus needs all 32 bits.
    difference(a, M::get() - b)
}

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> ModInt<M> {
    let correction = if a < b { M::get() } else { 0 };
    ModInt::from_reduced(a.wrapping_sub(b).wrapping_add(correction))
}

impl<M: Modulus> Neg for ModInt<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value)
    }
}

impl<M: Modulus> Neg for &ModInt<M> {
    type Output = ModInt<M>;

    #[inline]
    fn neg(self) -> ModInt<M> {
        -*self
    }
}

impl<M: Modulus, T: Into<Self>> Sum<T> for ModInt<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for ModInt<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Mul::mul)
    }
}
