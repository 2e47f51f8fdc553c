//! The lowest or highest of many lines `slope * x + intercept` at a point, as in a DP whose
//! transition has a product of a term in `i` and a term in `j`. Lines and questions may come in
//! any order.
//!
//! ```
//! let mut fares = li_chao::LiChao::minimum(0..=1_000_000_000);
//! fares.add_line(5, 0);
//! fares.add_line(2, 30);
//! assert_eq!([fares.value(4), fares.value(100)], [Some(20), Some(230)]);
//! ```
//!
//! Slopes, intercepts and points may be any `i64`: lines are compared exactly, in `i128`. With
//! `w` points in the domain, a line or a question takes O(log w) time, and a line O(1) memory.

use std::ops::{Range, RangeBounds};

/// The number of a line or a node that is not there.
const NONE: u32 = u32::MAX;

/// Lines and segments over a domain of integers.
///
/// ```
/// let mut lines = li_chao::LiChao::maximum(..);
/// lines.add_line(-1, 0);
/// assert_eq!(lines.value(i64::MAX), Some(-i64::MAX));
/// ```
#[derive(Clone, Debug)]
pub struct LiChao {
    domain: Range<i128>,
    seeks_maximum: bool,
    /// Slopes and intercepts, in the order of their addition.
    lines: Vec<(i64, i64)>,
    /// The root comes first. The best line at a point is in some node whose span contains it.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    line: u32,
    children: [u32; 2],
}

const EMPTY: Node = Node { line: NONE, children: [NONE; 2] };

/// The points `first..=last`, of which there is at least one.
#[derive(Clone, Copy)]
struct Span {
    first: i64,
    last: i64,
}

impl Span {
    fn of(range: &Range<i128>) -> Option<Self> {
        (!range.is_empty())
            .then(|| Self { first: range.start as i64, last: (range.end - 1) as i64 })
    }

    /// The last point of the left half.
    fn middle(self) -> i64 {
        ((i128::from(self.first) + i128::from(self.last)) >> 1) as i64
    }

    /// Side 0 is the left. A single point has no right half.
    fn half(self, side: usize) -> Self {
        match side {
            0 => Self { last: self.middle(), ..self },
            _ => Self { first: self.middle() + 1, ..self },
        }
    }
}

impl LiChao {
    /// No lines yet, for the lowest value at points of `domain`.
    ///
    /// ```
    /// assert_eq!(li_chao::LiChao::minimum(-10..10).value(0), None);
    /// ```
    #[track_caller]
    pub fn minimum(domain: impl RangeBounds<i64>) -> Self {
        let domain = checked_range::integers("li-chao", domain, -(1 << 63)..1 << 63);
        Self { domain, seeks_maximum: false, lines: Vec::new(), nodes: vec![EMPTY] }
    }

    /// No lines yet, for the highest value at points of `domain`.
    ///
    /// ```
    /// assert_eq!(li_chao::LiChao::maximum(0..).value(7), None);
    /// ```
    #[track_caller]
    pub fn maximum(domain: impl RangeBounds<i64>) -> Self {
        Self { seeks_maximum: true, ..Self::minimum(domain) }
    }

    /// Adds the line `slope * x + intercept`.
    ///
    /// ```
    /// let mut lines = li_chao::LiChao::minimum(0..10);
    /// lines.add_line(2, 1);
    /// assert_eq!(lines.value(3), Some(7));
    /// ```
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.add_segment(.., slope, intercept);
    }

    /// Adds a line that counts only in `range`, in O(log² w) time and O(log w) memory. Panics if
    /// the range runs backwards or out of the domain.
    ///
    /// ```
    /// let mut lines = li_chao::LiChao::minimum(0..10);
    /// lines.add_segment(2..4, 2, 1);
    /// assert_eq!([lines.value(3), lines.value(4)], [Some(7), None]);
    /// ```
    #[track_caller]
    pub fn add_segment(&mut self, range: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        let range = checked_range::integers("li-chao", range, self.domain.clone());
        let line = number(self.lines.len());
        self.lines.push((slope, intercept));
        if let (Some(whole), Some(segment)) = (Span::of(&self.domain), Span::of(&range)) {
            self.cover(0, whole, segment, line);
        }
    }

    /// The best value at `x`, if any line is there. Panics if `x` is out of the domain, or if that
    /// value does not fit an `i64`; [`best`](Self::best) has room for any.
    ///
    /// ```
    /// let mut lines = li_chao::LiChao::maximum(-5..5);
    /// lines.add_line(1, 0);
    /// lines.add_line(-1, 0);
    /// assert_eq!(lines.value(-3), Some(3));
    /// ```
    #[track_caller]
    pub fn value(&self, x: i64) -> Option<i64> {
        let (value, _) = self.best(x)?;
        let narrow = i64::try_from(value).ok();
        assert!(narrow.is_some(), "li-chao: the value {value} at {x} does not fit an i64");
        narrow
    }

    /// The best value at `x`, and a line that has it. Lines and segments are numbered together,
    /// from 0, as they are added. Panics if `x` is out of the domain.
    ///
    /// ```
    /// let mut lines = li_chao::LiChao::maximum(..);
    /// lines.add_line(1, 0);
    /// lines.add_line(1 << 60, 0);
    /// assert_eq!(lines.best(1 << 40), Some((1 << 100, 1)));
    /// ```
    #[track_caller]
    pub fn best(&self, x: i64) -> Option<(i128, usize)> {
        let domain = &self.domain;
        assert!(domain.contains(&x.into()), "li-chao: {x} is not in the domain {domain:?}");
        let (mut span, mut next, mut best) = (Span::of(domain)?, 0, (i128::MAX, NONE));
        while let Some(node) = self.nodes.get(next as usize) {
            best = best.min((self.cost(node.line, x), node.line));
            let side = usize::from(x > span.middle());
            (span, next) = (span.half(side), node.children[side]);
        }
        let (cost, line) = best;
        (line != NONE).then_some((if self.seeks_maximum { -cost } else { cost }, line as usize))
    }

    /// Less is better, and no line is worst. A line's cost is at most 2¹²⁶ + 2⁶³ in size.
    #[inline]
    fn cost(&self, line: u32, x: i64) -> i128 {
        let Some(&(slope, intercept)) = self.lines.get(line as usize) else { return i128::MAX };
        let value = i128::from(slope) * i128::from(x) + i128::from(intercept);
        if self.seeks_maximum {
            -value
        } else {
            value
        }
    }

    /// Offers `line` to the widest nodes within `segment`, which must meet `span`.
    fn cover(&mut self, node: usize, span: Span, segment: Span, line: u32) {
        if segment.first <= span.first && span.last <= segment.last {
            return self.offer(node, span, line);
        }
        let meets = [segment.first <= span.middle(), span.middle() < segment.last];
        for side in (0..2).filter(|&side| meets[side]) {
            let child = self.child(node, side);
            self.cover(child, span.half(side), segment, line);
        }
    }

    /// A node keeps the line that wins in its middle. Two lines cross at most once, so the loser
    /// can win in only one half, and then wins at that end.
    fn offer(&mut self, mut node: usize, mut span: Span, mut line: u32) {
        loop {
            let mut kept = self.nodes[node].line;
            if self.cost(line, span.middle()) < self.cost(kept, span.middle()) {
                (kept, line) = (line, kept);
                self.nodes[node].line = kept;
            }
            let wins_at = |x| self.cost(line, x) < self.cost(kept, x);
            let Some(side) = [span.first, span.last].into_iter().position(wins_at) else { return };
            (node, span) = (self.child(node, side), span.half(side));
        }
    }

    /// Makes the child if it is not there.
    fn child(&mut self, node: usize, side: usize) -> usize {
        if self.nodes[node].children[side] == NONE {
            self.nodes[node].children[side] = number(self.nodes.len());
            self.nodes.push(EMPTY);
        }
        self.nodes[node].children[side] as usize
    }
}

fn number(index: usize) -> u32 {
    assert!(index < NONE as usize, "li-chao: there are too many lines");
    index as u32
}
