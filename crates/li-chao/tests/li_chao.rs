//! Best values and their lines against a look at every line.

use li_chao::LiChao;
use rng::Rng;

/// `points` are sorted, and the first and last are the ends of the domain.
fn check(rng: &mut Rng, points: &[i64], number: fn(&mut Rng) -> i64) {
    let domain = points[0]..=points[points.len() - 1];
    let (mut lowest, mut highest) =
        (LiChao::minimum(domain.clone()), LiChao::maximum(domain.clone()));
    let mut lines = Vec::new();
    for _ in 0..25 {
        let (slope, intercept) = (number(rng), number(rng));
        let (a, b) = (rng.pick(points), rng.pick(points));
        let is_whole = rng.chance(0.3);
        let range = if is_whole { domain.clone() } else { a.min(b)..=a.max(b) };
        for tree in [&mut lowest, &mut highest] {
            if is_whole {
                tree.add_line(slope, intercept);
            } else {
                tree.add_segment(range.clone(), slope, intercept);
            }
        }
        lines.push((range, i128::from(slope), i128::from(intercept)));
        for &x in points {
            let at_x = lines.iter().map(|(r, a, b)| r.contains(&x).then(|| a * i128::from(x) + b));
            let values = Vec::from_iter(at_x);
            let there = values.iter().copied().flatten();
            for (tree, best) in [(&lowest, there.clone().min()), (&highest, there.max())] {
                let found = tree.best(x);
                assert_eq!(found.map(|(value, _)| value), best);
                assert_eq!(found.and_then(|(_, line)| values[line]), best);
                if let Ok(narrow) = best.map(i64::try_from).transpose() {
                    assert_eq!(tree.value(x), narrow);
                }
            }
        }
    }
}

#[test]
fn small_domains_agree_at_every_point() {
    let mut rng = Rng::new(1);
    for width in 0..30 {
        for first in [i64::MIN, -40, -7, 0, i64::MAX - width] {
            check(&mut rng, &Vec::from_iter(first..=first + width), |rng| rng.range(-20..=20));
        }
    }
}

#[test]
fn nothing_overflows_at_the_ends_of_i64() {
    const ENDS: [i64; 7] = [i64::MIN, i64::MIN + 1, -1, 0, 1, i64::MAX - 1, i64::MAX];
    let mut rng = Rng::new(2);
    for _ in 0..30 {
        let mut points = Vec::from(ENDS);
        points.extend((0..10).map(|_| rng.bits() as i64));
        points.sort_unstable();
        check(&mut rng, &points, |rng| rng.pick(&ENDS));
        check(&mut rng, &points, |rng| rng.bits() as i64);
    }
}

#[test]
fn every_tangent_of_a_parabola_is_best_somewhere() {
    let (mut tree, order) = (LiChao::maximum(0..1000), Rng::new(3).permutation(1000));
    order.iter().map(|&x| x as i64).for_each(|x| tree.add_line(2 * x, -x * x));
    for (line, &x) in order.iter().enumerate() {
        assert_eq!(tree.best(x as i64), Some(((x * x) as i128, line)));
    }
}

#[test]
fn an_empty_segment_only_takes_a_number() {
    let mut tree = LiChao::minimum(..);
    tree.add_segment(..i64::MIN, 0, 0);
    tree.add_line(0, 5);
    assert_eq!(tree.best(i64::MIN), Some((5, 1)));
}

#[test]
#[should_panic(expected = "li-chao: the value 9223372036854775808 at 1 does not fit an i64")]
fn a_value_that_does_not_fit_is_refused() {
    let mut tree = LiChao::minimum(..);
    tree.add_line(i64::MAX, 1);
    tree.value(1);
}

#[test]
#[should_panic(expected = "li-chao: 5 is not in the domain 0..5")]
fn a_point_out_of_the_domain_is_refused() {
    LiChao::minimum(0..5).value(5);
}

#[test]
#[should_panic(expected = "li-chao: -1..3 is not a range in 0..5")]
fn a_segment_out_of_the_domain_is_refused() {
    LiChao::minimum(0..5).add_segment(-1..3, 0, 0);
}
