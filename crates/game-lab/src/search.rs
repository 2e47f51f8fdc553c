//! Plays a strategy against every reply, breadth first.

use std::fmt;
use std::hash::Hash;

use fasthash::FastMap;

/// The side that a strategy takes.
///
/// ```
/// use game_lab::{check_strategy, Plays};
/// let moves = |n: u32| n.checked_sub(1);
/// assert!(check_strategy(5, Plays::First(4), moves, |_, now| moves(now)).is_ok());
/// assert!(check_strategy(5, Plays::Second, moves, |_, now| moves(now)).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plays<M> {
    /// It opens with this move, and then answers the opponent.
    First(M),
    /// It answers from the start.
    Second,
}

/// A shortest game that a strategy loses. `P` is a position, and `M` a move.
///
/// ```
/// use game_lab::{check_strategy, Fault, Plays};
/// let line = check_strategy(3, Plays::Second, |n| 0..n, |_, now| Some(now - 1)).unwrap_err();
/// assert_eq!((line.positions, line.fault), (vec![3, 0], Fault::NoMove));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingLine<P, M = P> {
    /// The start, and the position after each move. In the last, it is the strategy's turn.
    pub positions: Vec<P>,
    /// What goes wrong there.
    pub fault: Fault<M>,
}

/// How a [`LosingLine`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault<M> {
    /// The rules leave the strategy no move.
    NoMove,
    /// There is a move, but the strategy returns `None`.
    GivesUp,
    /// The strategy names this move, which the rules do not allow.
    Illegal(M),
}

impl<P: fmt::Debug, M: fmt::Debug> fmt::Display for LosingLine<P, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> = self.positions.iter().map(|position| format!("{position:?}")).collect();
        write!(f, "{}: the strategy ", steps.join(" -> "))?;
        match &self.fault {
            Fault::NoMove => f.write_str("has no move"),
            Fault::GivesUp => f.write_str("gives up"),
            Fault::Illegal(play) => write!(f, "makes the illegal move {play:?}"),
        }
    }
}

impl<P: fmt::Debug, M: fmt::Debug> std::error::Error for LosingLine<P, M> {}

/// A position with the opponent to move.
struct Node<P> {
    position: P,
    /// The node from which it was first reached, and the position between the two.
    parent: Option<(usize, P)>,
    children: Vec<usize>,
}

/// `options` lists the moves with the positions after them, `play` gives the position after a move
/// if that is legal, and `answer` is given a position, the opponent's move from it, and the result.
#[track_caller]
pub(super) fn search<P: Hash + Eq + Clone, M>(
    start: P,
    side: Plays<M>,
    options: impl Fn(&P) -> Vec<(M, P)>,
    play: impl Fn(&P, &M) -> Option<P>,
    mut answer: impl FnMut(&P, M, &P) -> Option<M>,
) -> Result<usize, LosingLine<P, M>> {
    let can_move = |now: &P| if options(now).is_empty() { Err(Fault::NoMove) } else { Ok(()) };
    let make = |now: &P, chosen: Option<M>| {
        let chosen = chosen.ok_or(Fault::GivesUp)?;
        play(now, &chosen).ok_or(Fault::Illegal(chosen))
    };
    let (opening, root) = match side {
        Plays::Second => (None, start),
        Plays::First(first) => {
            let played = can_move(&start).and_then(|()| make(&start, Some(first)));
            let root =
                played.map_err(|fault| LosingLine { positions: vec![start.clone()], fault })?;
            (Some(start), root)
        }
    };

    let mut indices = FastMap::default();
    indices.insert(root.clone(), 0);
    let mut nodes = vec![Node { position: root, parent: None, children: Vec::new() }];
    let mut current = 0;
    while current < nodes.len() {
        let before = nodes[current].position.clone();
        for (theirs, now) in options(&before) {
            let played = can_move(&now).and_then(|()| make(&now, answer(&before, theirs, &now)));
            let position = played.map_err(|fault| {
                let line = opening.iter().cloned().chain(line_to(&nodes, current));
                LosingLine { positions: line.chain([now.clone()]).collect(), fault }
            })?;
            let child = *indices.entry(position.clone()).or_insert(nodes.len());
            if child == nodes.len() {
                nodes.push(Node { position, parent: Some((current, now)), children: Vec::new() });
            }
            nodes[current].children.push(child);
        }
        current += 1;
    }
    assert!(always_ends(&nodes), "game-lab: play can return to a position");
    Ok(nodes.len())
}

fn line_to<P: Clone>(nodes: &[Node<P>], mut index: usize) -> Vec<P> {
    let mut line = vec![nodes[index].position.clone()];
    while let Some((parent, between)) = &nodes[index].parent {
        index = *parent;
        line.extend([between.clone(), nodes[index].position.clone()]);
    }
    line.reverse();
    line
}

/// Whether there is no cycle. A strategy that is never stuck wins only if play ends.
fn always_ends<P>(nodes: &[Node<P>]) -> bool {
    let mut entering = vec![0usize; nodes.len()];
    for &child in nodes.iter().flat_map(|node| &node.children) {
        entering[child] += 1;
    }
    let mut free: Vec<_> = (0..nodes.len()).filter(|&index| entering[index] == 0).collect();
    while let Some(index) = free.pop() {
        for &child in &nodes[index].children {
            entering[child] -= 1;
            if entering[child] == 0 {
                free.push(child);
            }
        }
    }
    entering.iter().all(|&count| count == 0)
}
