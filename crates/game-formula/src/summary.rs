//! Numbers that are read off a list of heaps.

use std::rc::Rc;

use self::{Fold::*, List::*};
use super::expr::{apply, constant, constant_cost, Cost, Expr};
use super::op::Op;
use super::position::{Domain, Point};

/// Arranges the heaps, keeps some places, changes each heap, and folds them into one number.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Summary {
    pub list: List,
    /// Keeps every second entry, from this index.
    pub alternate: Option<usize>,
    /// Replaces an entry `h` by `h op operand`.
    pub each: Option<(Op, Rc<Expr>)>,
    pub fold: Fold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum List {
    Given,
    Descending,
    /// From each heap down to the next in size, the largest first; the last is down to 0.
    Gaps,
}

/// Each is 0 if there is no such entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fold {
    Len,
    Sum,
    Xor,
    Max,
    Min,
    Nth(usize),
    NthBack(usize),
    /// The index of the first entry that is not 0, or else the length.
    Leading,
}

impl Summary {
    pub fn eval(&self, point: &Point) -> Option<usize> {
        let mut list = point.list().to_vec();
        if self.list != Given {
            list.sort_unstable_by(|a, b| b.cmp(a));
        }
        if self.list == Gaps {
            for index in 1..list.len() {
                list[index - 1] -= list[index];
            }
        }
        if let Some(first) = self.alternate {
            list = list.into_iter().skip(first).step_by(2).collect();
        }
        if let Some((op, operand)) = &self.each {
            let operand = operand.eval(point)?;
            for entry in &mut list {
                *entry = op.apply(*entry, operand)?;
            }
        }
        let mut entries = list.into_iter();
        Some(match self.fold {
            Len => entries.len(),
            Sum => entries.try_fold(0, usize::checked_add)?,
            Xor => entries.fold(0, |a, b| a ^ b),
            Max => entries.max().unwrap_or(0),
            Min => entries.min().unwrap_or(0),
            Nth(index) => entries.nth(index).unwrap_or(0),
            NthBack(index) => entries.nth_back(index).unwrap_or(0),
            Leading => entries.take_while(|&entry| entry == 0).count(),
        })
    }

    pub fn least(&self, domain: &Domain) -> usize {
        if self.list == Gaps || self.alternate.is_some() || self.each.is_some() {
            return 0;
        }
        match self.fold {
            Len => domain.len,
            Sum | Max | Min if domain.len > 0 => domain.heap,
            Nth(index) | NthBack(index) if domain.len > index => domain.heap,
            _ => 0,
        }
    }

    /// Every summary that the search starts from, with its cost.
    pub fn all(domain: &Domain) -> Vec<(Rc<Expr>, Cost)> {
        let plain = |list, fold| Self { list, alternate: None, each: None, fold };
        let expr = |summary| Rc::new(Expr::Summary(summary));

        let mut all = Vec::new();
        let mut add = |list, folds: &[Fold], cost| {
            all.extend(folds.iter().map(|&fold| (plain(list, fold), cost)));
        };
        add(Given, &[Len, Sum, Xor, Max, Min], 1);
        add(Given, &[Nth(0), NthBack(0)], 2);
        add(Descending, &[Nth(1)], 2);
        add(Gaps, &[Nth(0)], 2);
        add(Given, &[Nth(1), Nth(2), NthBack(1)], 3);
        add(Descending, &[NthBack(1), Nth(2)], 3);
        add(Gaps, &[NthBack(1), Nth(1), Max, Min, Xor], 3);

        let mut mapped =
            vec![(plain(Given, Sum), 0), (plain(Given, Xor), 1), (plain(Given, Leading), 1)];
        for (list, cost) in [(Given, 2), (Descending, 3), (Gaps, 3)] {
            for (first, fold) in [(0, Xor), (1, Xor), (0, Sum), (1, Sum)] {
                let summary = Self { alternate: Some(first), ..plain(list, fold) };
                all.push((summary.clone(), cost));
                mapped.extend((fold == Xor).then_some((summary, cost)));
            }
        }

        let mut operands: Vec<_> = (0..=8).map(|n| (constant(n), constant_cost(n))).collect();
        operands.extend([Min, Max].map(|fold| (expr(plain(Given, fold)), 1)));
        if domain.has_heaps {
            for number in (0..domain.numbers.len()).map(|index| Rc::new(Expr::Number(index))) {
                operands.push((apply(Op::Add, &number, &constant(1)), 2));
                operands.push((number, 1));
            }
        }
        for (operand, operand_cost) in operands {
            let ops = [(Op::Rem, 1), (Op::Eq, 1), (Op::Gt, 1), (Op::Div, 2), (Op::Sub, 2)];
            for (op, op_cost) in ops.into_iter().filter(|it| operand.suits(it.0, domain)) {
                for (summary, cost) in &mapped {
                    let each = Some((op, operand.clone()));
                    all.push((Self { each, ..summary.clone() }, cost + op_cost + operand_cost));
                }
            }
        }
        all.into_iter().map(|(summary, cost)| (expr(summary), cost)).collect()
    }
}
