//! Both multipliers against the definition, and products of games against exhaustive search.

use rng::Rng;

use super::coins::{self, Game, MockTurtles, Ruler, TurningTurtles};
use super::polynomial::Multiplier;
use super::{inverse, pow, product, sqrt, Field, Tartan};

fn both_fields() -> [Field; 2] {
    [Multiplier::default(), Multiplier::fastest()].map(Field::new)
}

/// The product of numbers of `bits` bits, from F² = F + F / 2 for each F = 2^(2^k).
fn by_halves(a: u64, b: u64, bits: u32) -> u64 {
    if a.min(b) <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let times = |x, y| by_halves(x, y, half);
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> half, x % (1 << half)));
    let low = times(a0, b0);
    ((times(a0 ^ a1, b0 ^ b1) ^ low) << half) ^ low ^ times(times(a1, b1), 1 << (half - 1))
}

/// A number of any length, with few, some or most of its bits set.
fn varied(rng: &mut Rng) -> u64 {
    let [x, y, z] = [(); 3].map(|()| rng.bits());
    rng.pick(&[x, x & y & z, x | y | z, 1 << 63, u64::MAX]) >> rng.range(0..64)
}

#[test]
fn a_product_is_the_least_excluded_number() {
    for field in both_fields() {
        for (a, b) in (0..24).flat_map(|a| (0..24).map(move |b| (a, b))) {
            let corners = |x, y| field.product(x, b) ^ field.product(a, y) ^ field.product(x, y);
            let options: Vec<_> = (0..a * b).map(|i| corners(i / b, i % b)).collect();
            assert_eq!(Some(field.product(a, b)), (0..).find(|n| !options.contains(n)));
        }
    }
}

#[test]
fn large_products() {
    let (fields, mut rng) = (both_fields(), Rng::new(1));
    let mut pairs: Vec<_> = (0..64 * 64).map(|i| (1 << (i / 64), 1 << (i % 64))).collect();
    pairs.extend((0..1000).flat_map(|_| [(rng.bits(), rng.bits()), (varied(&mut rng), u64::MAX)]));
    for (a, b) in pairs {
        let expected = by_halves(a, b, 64);
        assert!(fields.iter().all(|field| field.product(a, b) == expected), "{a} {b}");
    }
}

#[test]
fn the_multipliers_agree_where_carries_are_longest() {
    let mut rng = Rng::new(2);
    for _ in 0..5000 {
        let (a, b) = (!varied(&mut rng), !varied(&mut rng));
        assert_eq!(Multiplier::default().product(a, b), Multiplier::fastest().product(a, b));
    }
}

#[test]
fn powers_inverses_and_roots() {
    let (fields, mut rng) = (both_fields(), Rng::new(3));
    for a in (0..20).chain((0..300).map(|_| varied(&mut rng))) {
        assert_eq!(inverse(a).map(|b| product(a, b)), (a != 0).then_some(1));
        assert_eq!(sqrt(product(a, a)), a);
        assert_eq!(pow(a, u64::MAX), u64::from(a != 0));
        let mut expected = 1;
        for exponent in 0..20 {
            assert!(fields.iter().all(|field| field.pow(a, exponent) == expected));
            expected = product(expected, a);
        }
    }
}

#[test]
fn a_grid_against_search() {
    const HEIGHT: usize = 3;
    const WIDTH: usize = 4;
    let members = |mask: usize| (0..HEIGHT * WIDTH).filter(move |i| (mask >> i) & 1 == 1);
    let crossings = |rows: &[usize], columns: &[usize]| -> usize {
        rows.iter()
            .flat_map(|row| columns.iter().map(move |column| 1 << (row * WIDTH + column)))
            .sum()
    };
    let mut moves = Vec::new();
    for rows in (1..1 << HEIGHT).map(|mask| Vec::from_iter(members(mask))) {
        for (start, end) in (1..=WIDTH).flat_map(|end| (0..end).map(move |start| (start, end))) {
            moves.push(crossings(&rows, &Vec::from_iter(start..end)));
        }
    }
    let (game, mut wins) = (Tartan(MockTurtles, Ruler), Vec::<bool>::new());
    for grid in 0..1 << (HEIGHT * WIDTH) {
        let is_good = |turned: usize| grid ^ turned < grid && !wins[grid ^ turned];
        let expected = moves.iter().copied().any(is_good);
        let heads: Vec<_> = members(grid).map(|i| (i / WIDTH, i % WIDTH)).collect();
        assert_eq!(game.outcome(&heads).is_win(), expected, "{heads:?}");
        let turned =
            game.winning_move(&heads).map(|(rows, run)| crossings(&rows, &Vec::from_iter(run)));
        let verdict = turned.map(|turned| moves.contains(&turned) && is_good(turned));
        assert_eq!(verdict, expected.then_some(true), "{heads:?}");
        wins.push(expected);
    }
}

/// Turn exactly two coins, in a row so long that every number occurs. A move names the earlier one.
struct Twins;

impl Game for Twins {
    type Coin = u64;
    type Move = u64;

    fn number(&self, coin: u64) -> u64 {
        coin
    }

    fn move_to(&self, coin: u64, target: u64) -> Option<u64> {
        (target < coin).then_some(target)
    }
}

#[test]
fn every_lower_number_has_a_move() {
    let check = |a, b, target| {
        let corners = |(x, y)| product(x, b) ^ product(a, y) ^ product(x, y);
        let reached = Tartan(Twins, Twins).move_to((a, b), target).map(corners);
        assert_eq!(reached, (target < product(a, b)).then_some(target), "{a} {b} {target}");
    };
    for (a, b) in (0..20).flat_map(|a| (0..20).map(move |b| (a, b))) {
        (0..product(a, b) + 2).for_each(|target| check(a, b, target));
    }
    let mut rng = Rng::new(4);
    for _ in 0..10_000 {
        let (a, b) = (varied(&mut rng), varied(&mut rng));
        check(a, b, product(a, b) ^ varied(&mut rng));
    }
}

#[test]
fn three_dimensions() {
    let pairs = coins::from_rules(40, |coin| (0..coin).map(|other| [other]));
    let (game, mut rng) = (Tartan(Tartan(&pairs, MockTurtles), TurningTurtles), Rng::new(5));
    for _ in 0..200 {
        let ((x, y), z) = ((rng.range(1..40), rng.range(0..1000)), rng.range(0..1000));
        let target = rng.range(0..game.number(((x, y), z)));
        let ((xs, ys), zs) = game.move_to(((x, y), z), target).unwrap();
        assert_eq!([&xs, &ys, &zs].map(|turned| turned.iter().copied().max()), [x, y, z].map(Some));
        let plane = xs.iter().flat_map(|&x| ys.iter().map(move |&y| (x, y)));
        let mut heads: Vec<_> = plane.flat_map(|xy| zs.iter().map(move |&z| (xy, z))).collect();
        heads.retain(|&coin| coin != ((x, y), z));
        assert_eq!(game.sum(&heads), target);
    }
}
