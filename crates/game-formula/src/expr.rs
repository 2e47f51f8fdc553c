//! The language of formulas. Every value is a `usize`, with 0 for false and 1 for true.

use std::rc::Rc;

use self::Expr::{Apply, Constant, Cycle, Number};
use super::op::{Op, Op::*, UNARY};
use super::position::{Domain, Point};
use super::summary::Summary;

/// The length of a formula, in units of about one symbol.
pub(super) type Cost = u32;

/// A cost in bits. There are about five times as many formulas of each cost as of the one before,
/// so three bits for each unit of cost are enough to identify one.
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

    /// What it reads from `point`: numbers and summaries. An operation on bits maps nearly
    /// all numbers to a few results, so its result counts in place of its operand.
    pub fn inputs(&self, point: &Point) -> Vec<usize> {
        match self {
            Apply(op, a, b) if !UNARY.contains(op) => [a.inputs(point), b.inputs(point)].concat(),
            Cycle(_, index) => index.inputs(point),
            _ => Vec::from_iter(self.eval(point)),
        }
    }

    /// Whether it lowers a huge number at `index` only a little, so that as a recursive call it would
    /// overflow the stack. Such calls are never offered, which leaves a period to be found with `%`.
    pub fn creeps(&self, index: usize, point: &Point) -> bool {
        let (mut point, huge) = (point.clone(), 1 << 30);
        point.numbers[index] = huge;
        self.eval(&point).is_some_and(|to| to < huge && huge - to < 1 << 20)
    }

    /// A lower bound that holds on the whole `domain`, not only on the positions seen.
    pub fn least(&self, domain: &Domain) -> usize {
        match self {
            Constant(value) => *value,
            Number(index) => domain.numbers[*index],
            Self::Summary(summary) => summary.least(domain),
            Apply(Sub | Div, _, b) if !b.is_constant() => 0,
            Apply(op @ (Add | Sub | Mul | Div | Min | Max), a, b) => {
                op.apply(a.least(domain), b.least(domain)).unwrap_or(0)
            }
            Apply(BitOr | Gcd, a, b) => a.least(domain).max(b.least(domain)).min(1),
            Apply(LowestBit | CountOnes | BitLength, a, _) => a.least(domain).min(1),
            _ => 0,
        }
    }

    /// Whether it is safe as the right operand of `op`.
    pub fn suits(&self, op: Op, domain: &Domain) -> bool {
        !matches!(op, Div | Rem) || self.least(domain) > 0
    }

    /// The opposite of a comparison, or of a conjunction of them.
    pub fn negated(&self) -> Rc<Self> {
        let Apply(op, a, b) = self else { unreachable!() };
        let opposites = [(Eq, Ne), (Ne, Eq), (Lt, Ge), (Ge, Lt), (Gt, Le), (Le, Gt)];
        match opposites.iter().find(|it| it.0 == *op) {
            Some(it) => apply(it.1, a, b),
            None => apply(Or, &a.negated(), &b.negated()),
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
    pub fn is_constant(&self) -> bool {
        matches!(&self.answer, Some(Answer::Value(expr)) if expr.is_constant())
    }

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
