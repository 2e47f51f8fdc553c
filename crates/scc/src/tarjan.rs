//! Tarjan's one-pass search, in Pearce's form, on a stack of its own.

use std::mem::replace;

const UNSEEN: u32 = 0;

/// Searches from each of the `roots`. Returns the number of components that it reaches, and for
/// each of their vertices `u32::MAX` less the component's place in reverse topological order.
pub fn sinks_first(
    n: usize,
    mut edges: Vec<(u32, u32)>,
    roots: impl Iterator<Item = usize>,
) -> (u32, Vec<u32>) {
    // Each edge trades its source for a link to that vertex's edge before it. Links count from 1.
    let mut last_edges = vec![0; n];
    for (link, edge) in (1..).zip(&mut edges) {
        edge.0 = replace(&mut last_edges[edge.0 as usize], link);
    }
    // An open vertex has the earliest time that it is known to reach. Times are given out again
    // when their vertices are finished, so they stay below the marks of the components.
    let (mut marks, mut count) = (vec![UNSEEN; n], 0);
    let (mut path, mut open) = (Vec::new(), Vec::new());
    for root in roots {
        if marks[root] != UNSEEN {
            continue;
        }
        let (mut v, mut time, mut low, mut link, mut clock) = (root, 1, 1, last_edges[root], 1);
        loop {
            marks[v] = low;
            while let Some(&(next, to)) = edges.get((link as usize).wrapping_sub(1)) {
                link = next;
                if marks[to as usize] == UNSEEN {
                    marks[v] = low;
                    path.push((v as u32, time, link));
                    clock += 1;
                    (v, time, low, link) = (to as usize, clock, clock, last_edges[to as usize]);
                    marks[v] = low;
                } else {
                    low = low.min(marks[to as usize]);
                }
            }
            if low == time {
                while let Some(&member) =
                    open.last().filter(|&&it: &&u32| marks[it as usize] >= time)
                {
                    marks[member as usize] = u32::MAX - count;
                    open.pop();
                }
                (low, count, clock) = (u32::MAX - count, count + 1, time - 1);
            } else {
                open.push(v as u32);
            }
            marks[v] = low;
            let Some((parent, parent_time, rest)) = path.pop() else { break };
            (v, time, link) = (parent as usize, parent_time, rest);
            low = low.min(marks[v]);
        }
    }
    (count, marks)
}
