//! The language of formulas. Every value is a `usize`, and a truth is 0 or 1.

use std::rc::Rc;

use self::Expr::{Apply, Constant, Cycle, Number};
use super::op::Op::{self, *};
use super::position::{Domain, Point};
use super::summary::Summary;

/// The length of a formula, in units of about one symbol.
pub(super) type Cost = u32;

/// There are some five times as many formulas of each cost as of the one before, so three bits a
/// unit are enough to name one.
pub(super) fn in_bits(cost: Cost) -> f64 {
    3.0 * f64::from(cost)
}

pub(super) fn constant_cost(value: usize) -> Cost {
    match value {
        0..=2 => 1,
        3..=4 => 2,
        5..=10 => 3,
        _ => 3 + value.ilog2() / 3,
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Expr {
    Constant(usize),
    /// The position's number at this index.
    Number(usize),
    Summary(Summary),
    /// An operation on one number ignores the second.
    Apply(Op, Rc<Expr>, Rc<Expr>),
    /// A list that repeats for ever, and an index into it.
    Cycle(Vec<usize>, Rc<Expr>),
}

pub(super) fn constant(value: usize) -> Rc<Expr> {
    Rc::new(Constant(value))
}

pub(super) fn apply(op: Op, a: &Rc<Expr>, b: &Rc<Expr>) -> Rc<Expr> {
    Rc::new(Apply(op, a.clone(), b.clone()))
}

impl Expr {
    pub fn is_constant(&self) -> bool {
        matches!(self, Constant(_))
    }

    /// `None` on overflow.
    pub fn eval(&self, point: &Point) -> Option<usize> {
        match self {
            Constant(value) => Some(*value),
            Number(index) => Some(point.numbers[*index]),
            Self::Summary(summary) => summary.eval(point),
            Apply(op, a, b) => op.apply(a.eval(point)?, b.eval(point)?),
            Cycle(list, index) => Some(list[index.eval(point)? % list.len()]),
        }
    }

    /// A lower bound that holds on the whole `domain`, not only on the positions seen.
    pub fn least(&self, domain: &Domain) -> usize {
        let of_least = |op: Op, a: &Self, b: &Self| op.apply(a.least(domain), b.least(domain));
        match self {
            Constant(value) => *value,
            Number(index) => domain.numbers[*index],
            Self::Summary(summary) => summary.least(domain),
            Apply(op @ (Add | Mul | Min | Max), a, b) => of_least(*op, a, b).unwrap_or(0),
            Apply(op @ (Sub | Div), a, b) if b.is_constant() => of_least(*op, a, b).unwrap_or(0),
            Apply(BitOr | Gcd, a, b) => a.least(domain).max(b.least(domain)).min(1),
            Apply(LowestBit | CountOnes | BitLength, a, _) => a.least(domain).min(1),
            _ => 0,
        }
    }

    /// Whether it is safe as the right operand of `op`.
    pub fn suits(&self, op: Op, domain: &Domain) -> bool {
        !matches!(op, Div | Rem) || self.least(domain) > 0
    }

    /// The opposite of a condition.
    pub fn negated(&self) -> Rc<Self> {
        match self {
            Apply(And, a, b) => apply(Or, &a.negated(), &b.negated()),
            Apply(Eq, a, b) => apply(Ne, a, b),
            Apply(Ne, a, b) => apply(Eq, a, b),
            Apply(Lt, a, b) => apply(Ge, a, b),
            Apply(Ge, a, b) => apply(Lt, a, b),
            Apply(Gt, a, b) => apply(Le, a, b),
            Apply(Le, a, b) => apply(Gt, a, b),
            _ => unreachable!("the pool's conditions are comparisons and their conjunctions"),
        }
    }
}

/// What one case of a formula says.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Value(Rc<Expr>),
    /// The value is that of the position whose number at this index is lowered to the expression.
    Earlier(usize, Rc<Expr>),
}

/// One arm of an `if`-`else` chain. The last has no condition, and an open one no answer.
#[derive(Clone, Debug, Default)]
pub(super) struct Case {
    pub condition: Option<Rc<Expr>>,
    pub answer: Option<Answer>,
    pub cost: Cost,
    /// The part of the cost that is the answer's.
    pub answer_cost: Cost,
}

impl Case {
    /// The index of the case that `point` falls in, or `None` on overflow.
    pub fn select(cases: &[Self], point: &Point) -> Option<usize> {
        for (index, case) in cases.iter().enumerate() {
            if case.condition.as_ref().map_or(Some(1), |condition| condition.eval(point))? == 1 {
                return Some(index);
            }
        }
        None
    }
}
