//! Maximum matchings of bipartite graphs, by Hopcroft and Karp.

/// The neighbours of each vertex.
type Graph = [Vec<usize>];

/// Each vertex's partner in a maximum matching. Panics if the undirected `graph` is not bipartite.
#[track_caller]
pub(super) fn maximum(graph: &Graph) -> Vec<Option<usize>> {
    let mut partners = vec![None; graph.len()];
    let mut free = one_side(graph);
    loop {
        let mut depths = alternating_depths(graph, &partners, &free);
        let before = free.len();
        free.retain(|&root| !augment(graph, &mut partners, &mut depths, root));
        if free.len() == before {
            return partners;
        }
    }
}

/// For each vertex, the fewest matched edges on an alternating path of even length from `free`.
pub(super) fn alternating_depths(
    graph: &Graph,
    partners: &[Option<usize>],
    free: &[usize],
) -> Vec<Option<u32>> {
    let mut depths = vec![None; graph.len()];
    free.iter().for_each(|&v| depths[v] = Some(0));
    let (mut queue, mut done) = (free.to_vec(), 0);
    while let Some(&v) = queue.get(done) {
        done += 1;
        for next in graph[v].iter().filter_map(|&across| partners[across]) {
            if depths[next].is_none() {
                depths[next] = depths[v].map(|depth| depth + 1);
                queue.push(next);
            }
        }
    }
    depths
}

/// Matches `root` along a path of rising depths, if there is one. A visit clears a vertex's depth,
/// so that all the searches of a phase see each edge once.
fn augment(
    graph: &Graph,
    partners: &mut [Option<usize>],
    depths: &mut [Option<u32>],
    root: usize,
) -> bool {
    let mut path = vec![(root, graph[root].iter())];
    while let Some((_, untried)) = path.last_mut() {
        let Some(mut across) = untried.next().copied() else {
            path.pop();
            continue;
        };
        let Some(next) = partners[across] else {
            for &(v, _) in path.iter().rev() {
                partners[across] = Some(v);
                // Only the root, which comes last, had no partner.
                across = partners[v].replace(across).unwrap_or(across);
            }
            return true;
        };
        if depths[next] == Some(path.len() as u32) {
            depths[next] = None;
            path.push((next, graph[next].iter()));
        }
    }
    false
}

/// Vertices among which every edge has exactly one end.
#[track_caller]
fn one_side(graph: &Graph) -> Vec<usize> {
    let n = graph.len();
    let (mut sides, mut stack) = (vec![None; n], Vec::new());
    for root in 0..n {
        if sides[root].is_none() {
            sides[root] = Some(true);
            stack.push((root, true));
        }
        while let Some((u, side)) = stack.pop() {
            for &v in &graph[u] {
                match sides[v].replace(!side) {
                    None => stack.push((v, !side)),
                    Some(old) => {
                        assert!(old != side, "nim: the edge ({u}, {v}) is on an odd cycle")
                    }
                }
            }
        }
    }
    (0..n).filter(|&v| sides[v] == Some(true) && !graph[v].is_empty()).collect()
}
