//! Tests a strategy against the rules.

use std::hash::Hash;

use super::search::search;
use super::{LosingLine, Plays};

/// Plays `strategy` against every reply, in a game whose `moves` are as for `game_dp::impartial`
/// and `grundy::numbers`: who cannot move loses. For misère play, leave out the moves that end the
/// game.
///
/// `strategy` is given the positions before and after the opponent's move, and returns the position
/// after its own. It is asked only where there is a move, and must depend on its arguments alone,
/// because a position is explored once however it is reached.
///
/// If it always wins, returns the number of positions that the opponent met. Each reply costs two
/// listings of the moves.
///
/// # Panics
///
/// If the strategy never loses, but play can return to a position.
///
/// ```
/// use game_lab::{check_strategy, Plays};
/// // Two heaps of Nim: do to one heap what the opponent did to the other.
/// let moves = |[a, b]: [u32; 2]| (0..a).map(move |a| [a, b]).chain((0..b).map(move |b| [a, b]));
/// let mirror = |_, [a, b]: [u32; 2]| Some([a.min(b); 2]);
/// assert_eq!(check_strategy([5, 9], Plays::First([5, 5]), moves, mirror), Ok(6));
///
/// let line = check_strategy([1, 2], Plays::Second, moves, mirror).unwrap_err();
/// assert_eq!(line.to_string(), "[1, 2] -> [1, 1]: the strategy makes the illegal move [1, 1]");
/// ```
#[track_caller]
pub fn check_strategy<P, M>(
    start: P,
    side: Plays<P>,
    moves: impl Fn(P) -> M,
    mut strategy: impl FnMut(P, P) -> Option<P>,
) -> Result<usize, LosingLine<P>>
where
    P: Hash + Eq + Clone,
    M: IntoIterator<Item = P>,
{
    search(
        start,
        side,
        |from| moves(from.clone()).into_iter().map(|next| (next.clone(), next)).collect(),
        |from, chosen| moves(from.clone()).into_iter().find(|next| next == chosen),
        |before, now, _| strategy(before.clone(), now),
    )
}

/// As [`check_strategy`], for a sum of games whose `moves` are as for `grundy::splitting`.
///
/// A position is the sorted list of the games that still have a move. A move is a pair: a game, and
/// the parts that it leaves, in any order. `strategy` is given the position that it faces and the
/// opponent's last move, so mirroring is `|_, theirs| Some(theirs)`.
///
/// ```
/// use game_lab::{check_splitting_strategy, Plays};
/// // Kayles: knock down the middle pin, and then mirror.
/// let kayles = |n: usize| {
///     (1..=n.min(2)).flat_map(move |pins| (0..=n - pins).map(move |left| [left, n - pins - left]))
/// };
/// let opening = Plays::First((11, [5, 5]));
/// check_splitting_strategy([11], opening, kayles, |_, theirs| Some(theirs)).unwrap();
/// ```
#[track_caller]
#[allow(clippy::type_complexity)]
pub fn check_splitting_strategy<P, N, M>(
    start: impl IntoIterator<Item = P>,
    side: Plays<(P, N)>,
    moves: impl Fn(P) -> M,
    mut strategy: impl FnMut(&[P], (P, N)) -> Option<(P, N)>,
) -> Result<usize, LosingLine<Vec<P>, (P, N)>>
where
    P: Hash + Ord + Clone,
    N: IntoIterator<Item = P> + Clone,
    M: IntoIterator<Item = N>,
{
    let is_live = |game: &P| moves(game.clone()).into_iter().next().is_some();
    let after = |games: &[P], index: usize, parts: N| {
        let others = games[..index].iter().chain(&games[index + 1..]).cloned();
        sorted(others.chain(parts.into_iter().filter(is_live)))
    };
    let options = |games: &Vec<P>| {
        let mut options = Vec::new();
        for index in (0..games.len()).filter(|&i| i == 0 || games[i - 1] != games[i]) {
            for parts in moves(games[index].clone()) {
                options.push(((games[index].clone(), parts.clone()), after(games, index, parts)));
            }
        }
        options
    };
    let play = |games: &Vec<P>, (game, parts): &(P, N)| {
        let (index, wanted) = (games.binary_search(game).ok()?, sorted(parts.clone()));
        let is_legal = moves(game.clone()).into_iter().any(|parts| sorted(parts) == wanted);
        is_legal.then(|| after(games, index, parts.clone()))
    };
    let start = sorted(start.into_iter().filter(is_live));
    search(start, side, options, play, |_, theirs, now| strategy(now, theirs))
}

fn sorted<P: Ord>(games: impl IntoIterator<Item = P>) -> Vec<P> {
    let mut games: Vec<_> = games.into_iter().collect();
    games.sort_unstable();
    games
}
