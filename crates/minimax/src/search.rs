//! Null-window search: is the value of a position above a pivot?
//!
//! The answer is a *bound* on the value: a lower bound if it is above the pivot, and otherwise an
//! upper bound. Depth is part of a position's key, so no bound depends on what the table has kept
//! from a deeper search, and bounds never contradict each other.

use std::hash::Hash;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use game_rules::Turn;

use super::table::Entry;
use super::{AlphaBeta, Score};

/// The depth of an exact search, which moves do not reduce.
pub const UNLIMITED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Clock {
    pub start: Instant,
    pub limit: Duration,
}

/// What only a depth-limited search needs.
pub struct Horizon<'a, P, V> {
    pub evaluate: &'a dyn Fn(&P) -> V,
    /// How much less deep the previous round went.
    pub step: u32,
    pub clock: Option<Clock>,
}

/// A position that waits to be searched.
struct Node<P> {
    position: P,
    hash: usize,
    /// Its place among the listed moves, modulo 256.
    index: u8,
    /// The highest is searched first.
    priority: i64,
}

/// A position on the current path.
struct Frame<P, V> {
    node: Node<P>,
    depth: u32,
    maximises: bool,
    bound: V,
    best: u8,
    /// Where its untried moves start in `Search::waiting`.
    moves_start: usize,
    nodes_before: u64,
    guesses_before: u64,
}

impl<P, V: Score> Frame<P, V> {
    #[inline]
    fn offer(&mut self, bound: V, index: u8) {
        let is_better = if self.maximises { bound > self.bound } else { bound < self.bound };
        if is_better {
            (self.bound, self.best) = (bound, index);
        }
    }

    #[inline]
    fn is_cut_off(&self, pivot: V) -> bool {
        (self.bound > pivot) == self.maximises
    }
}

/// Its methods that search return `None` when time is up.
pub struct Search<'a, P, V, R, B, O> {
    game: &'a mut AlphaBeta<P, V, R, B, O>,
    horizon: Option<Horizon<'a, P, V>>,
    path: Vec<Frame<P, V>>,
    waiting: Vec<Node<P>>,
    /// How often the evaluation was relied on, at first hand or through the table.
    guesses: u64,
}

fn after_move(depth: u32) -> u32 {
    depth - u32::from(depth != UNLIMITED)
}

impl<'a, P, V, M, R, B, O> Search<'a, P, V, R, B, O>
where
    P: Clone + Eq + Hash,
    V: Score,
    M: IntoIterator<Item = P>,
    R: Fn(P) -> Turn<M, V>,
    B: Fn(&P) -> RangeInclusive<V>,
    O: Fn(&P) -> i64,
{
    pub fn new(game: &'a mut AlphaBeta<P, V, R, B, O>, horizon: Option<Horizon<'a, P, V>>) -> Self {
        Self { game, horizon, path: Vec::new(), waiting: Vec::new(), guesses: 0 }
    }

    pub fn has_guessed(&self) -> bool {
        self.guesses > 0
    }

    pub fn value(&mut self, position: &P, depth: u32) -> Option<V> {
        let (mut low, mut high) = self.bounds(position);
        while low < high {
            let pivot = V::halfway(low, high);
            let bound = self.bound(position, depth, pivot)?;
            *(if bound > pivot { &mut low } else { &mut high }) = bound;
        }
        assert!(low == high, "minimax: a value lies outside its bounds");
        Some(low)
    }

    /// At most `len` moves from `start`, each the first listed that keeps its `value`.
    pub fn line(&mut self, start: &P, mut depth: u32, value: V, len: usize) -> Option<Vec<P>> {
        let mut line = Vec::new();
        'line: while line.len() < len {
            let (moves, maximises, pivot) = match self.turn(line.last().unwrap_or(start)) {
                Turn::First(moves) => (moves, true, value.previous()),
                Turn::Second(moves) => (moves, false, Some(value)),
                Turn::End(_) => break,
            };
            depth = after_move(depth);
            let mut is_stuck = true;
            for next in moves {
                is_stuck = false;
                let keeps_value = match pivot {
                    Some(pivot) => (self.bound(&next, depth, pivot)? > pivot) == maximises,
                    None => true,
                };
                if keeps_value {
                    line.push(next);
                    continue 'line;
                }
            }
            assert!(is_stuck, "minimax: a value lies outside its bounds");
            break;
        }
        Some(line)
    }

    fn bound(&mut self, position: &P, depth: u32, pivot: V) -> Option<V> {
        if let Some(bound) = settle(self.bounds(position), pivot) {
            return Some(bound);
        }
        let hash = self.game.table.hash(position, depth);
        let mut node = Node { position: position.clone(), hash, index: 0, priority: 0 };
        let mut depth = depth;
        loop {
            self.keep_house()?;
            let index = node.index;
            let mut result = self.enter(node, depth, pivot).map(|bound| (bound, index));
            (node, depth) = loop {
                let Some(frame) = self.path.last_mut() else {
                    return result.map(|(bound, _)| bound);
                };
                if let Some((bound, index)) = result {
                    frame.offer(bound, index);
                }
                if self.waiting.len() > frame.moves_start && !frame.is_cut_off(pivot) {
                    break (self.waiting.pop().expect("a move is left"), after_move(frame.depth));
                }
                result = Some(self.leave(pivot));
            };
        }
    }

    /// Returns the bound if it takes no search. Otherwise puts `node` on the path.
    #[inline]
    fn enter(&mut self, node: Node<P>, depth: u32, pivot: V) -> Option<V> {
        let guesses_before = self.guesses;
        let mut hint = None;
        if let Some(entry) = self.game.table.find(node.hash, &node.position, depth) {
            if let Some(bound) = settle((entry.low, entry.high), pivot) {
                self.guesses += u64::from(entry.guessed);
                return Some(bound);
            }
            hint = Some(entry.best);
        }
        let (moves, maximises, bound) = match self.turn(&node.position) {
            Turn::First(moves) => (moves, true, V::WORST),
            Turn::Second(moves) => (moves, false, V::BEST),
            Turn::End(payoff) => return Some(payoff),
        };
        if let Some(Horizon { evaluate, step, .. }) = self.horizon {
            if depth == 0 {
                let goes_on = moves.into_iter().next().is_some();
                self.guesses += u64::from(goes_on);
                return Some(if goes_on { evaluate(&node.position) } else { bound });
            }
            let (table, depth) = (&self.game.table, depth.saturating_sub(step));
            let earlier = || table.find(table.hash(&node.position, depth), &node.position, depth);
            hint = hint.or_else(|| earlier().map(|entry| entry.best));
        } else if let Some(log) = self.path.len().checked_ilog2() {
            // Brent's method: a path that goes round and round meets this ancestor again.
            let repeats = self.path[(1 << log) - 1].node.position == node.position;
            assert!(!repeats, "minimax: play returns to a position");
        }
        let (moves_start, nodes_before) = (self.waiting.len(), self.game.nodes);
        let best = hint.unwrap_or(0);
        let mut frame = Frame {
            node,
            depth,
            maximises,
            bound,
            best,
            moves_start,
            nodes_before,
            guesses_before,
        };
        self.list(&mut frame, moves, pivot);
        if !frame.is_cut_off(pivot) {
            self.sort(&frame, hint);
        }
        self.path.push(frame);
        None
    }

    /// Offers `frame` the moves whose bounds are known, which may cut it off. The others wait.
    #[inline]
    fn list(&mut self, frame: &mut Frame<P, V>, moves: M, pivot: V) {
        let depth = after_move(frame.depth);
        for (index, position) in moves.into_iter().enumerate() {
            let hash = self.game.table.hash(&position, depth);
            let known = settle(self.bounds(&position), pivot).or_else(|| {
                let entry = self.game.table.find(hash, &position, depth)?;
                let bound = settle((entry.low, entry.high), pivot)?;
                self.guesses += u64::from(entry.guessed);
                Some(bound)
            });
            match known {
                Some(bound) => frame.offer(bound, index as u8),
                None => self.waiting.push(Node { position, hash, index: index as u8, priority: 0 }),
            }
            if frame.is_cut_off(pivot) {
                return;
            }
        }
    }

    /// Puts the waiting moves of `frame` in order, the most promising last.
    #[inline]
    fn sort(&mut self, frame: &Frame<P, V>, hint: Option<u8>) {
        let moves = &mut self.waiting[frame.moves_start..];
        if moves.len() < 2 {
            return;
        }
        for node in moves.iter_mut() {
            let guess = (self.game.order)(&node.position);
            let priority = if frame.maximises { guess } else { !guess };
            node.priority = if hint == Some(node.index) { i64::MAX } else { priority };
        }
        moves.reverse();
        moves.sort_by_key(|node| node.priority);
    }

    /// Moves the last position of the path to the table. Returns its bound and its index.
    #[inline]
    fn leave(&mut self, pivot: V) -> (V, u8) {
        let frame = self.path.pop().expect("the path is not empty");
        let Frame { node: Node { position, hash, index, .. }, depth, bound, best, .. } = frame;
        self.waiting.truncate(frame.moves_start);
        let (low, high) = if bound > pivot { (bound, V::BEST) } else { (V::WORST, bound) };
        let work = (u64::BITS - (self.game.nodes - frame.nodes_before).leading_zeros()) as u8;
        let guessed = self.guesses > frame.guesses_before;
        self.game.table.insert(hash, Entry { position, depth, low, high, best, work, guessed });
        (bound, index)
    }

    /// Reads the clock and grows the table, unless the pause might overrun the time limit.
    #[inline]
    fn keep_house(&mut self) -> Option<()> {
        let mut has_time = true;
        if let Some(Horizon { clock: Some(Clock { start, limit }), .. }) = self.horizon {
            let elapsed = start.elapsed();
            has_time = limit.checked_sub(elapsed)? > elapsed;
        }
        if has_time && self.game.table.wants_to_grow() {
            self.game.table.grow();
        }
        Some(())
    }

    #[inline]
    fn turn(&mut self, position: &P) -> Turn<M, V> {
        self.game.nodes += 1;
        (self.game.rules)(position.clone())
    }

    /// The caller's bounds are on true values, and need not hold for estimates.
    #[inline]
    fn bounds(&self, position: &P) -> (V, V) {
        match self.horizon {
            Some(_) => (V::WORST, V::BEST),
            None => (self.game.bounds)(position).into_inner(),
        }
    }
}

/// The bound that follows from a value in `low..=high`, if any does.
#[inline]
fn settle<V: Score>((low, high): (V, V), pivot: V) -> Option<V> {
    assert!(low <= high, "minimax: a value lies outside its bounds");
    if low > pivot {
        Some(low)
    } else {
        (high <= pivot).then_some(high)
    }
}
