//! The closed forms against a search of every small position.

use std::collections::HashMap;

use nim::{Outcome, Take};

type Piles = Vec<u8>;

fn after(piles: &[u8], Take { pile, stones }: Take<u8>) -> Piles {
    assert!((1..=piles[pile]).contains(&stones), "{stones} from pile {pile} of {piles:?}");
    let mut piles = piles.to_vec();
    piles[pile] -= stones;
    piles
}

fn agrees_with_search(
    empty_wins: bool,
    outcome: fn(&[u8]) -> Outcome,
    winning_move: fn(&[u8]) -> Option<Take<u8>>,
) {
    let mut wins = HashMap::<Piles, bool>::new();
    for len in 0..=4 {
        // A move lowers the code, so its result is known by then.
        for code in 0..9u32.pow(len) {
            let piles: Piles = (0..len).map(|i| (code / 9u32.pow(i) % 9) as u8).collect();
            let mut moves = (0..piles.len())
                .flat_map(|pile| (1..=piles[pile]).map(move |stones| Take { pile, stones }));
            let can_win = moves.any(|take| !wins[&after(&piles, take)]);
            let expected = can_win || code == 0 && empty_wins;
            assert_eq!(outcome(&piles), Outcome::win_if(expected), "{piles:?}");
            let opponent_wins = winning_move(&piles).map(|take| wins[&after(&piles, take)]);
            assert_eq!(opponent_wins, can_win.then_some(false), "{piles:?}");
            wins.insert(piles, expected);
        }
    }
}

#[test]
fn ordinary() {
    agrees_with_search(false, nim::outcome, nim::winning_move);
}

#[test]
fn misere() {
    agrees_with_search(true, nim::misere_outcome, nim::misere_winning_move);
}

#[test]
fn the_largest_piles() {
    assert_eq!(nim::winning_move(&[1, u128::MAX]), Some(Take { pile: 1, stones: u128::MAX - 1 }));
    assert_eq!(nim::misere_winning_move(&[i64::MAX, 1]), Some(Take { pile: 0, stones: i64::MAX }));
}

#[test]
#[should_panic(expected = "nim: pile 1 is negative")]
fn a_negative_pile_panics() {
    nim::misere_outcome(&[1, -1]);
}
