//! Coin-turning games, with a whole row as a mask of bits.

use nim::coins::{self, Game, MockTurtles, Ruler, TurningTurtles};
use nim::Outcome;
use rng::Rng;

const COINS: usize = 9;

fn members(mask: usize) -> Vec<usize> {
    (0..COINS).filter(|coin| mask >> coin & 1 == 1).collect()
}

fn agrees_with_search<G>(game: G, is_move: impl Fn(usize) -> bool)
where
    G: Game<Coin = usize>,
    G::Move: IntoIterator<Item = usize>,
{
    let moves: Vec<_> = (1..1 << COINS).filter(|&turned| is_move(turned)).collect();
    let mut numbers = Vec::new();
    for row in 0..1 << COINS {
        // The row falls exactly when the last coin that is turned is a head.
        let legal: Vec<_> = moves.iter().copied().filter(|turned| row ^ turned < row).collect();
        let number = grundy::mex(legal.iter().map(|turned| numbers[row ^ turned]));
        let heads = members(row);
        assert_eq!(game.sum(&heads), number as u64, "{heads:?}");
        assert_eq!(game.outcome(&heads), Outcome::win_if(number != 0));
        let left = game.winning_move(&heads).map(|coins| {
            let turned = coins.into_iter().map(|coin| 1 << coin).sum();
            assert!(legal.contains(&turned), "{heads:?}");
            numbers[row ^ turned]
        });
        assert_eq!(left, (number != 0).then_some(0), "{heads:?}");
        numbers.push(number);
    }
}

#[test]
fn named_games() {
    agrees_with_search(TurningTurtles, |turned| turned.count_ones() <= 2);
    agrees_with_search(MockTurtles, |turned| turned.count_ones() <= 3);
    agrees_with_search(Ruler, |turned| members(turned).windows(2).all(|w| w[0] + 1 == w[1]));
}

#[test]
fn random_rules() {
    let mut rng = Rng::new(3);
    for round in 1..12 {
        let allowed: Vec<_> = (0..1 << COINS).map(|_| rng.chance(1.0 / f64::from(round))).collect();
        let allowed = &allowed;
        let game = coins::from_rules(COINS, |coin| {
            (0..1 << coin).filter(move |others| allowed[1 << coin | others]).map(members)
        });
        agrees_with_search(&game, |turned| allowed[turned]);
    }
}

#[test]
fn moves_of_distant_coins() {
    let mut rng = Rng::new(4);
    for _ in 0..2000 {
        let coin = rng.range(0..usize::MAX / 2) | ((1 << rng.range(0..usize::BITS - 1)) - 1);
        let turtles: [&dyn Game<Coin = usize, Move = Vec<usize>>; 2] =
            [&TurningTurtles, &MockTurtles];
        for game in turtles {
            let number = game.number(coin);
            for target in [rng.range(0..number), number - 1] {
                let turned = game.move_to(coin, target).unwrap();
                assert_eq!(
                    (game.sum(&turned), turned.iter().max()),
                    (number ^ target, Some(&coin))
                );
            }
        }
        // Among 1..=n, the lowest bit 2^k occurs ⌊n / 2^k⌋ - ⌊n / 2^(k+1)⌋ times.
        let prefix =
            |n| (0..64).map(|k| (((n as u64 >> k) - (n as u64 >> k >> 1)) % 2) << k).sum::<u64>();
        let target = rng.range(0..Ruler.number(coin));
        let run = Ruler.move_to(coin, target).unwrap();
        assert_eq!((prefix(run.start) ^ prefix(coin), run.end), (target, coin + 1));
    }
}

#[test]
#[should_panic(expected = "nim: a head is listed twice")]
fn a_repeated_head_panics() {
    Ruler.outcome(&[3, 1, 3]);
}

#[test]
#[should_panic(expected = "nim: a move of the coin 0 lists 0")]
fn a_move_that_lists_its_own_coin_panics() {
    coins::from_rules(2, |coin| [[coin]]);
}

#[test]
#[should_panic(expected = "nim: the coin 2 is outside 0..2")]
fn a_coin_outside_the_rules_panics() {
    coins::from_rules(2, |coin| Some(0..coin)).number(2);
}
