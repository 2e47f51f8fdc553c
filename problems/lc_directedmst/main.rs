//! Library Checker, Directed MST: take the cheapest edge into each vertex, and contract each cycle.

use dsu::Dsu;
use fastio::{Input, Output};
use meldable_heap::SkewHeap;

fn main() {
    let mut input = Input::stdin();
    let (n, m, root) = input.read();
    let edges: Vec<(usize, usize, i64)> = input.vec(m);
    let mut incoming = Dsu::with_values(vec![SkewHeap::new(); n]);
    for (edge, &(_, to, weight)) in edges.iter().enumerate() {
        incoming.value_mut(to).push((weight, edge));
    }

    let mut connected = Dsu::new(n);
    let (mut total, mut taken) = (0, Vec::new());
    // The edge taken into each vertex alone, and into each contracted group, by its leader.
    let (mut first_entry, mut entry) = (vec![None; n], vec![0; n]);
    // For an edge on a cycle, the edge taken into that cycle.
    let mut outer = vec![None; m];
    for v in (0..n).filter(|&v| v != root) {
        let mut cycle = Vec::new();
        while let Some((cost, edge)) = incoming.value_mut(v).pop_min() {
            let mut from = edges[edge].0;
            if incoming.same(from, v) {
                continue;
            }
            // Any other edge into the group would replace this one, so it costs the difference.
            incoming.value_mut(v).add_to_all(-cost);
            total += cost;
            taken.push(edge);
            first_entry[v].get_or_insert(edge);
            entry[incoming.leader(v)] = edge;
            cycle.drain(..).for_each(|inner: usize| outer[inner] = Some(edge));
            if connected.merge(from, v) {
                break;
            }
            cycle.push(edge);
            while !incoming.same(from, v) {
                let previous = entry[incoming.leader(from)];
                cycle.push(previous);
                incoming.merge_with(v, from, SkewHeap::meld);
                from = edges[previous].0;
            }
        }
    }

    // Outermost first, an edge that stays replaces the earlier entries of the groups around its end.
    let (mut parents, mut replaced) = (vec![root; n], vec![false; m]);
    for &edge in taken.iter().rev() {
        if !replaced[edge] {
            let (from, to, _) = edges[edge];
            parents[to] = from;
            let entries = std::iter::successors(first_entry[to], |&inner| outer[inner]);
            entries.take_while(|&inner| inner != edge).for_each(|inner| replaced[inner] = true);
        }
    }
    let mut out = Output::stdout();
    out.line(total);
    out.words(parents);
}
