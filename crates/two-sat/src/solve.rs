//! Satisfies the easy clauses outright, and the rest by the components of their implications.

use scc::Components;

use super::{Code, Contradiction};

pub fn assignment(n: usize, mut clauses: Vec<(Code, Code)>) -> Result<Vec<bool>, Contradiction> {
    let mut last_seen = vec![0; 2 * n];
    let rounds = drop_pure_clauses(&mut last_seen, &mut clauses);
    // Of a variable's two literals, the one that was still in a clause in a later round was pure.
    let mut values = Vec::from_iter(last_seen.chunks_exact(2).map(|seen| seen[1] > seen[0]));

    let undecided = (0..n).filter(|&variable| last_seen[2 * variable..][..2] == [rounds; 2]);
    let (mut count, mut renumbered) = (0, vec![0; n]);
    undecided.clone().for_each(|variable| (renumbered[variable], count) = (count, count + 1));
    let vertex = |code: Code| (2 * renumbered[code as usize / 2] + code % 2) as usize;
    let clauses = clauses.into_iter().map(|(a, b)| (vertex(a), vertex(b)));
    let implications = clauses.flat_map(|(a, b)| [(a ^ 1, b), (b ^ 1, a)]);
    let components = Components::from_edges(2 * count as usize, implications);
    for (index, variable) in undecided.enumerate() {
        let (if_false, if_true) = (components.of(2 * index), components.of(2 * index + 1));
        if if_false == if_true {
            return Err(Contradiction { variable });
        }
        // Choose the literal that is later in topological order: it cannot imply the other.
        values[variable] = if_true > if_false;
    }
    Ok(values)
}

/// A literal is pure if no clause has its negation. Making it true costs nothing, and the clauses
/// that this satisfies can go, which makes more literals pure. The sweeps have no branch to
/// mispredict, and spare a sparse formula most of its graph.
///
/// Notes the last round that began with each literal in a clause, and returns the number of rounds.
/// All but the last remove at least an eighth of the clauses, so the time is linear.
fn drop_pure_clauses(last_seen: &mut [u8], clauses: &mut Vec<(Code, Code)>) -> u8 {
    for round in 1..=u8::MAX {
        for &(a, b) in clauses.iter() {
            last_seen[a as usize] = round;
            last_seen[b as usize] = round;
        }
        let is_opposed = |code: Code| last_seen[code as usize ^ 1] == round;
        let (all, mut kept) = (clauses.as_mut_slice(), 0);
        for index in 0..all.len() {
            let (a, b) = all[index];
            all[kept] = (a, b);
            kept += usize::from(is_opposed(a) & is_opposed(b));
        }
        let is_slowing = all.len() - kept <= all.len() / 8;
        clauses.truncate(kept);
        if is_slowing {
            return round;
        }
    }
    u8::MAX
}
