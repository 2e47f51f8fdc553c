//! Tarjan's one-pass search, on a stack of its own.

use graph::Graph;

const UNSEEN: u32 = 0;
/// Above every height, so that an arc into a finished component lowers nothing.
const FINISHED: u32 = u32::MAX;

/// Calls `found` with the vertices of each component, in reverse topological order.
pub fn sinks_first(graph: &Graph, mut found: impl FnMut(&[u32])) {
    // `open` holds the vertices that are seen and in no component yet. A vertex's height is its
    // place there, from 1, and its `low` is the least height that it is known to reach.
    let mut heights = vec![UNSEEN; graph.vertex_count()];
    let (mut open, mut path) = (Vec::new(), Vec::new());
    for root in 0..graph.vertex_count() {
        if heights[root] != UNSEEN {
            continue;
        }
        open.push(root as u32);
        heights[root] = 1;
        let (mut height, mut low, mut untried) = (1, 1, graph.neighbours(root));
        loop {
            while let Some(v) = untried.next() {
                if heights[v] == UNSEEN {
                    path.push((height, low, untried));
                    open.push(v as u32);
                    heights[v] = open.len() as u32;
                    (height, low, untried) = (heights[v], heights[v], graph.neighbours(v));
                } else {
                    low = low.min(heights[v]);
                }
            }
            if low == height {
                let below = height as usize - 1;
                open[below..].iter().for_each(|&v| heights[v as usize] = FINISHED);
                found(&open[below..]);
                open.truncate(below);
            }
            let Some((parent_height, parent_low, rest)) = path.pop() else { break };
            (height, low, untried) = (parent_height, parent_low.min(low), rest);
        }
    }
}
