//! The operators, on sets and on references. A set on the left lends its memory to the result.

use std::borrow::Borrow;
use std::ops;

use super::BitSet;

macro_rules! combination {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:block) => {
        impl<Other: Borrow<BitSet>> ops::$Assign<Other> for BitSet {
            #[track_caller]
            fn $assign(&mut self, other: Other) {
                let other = other.borrow();
                self.assert_same_bound(other);
                for (word, &$b) in self.words.iter_mut().zip(&other.words) {
                    let $a = *word;
                    *word = $word;
                }
            }
        }

        impl<Other: Borrow<BitSet>> ops::$Op<Other> for BitSet {
            type Output = BitSet;

            #[track_caller]
            fn $op(mut self, other: Other) -> BitSet {
                ops::$Assign::$assign(&mut self, other);
                self
            }
        }

        impl<Other: Borrow<BitSet>> ops::$Op<Other> for &BitSet {
            type Output = BitSet;

            #[track_caller]
            fn $op(self, other: Other) -> BitSet {
                ops::$Op::$op(self.clone(), other)
            }
        }
    };
}

combination!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| { a & b });
combination!(BitOr bitor, BitOrAssign bitor_assign, |a, b| { a | b });
combination!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| { a ^ b });
combination!(Sub sub, SubAssign sub_assign, |a, b| { a & !b });

macro_rules! shift {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl ops::$Op<usize> for BitSet {
            type Output = BitSet;

            fn $op(mut self, shift: usize) -> BitSet {
                ops::$Assign::$assign(&mut self, shift);
                self
            }
        }

        impl ops::$Op<usize> for &BitSet {
            type Output = BitSet;

            fn $op(self, shift: usize) -> BitSet {
                ops::$Op::$op(self.clone(), shift)
            }
        }
    };
}

shift!(Shl shl, ShlAssign shl_assign);
shift!(Shr shr, ShrAssign shr_assign);

impl ops::Not for BitSet {
    type Output = BitSet;

    fn not(mut self) -> BitSet {
        for word in &mut self.words {
            *word = !*word;
        }
        self.drop_beyond_bound();
        self
    }
}

impl ops::Not for &BitSet {
    type Output = BitSet;

    fn not(self) -> BitSet {
        !self.clone()
    }
}
