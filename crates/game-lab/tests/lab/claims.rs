use game_lab::{check_rule, check_splitting_strategy, check_strategy, heaps, table, tuples};
use game_lab::{Parity, Plays};

#[test]
fn abc297_g_a_heap_is_worth_its_remainder_over_l() {
    for [l, r] in tuples([1..13, 1..25]).into_iter().filter(|[l, r]| l <= r) {
        let mut game = grundy::numbers(200, |n| (l..=r.min(n)).map(move |take| n - take));
        check_rule(0..200, |n| game.get(n), |n| n % (l + r) / l).unwrap();
    }
}

/// The Grundy numbers of Grundy's game, by the sparse-space method, which is exact for any mask.
fn grundys_game(len: usize) -> Vec<usize> {
    // Few heaps have a rare number, and only a split with one such part leaves a common number.
    let is_rare = |number: usize| (number >> 1).count_ones() % 2 == 0;
    let (mut numbers, mut rare_heaps) = (vec![0], Vec::<usize>::new());
    for n in 1..len {
        let mut seen = [false; 1024];
        for &part in rare_heaps.iter().filter(|&&part| 2 * part != n) {
            seen[numbers[part] ^ numbers[n - part]] = true;
        }
        let mut splits = (1..=(n - 1) / 2).map(|part| numbers[part] ^ numbers[n - part]);
        let mut mex = 0;
        loop {
            if seen[mex] {
                mex += 1;
            } else if let Some(number) = is_rare(mex).then(|| splits.next()).flatten() {
                seen[number] = true;
            } else {
                break;
            }
        }
        numbers.push(mex);
        rare_heaps.extend(is_rare(mex).then_some(n));
    }
    numbers
}

#[test]
fn cses_2207_the_last_lost_heap_seems_to_be_1222() {
    let unequal = |n: usize| (1..(n + 1) >> 1).map(move |small| [small, n - small]);
    let mut game = grundy::splitting(4000, unequal);
    assert_eq!(table(0..4000, |n| game.get(n)).last_loss().unwrap().unproved().position, 1222);
    let fast = grundys_game(4000);
    check_rule(0..4000, |n| game.get(n), |n| fast[n]).unwrap();
}

#[test]
#[ignore = "a million heaps take about a minute"]
fn cses_2207_no_larger_heap_within_the_constraints_is_lost() {
    let numbers = grundys_game(1_000_001);
    check_rule(1223..=1_000_000, |n| numbers[n] != 0, |_| true).unwrap();
}

#[test]
fn cses_2208_is_lost_when_every_heap_is_even() {
    let moves = |heaps: Vec<usize>| {
        (1..1usize << heaps.len()).filter_map(move |set| {
            let after = heaps.iter().enumerate().map(|(i, heap)| heap.checked_sub(set >> i & 1));
            after.collect::<Option<Vec<_>>>()
        })
    };
    let mut game = game_dp::impartial(game_dp::Hashed, moves);
    let guess = game_lab::parity(heaps(1..5, 0..7), |heaps| game.outcome(heaps)).unwrap();
    assert_eq!(guess.unproved(), Parity::AllEven);

    let make_even = |_, now: Vec<usize>| Some(now.iter().map(|heap| heap & !1).collect());
    check_strategy(vec![6, 2, 4, 8], Plays::Second, moves, make_even).unwrap();
}

#[test]
fn abc278_g_taking_the_middle_and_mirroring_wins() {
    for [l, r, n] in tuples([1..14, 1..14, 1..14]).into_iter().filter(|[l, r, n]| l <= r && r <= n)
    {
        let run = |first: usize, len: usize| ((1u32 << len) - 1) << first;
        let moves = |cards: u32| {
            let runs = (l..=r).flat_map(|len| (0..=n - len).map(move |first| run(first, len)));
            runs.filter(move |taken| taken & !cards == 0).map(move |taken| cards ^ taken)
        };
        let mirror = |before: u32, now: u32| Some(now ^ (before ^ now).reverse_bits() >> (32 - n));
        let middle = l + (n - l) % 2;
        let opening = Plays::First(run(0, n) ^ run((n - middle) / 2, middle));
        assert_eq!(check_strategy(run(0, n), opening, moves, mirror).is_ok(), middle <= r);
    }
}

#[test]
fn abc278_g_grundy_numbers_win_when_the_length_is_fixed() {
    for [l, n] in tuples([1..6, 1..20]) {
        let moves = |len: usize| (l..=len).map(move |end| [end - l, len - end]);
        let mut game = grundy::splitting(n + 1, moves);
        let side = game.move_to(n, 0).map_or(Plays::Second, |parts| Plays::First((n, parts)));
        let best =
            |rows: &[usize], _| game.winning_move(rows.to_vec()).map(|(i, to)| (rows[i], to));
        check_splitting_strategy([n], side, moves, best).unwrap();
    }
}
