//! Tables, periods and moves against a plain quadratic table read straight from the digits.

use octal::{Game, Outcome};
use rng::Rng;

fn digits(code: &str) -> Vec<u8> {
    code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

fn is_legal(code: &str, heap: u64, [smaller, larger]: [u64; 2]) -> bool {
    let bit = 1 << (u8::from(smaller > 0) + u8::from(larger > 0));
    let digit = digits(code).get((heap - smaller - larger) as usize).copied();
    smaller <= larger && digit.is_some_and(|digit| digit & bit != 0)
}

fn plain_table(code: &str, len: usize) -> Vec<usize> {
    let digits = digits(code);
    let mut numbers: Vec<usize> = Vec::new();
    let mut marked_by = vec![usize::MAX; 1 << 13];
    for heap in 0..len {
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                marked_by[numbers[rest]] = heap;
            }
            if digit & 4 != 0 {
                for part in 1..rest / 2 + 1 {
                    marked_by[numbers[part] ^ numbers[rest - part]] = heap;
                }
            }
        }
        numbers.push(marked_by.iter().position(|&marker| marker != heap).unwrap());
    }
    numbers
}

fn three_digit_codes(first: u8) -> impl Iterator<Item = String> {
    (0..512).map(move |digits| format!("{first}.{digits:03o}"))
}

fn random_code(rng: &mut Rng, most_digits: usize) -> String {
    let len = rng.range(0..=most_digits);
    format!("{}.{}", rng.pick(&[0, 0, 4]), rng.string(len, "01234567"))
}

/// Whether a period was proved. It must then be true, the least, and proved at the bound exactly.
fn check_proof(code: &str, limit: usize) -> bool {
    let game = Game::new(code);
    let Some(proved) = game.prove_period(limit) else { return false };
    let (preperiod, period, len) = (proved.preperiod(), proved.period(), proved.proof_len());
    let plain = plain_table(code, 4 * len);
    assert!((0..4 * len).all(|heap| proved.get(heap as u64) == plain[heap]), "{code}");
    let holds = |from: usize, shift: usize| {
        plain[from + shift..].iter().eq(plain[from..].iter().take(4 * len - from - shift))
    };
    assert!(preperiod == 0 || !holds(preperiod - 1, period), "{code}");
    assert!((1..period).all(|shorter| !holds(preperiod, shorter)), "{code}");
    let most_taken = digits(code).iter().rposition(|&digit| digit != 0).unwrap_or(0);
    assert_eq!(len, 2 * preperiod.max(1) + 2 * period + most_taken, "{code}");
    assert!(len <= limit && game.prove_period(len).is_some(), "{code}");
    assert!(game.prove_period(len - 1).is_none(), "{code}");
    true
}

fn check_three_digit_proofs(limit: usize) {
    for first in [0, 4] {
        let proved = three_digit_codes(first).filter(|code| check_proof(code, limit)).count();
        println!("{first}.xyz: {proved} periods proved within {limit} heaps");
        assert!(proved > 100);
    }
}

#[test]
fn no_three_digit_code_gets_a_false_period() {
    check_three_digit_proofs(600);
}

#[test]
#[ignore = "checks against quadratic tables of up to 60,000 heaps"]
fn no_three_digit_code_gets_a_false_long_period() {
    check_three_digit_proofs(15_000);
}

#[test]
fn no_longer_code_gets_a_false_period() {
    let mut rng = Rng::new(1);
    assert!((0..300).filter(|_| check_proof(&random_code(&mut rng, 7), 300)).count() > 50);
}

#[test]
fn games_that_agree_for_long_get_no_period() {
    let [a, b] = ["0.161", "0.36"].map(|code| {
        assert!(Game::new(code).prove_period(20_000).is_none(), "{code}");
        let numbers = Game::new(code).numbers(2000);
        assert_eq!(numbers, plain_table(code, 2000), "{code}");
        numbers
    });
    assert_eq!(a.iter().zip(&b).position(|(a, b)| a != b), Some(519));
}

#[test]
fn tables_match_the_plain_table() {
    let mut rng = Rng::new(2);
    let codes = three_digit_codes(0).chain((0..100).map(|_| random_code(&mut rng, 9)));
    for code in codes {
        assert_eq!(Game::new(&code).numbers(400), plain_table(&code, 400), "{code}");
    }
}

#[test]
fn long_tables_match_with_and_without_a_sparse_space() {
    for code in ["0.16", "0.56", "0.104", "0.106", "0.054", "0.6", "0.007", "4.064", "0.354"] {
        assert_eq!(Game::new(code).numbers(5000), plain_table(code, 5000), "{code}");
    }
}

#[test]
fn numbers_may_outgrow_a_byte() {
    for code in [format!("0.{}", "7".repeat(150)), format!("4.{}", "3".repeat(300))] {
        let plain = plain_table(&code, 800);
        assert!(plain.iter().any(|&number| number > 255));
        assert_eq!(Game::new(&code).numbers(800), plain);
    }
}

#[test]
#[ignore = "computes 1,024 quadratic tables"]
fn long_three_digit_tables_match_the_plain_table() {
    for code in three_digit_codes(0).chain(three_digit_codes(4)) {
        assert_eq!(Game::new(&code).numbers(4500), plain_table(&code, 4500), "{code}");
    }
}

#[test]
fn the_moves_are_the_legal_ones_and_serve_grundy() {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let code = random_code(&mut rng, 5);
        let game = Game::new(&code);
        for heap in 0..12 {
            let mut moves: Vec<_> = game.moves(heap).collect();
            moves.sort_unstable();
            let legal = (0..=heap)
                .flat_map(|a| (0..=heap - a).map(move |b| [a, b]))
                .filter(|parts| is_legal(&code, heap as u64, parts.map(|part| part as u64)));
            assert_eq!(moves, legal.collect::<Vec<_>>(), "{code}");
        }
        let mut solver = grundy::splitting(40, |heap| game.moves(heap));
        assert!((0..40).map(|heap| solver.get(heap)).eq(game.numbers(40)), "{code}");
    }
}

#[test]
fn move_to_finds_the_first_of_all_moves() {
    for code in three_digit_codes(0).step_by(5).chain(three_digit_codes(4).step_by(7)) {
        let game = Game::new(&code);
        let Some(proved) = game.prove_period(200) else { continue };
        for heap in (0..20).chain(400..410) {
            for target in 0..8 {
                let mut moves = game.moves(heap).map(|parts| parts.map(|part| part as u64));
                let first = moves.find(|&parts| proved.sum(parts) == target);
                assert_eq!(proved.move_to(heap as u64, target), first, "{code}");
            }
        }
    }
}

#[test]
fn a_winning_move_in_huge_heaps_is_legal_and_leaves_a_loss() {
    let mut rng = Rng::new(4);
    for code in ["0.77", "0.137", "0.156", "0.3033", "4.0", "4.3", "0.4", "0.1"] {
        let proved = Game::new(code).prove_period(10_000).unwrap();
        for _ in 0..300 {
            let (len, most) = (rng.range(0..5), rng.pick(&[9, 10u64.pow(18), u64::MAX]));
            let mut heaps = rng.vec(len, most - 9..=most);
            let winning_move = proved.winning_move(heaps.clone());
            assert_eq!(proved.outcome(heaps.clone()), Outcome::win_if(winning_move.is_some()));
            if let Some((index, parts)) = winning_move {
                assert!(is_legal(code, heaps.swap_remove(index), parts), "{code}");
                assert_eq!(proved.outcome(heaps.into_iter().chain(parts)), Outcome::Lose);
            }
        }
    }
}

#[test]
fn subtraction_games_match_grundy() {
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        let len = rng.range(0..5);
        let amounts = rng.vec(len, 1..20usize);
        let proved = Game::subtraction(amounts.clone()).prove_period(usize::MAX).unwrap();
        let end = 4 * proved.proof_len();
        let moves = |heap: usize| amounts.iter().filter_map(move |&k| heap.checked_sub(k));
        let mut solver = grundy::numbers(end, moves);
        assert!((0..end).all(|heap| solver.get(heap) == proved.get(heap as u64)), "{amounts:?}");
    }
}

#[test]
fn a_huge_amount_costs_nothing_and_allows_no_proof() {
    let game = Game::subtraction([1, usize::MAX]);
    assert_eq!(game.numbers(4), [0, 1, 0, 1]);
    assert!(game.prove_period(usize::MAX).is_none());
}

#[test]
fn spellings_of_a_code_are_one_game() {
    assert_eq!(Game::new(".77"), Game::new("0.7700"));
    assert_eq!(Game::new("4."), Game::new("4.0"));
    assert!(Game::new("0.").numbers(0).is_empty());
}

#[test]
fn malformed_codes_are_refused() {
    for code in ["", ".", "77", "0.78", "1.7", "44.7", "0.7.7", " 0.7", "0.７"] {
        let panic = std::panic::catch_unwind(|| Game::new(code)).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().starts_with("octal: "));
    }
}

#[test]
#[should_panic(expected = "octal: a move must take at least one stone")]
fn taking_nothing_is_refused() {
    Game::subtraction([2, 0]);
}
