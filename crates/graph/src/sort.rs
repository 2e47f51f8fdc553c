//! A stable counting sort of arcs by their source.

use std::mem::take;

use super::{check_count, check_vertices};

/// So many vertices, with a few arcs each, fit in the second-level cache.
const BLOCK: usize = 1 << 13;
/// Below this many vertices, sorting in two steps gains nothing.
const LARGE: usize = 32 * BLOCK;
/// How many of the first arcs are looked at, to tell whether they come in a scattered order.
const SAMPLE: usize = 256;

/// Where the arcs of each vertex start, and the arcs.
type Sorted<E> = (Vec<u32>, Vec<(u32, E)>);

/// Calls `arrive` once for each arc, with the vertex that it leads to.
#[track_caller]
pub fn by_source<E, I>(n: usize, arcs: I, arrive: impl FnMut(usize)) -> Sorted<E>
where
    E: Clone + Default,
    I: IntoIterator<Item = (usize, usize, E)> + Clone,
{
    if n < LARGE || !is_scattered(arcs.clone().into_iter().map(|arc| arc.0)) {
        let mut starts = count::<1, E>(n, arcs.clone(), arrive);
        let sorted = place::<1, E>(&mut starts, arcs, |_, _| ());
        return (starts, sorted);
    }
    // Placing each arc at once would miss the cache every time, so they go to their blocks first.
    let mut blocks = count::<BLOCK, E>(n, arcs.clone(), arrive);
    let mut offsets = vec![0u16; blocks[blocks.len() - 1] as usize];
    let note_offset = |at, from| offsets[at] = (from % BLOCK) as u16;
    let mut sorted = place::<BLOCK, E>(&mut blocks, arcs, note_offset);
    let (mut starts, mut unsorted) = (vec![0; n + 1], Vec::new());
    for (next, block) in starts[1..].chunks_mut(BLOCK).zip(blocks.windows(2)) {
        let range = block[0] as usize..block[1] as usize;
        offsets[range.clone()].iter().for_each(|&offset| next[usize::from(offset)] += 1);
        let mut start = block[0];
        for next in next.iter_mut() {
            (*next, start) = (start, start + *next);
        }
        unsorted.extend(sorted[range.clone()].iter_mut().map(take));
        for (arc, &offset) in unsorted.drain(..).zip(&offsets[range]) {
            let next = &mut next[usize::from(offset)];
            sorted[*next as usize] = arc;
            *next += 1;
        }
    }
    (starts, sorted)
}

fn is_scattered(sources: impl Iterator<Item = usize>) -> bool {
    let sample = Vec::from_iter(sources.take(SAMPLE));
    sample.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > BLOCK).count() > SAMPLE / 2
}

/// Where the arcs of each group of `GROUP` vertices start, stored at the index after the group's.
/// [`place`] advances each entry to its group's end, which is the start of the group at that index.
#[track_caller]
fn count<const GROUP: usize, E>(
    n: usize,
    arcs: impl IntoIterator<Item = (usize, usize, E)>,
    mut arrive: impl FnMut(usize),
) -> Vec<u32> {
    let groups = n / GROUP + usize::from(n % GROUP != 0);
    let (mut starts, mut total) = (vec![0u32; groups + 2], 0);
    for (from, to, _) in arcs {
        check_vertices(n, from, to);
        let count = &mut starts[from / GROUP + 2];
        *count = count.wrapping_add(1);
        arrive(to);
        total += 1;
    }
    check_count(total);
    for group in 2..starts.len() {
        starts[group] += starts[group - 1];
    }
    starts
}

/// Sorts the arcs by group, and tells `placed` the place and the source of each.
fn place<const GROUP: usize, E: Clone + Default>(
    starts: &mut Vec<u32>,
    arcs: impl IntoIterator<Item = (usize, usize, E)>,
    mut placed: impl FnMut(usize, usize),
) -> Vec<(u32, E)> {
    let mut sorted = vec![(0, E::default()); starts.pop().unwrap_or(0) as usize];
    for (from, to, value) in arcs {
        let next = &mut starts[from / GROUP + 1];
        sorted[*next as usize] = (to as u32, value);
        placed(*next as usize, from);
        *next += 1;
    }
    sorted
}
