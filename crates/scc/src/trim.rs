//! Strips sources and sinks, round by round, before any search.
//!
//! A search mispredicts a branch or misses the cache at nearly every step. A round here is two
//! sweeps of the edge list that do neither, and a few rounds leave little of a sparse graph.

use std::ops::Range;

/// Few enough that the ranks of sources and of sinks do not meet.
const MAX_ROUNDS: u8 = 100;
/// The rank of the vertices that are left for the search.
const CORE: usize = 128;

/// For one vertex, the last round at whose start it still had an incoming edge, and the last at
/// whose start it had an outgoing one.
#[derive(Clone, Copy, Default)]
struct Lifetime {
    entered: u8,
    left: u8,
}

impl Lifetime {
    /// A key that increases along every stripped edge, so that sorting by it gives a topological
    /// order. Sources come first, in the order in which they were stripped, and sinks last, in the
    /// reverse order. A vertex that lost its last edges in and out in the same round can go
    /// anywhere between.
    #[inline]
    fn rank(self, rounds: u8) -> usize {
        let (entered, left) = (usize::from(self.entered), usize::from(self.left));
        let between = CORE + usize::from(self.left < rounds);
        // An index, because a branch here could not be predicted.
        [entered, between, 255 - left][usize::from(entered >= left) + usize::from(entered > left)]
    }
}

/// Returns the vertices in order, and the range of them that is the core: those left for the
/// search. Each vertex outside the core is a component by itself, already in its topological place.
/// Only the edges within the core stay in `edges`.
pub fn order(n: usize, edges: &mut Vec<(u32, u32)>) -> (Vec<usize>, Range<usize>) {
    let mut lifetimes = vec![Lifetime::default(); n];
    let rounds = strip(&mut lifetimes, edges);

    let mut next = [0; 256];
    lifetimes.iter().for_each(|lifetime| next[lifetime.rank(rounds)] += 1);
    let mut start = 0;
    for next in &mut next {
        (*next, start) = (start, start + *next);
    }
    let core = next[CORE]..next[CORE + 1];
    let mut vertices = vec![0; n];
    for (v, lifetime) in lifetimes.iter().enumerate() {
        let next = &mut next[lifetime.rank(rounds)];
        vertices[*next] = v;
        *next += 1;
    }
    (vertices, core)
}

/// Returns the number of rounds. All but the last remove at least an eighth of the edges, so the
/// time is linear.
fn strip(lifetimes: &mut [Lifetime], edges: &mut Vec<(u32, u32)>) -> u8 {
    for round in 1..=MAX_ROUNDS {
        for &(u, v) in edges.iter() {
            lifetimes[u as usize].left = round;
            lifetimes[v as usize].entered = round;
        }
        let (all, mut kept) = (edges.as_mut_slice(), 0);
        for index in 0..all.len() {
            let (u, v) = all[index];
            all[kept] = (u, v);
            let (from, to) = (lifetimes[u as usize], lifetimes[v as usize]);
            kept += usize::from((from.entered == round) & (to.left == round));
        }
        let is_slowing = all.len() - kept <= all.len() / 8;
        edges.truncate(kept);
        if is_slowing {
            return round;
        }
    }
    MAX_ROUNDS
}
