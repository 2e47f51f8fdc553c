//! Products against the definition, and elimination against a search of a small field.

use modint::{Mod, ModRuntime};
use rng::Rng;

use super::{apply, determinant, inverse, kernel, pow, pow_by, product, product_by, rank, solve};

type Small = Mod<3>;

fn random<T: From<u64>>(rng: &mut Rng, height: usize, width: usize) -> Vec<Vec<T>> {
    (0..height).map(|_| (0..width).map(|_| rng.bits().into()).collect()).collect()
}

fn vectors(len: usize) -> impl Iterator<Item = Vec<Small>> + Clone {
    let digits = move |code| (0..len as u32).map(|at| Small::new(code / 3_u32.pow(at))).collect();
    (0..3_u32.pow(len as u32)).map(move |code: u32| digits(code))
}

fn by_minors(rows: &[Vec<Small>]) -> Small {
    let Some((first, rest)) = rows.split_first() else { return Small::new(1) };
    let minor =
        |j: usize| Vec::from_iter(rest.iter().map(|row| [&row[..j], &row[j + 1..]].concat()));
    (0..rows.len()).map(|j| first[j] * by_minors(&minor(j)) * Small::new(-1).pow(j)).sum()
}

#[test]
fn both_kernels_agree_with_the_definition() {
    let mut rng = Rng::new(1);
    for modulus in [1, 2, 998_244_353, (1 << 31) + 1, 3_037_000_500, u32::MAX] {
        ModRuntime::set_modulus(modulus);
        for round in 0..24 {
            let [n, m, k] = [0..9, 1..70, 0..40].map(|range| rng.range(range));
            let (mut a, mut b) = (random::<ModRuntime>(&mut rng, n, m), random(&mut rng, m, k));
            if round % 3 == 0 {
                a.iter_mut().chain(&mut b).for_each(|row| row.fill(ModRuntime::new(-1)));
            }
            let entry =
                |i: usize, j: usize| (0..m).map(|at| a[i][at] * b[at][j]).sum::<ModRuntime>();
            let expected =
                Vec::from_iter((0..n).map(|i| Vec::from_iter((0..k).map(|j| entry(i, j)))));
            assert_eq!(product(&a, &b), expected);
            assert_eq!(kernel::product(&a, &b, k, kernel::portable), expected);
            assert_eq!(
                product_by(&a, &b, ModRuntime::new(0), |x, y| x + y, |x, y| x * y),
                expected
            );
        }
    }
}

#[test]
fn powers_agree_with_repeated_products() {
    let (mut rng, new) = (Rng::new(2), |it: u8| Mod::<1_000_000>::new(it));
    for n in 0..5 {
        let a = random(&mut rng, n, n);
        let mut expected =
            Vec::from_iter((0..n).map(|i| Vec::from_iter((0..n).map(|j| new((i == j).into())))));
        for exponent in 0..20 {
            assert_eq!(pow(&a, exponent), expected);
            assert_eq!(pow_by(&a, exponent, new(0), new(1), |x, y| x + y, |x, y| x * y), expected);
            expected = product(&expected, &a);
        }
    }
    assert_eq!(pow_by(&[[1]], u64::MAX, 0, 0, u64::max, |x, y| x + y), [[u64::MAX]]);
}

#[test]
fn square_matrices_agree_with_minors() {
    let mut rng = Rng::new(3);
    for n in (0..=5).cycle().take(600) {
        let a = random(&mut rng, n, n);
        assert_eq!(determinant(&a), by_minors(&a));
        let identity = inverse(&a).map(|it| product(&a, &it));
        assert_eq!(identity, (!by_minors(&a).is(0)).then(|| pow(&a, 0)));
    }
}

#[test]
fn systems_have_just_the_solutions_of_a_search() {
    let mut rng = Rng::new(4);
    for _ in 0..600 {
        let (n, m) = (rng.range(1..=4), rng.range(0..=4));
        let (a, b) = (random::<Small>(&mut rng, n, m), random(&mut rng, 1, n).remove(0));
        let kernel = vectors(m).filter(|x| apply(&a, x).iter().all(|it| it.is(0))).count();
        assert_eq!(3_usize.pow((m - rank(&a)) as u32), kernel);
        let expected = Vec::from_iter(vectors(m).filter(|x| apply(&a, x) == b));
        let mut found = Vec::new();
        for solutions in solve(&a, &b).iter() {
            let entry = |weights: &[Small], j: usize| {
                solutions.one[j]
                    + solutions.basis.iter().zip(weights).map(|(it, by)| it[j] * by).sum::<Small>()
            };
            found.extend(
                vectors(solutions.basis.len())
                    .map(|it| Vec::from_iter((0..m).map(|j| entry(&it, j)))),
            );
        }
        assert!(found.len() == expected.len() && expected.iter().all(|x| found.contains(x)));
    }
}

#[test]
#[should_panic(expected = "matrix: a row has 2 entries, and needs 1")]
fn shapes_must_fit() {
    pow(&[[Small::new(1); 2]], 2);
}
