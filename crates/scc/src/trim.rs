//! Strips sources and sinks, round by round, before any search.
//!
//! A search mispredicts a branch or misses the cache at nearly every step. A round here is two
//! sweeps of the edge list that do neither, and a few rounds leave little of a sparse graph.

/// Few enough that the ranks of sources and of sinks do not meet.
const MAX_ROUNDS: u8 = 100;
/// The rank of the vertices that are left for the search.
pub const CORE: u8 = 128;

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
    fn rank(self, rounds: u8) -> u8 {
        let Self { entered, left } = self;
        let between = CORE + u8::from(left < rounds);
        if entered < left {
            entered
        } else if entered > left {
            255 - left
        } else {
            between
        }
    }
}

/// Each vertex's rank. Those of the rank `CORE` are left for the search, and only the edges between
/// them stay in `edges`. Any other is a component by itself.
pub fn ranks(n: usize, edges: &mut Vec<(u32, u32)>) -> Vec<u8> {
    let mut lifetimes = vec![Lifetime::default(); n];
    let rounds = strip(&mut lifetimes, edges);
    lifetimes.iter().map(|lifetime| lifetime.rank(rounds)).collect()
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
