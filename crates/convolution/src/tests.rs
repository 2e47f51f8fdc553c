//! Compares every route with the naive product.

use std::ops::{Add, Mul};

use modint::{Mod1000000007, Mod998244353, ModRuntime};
use rng::Rng;

use super::transform::Transform;
use super::{convolve, convolve_integers, kernel, product};

fn naive<T: Copy + Default + Add<Output = T> + Mul<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    let len = if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 };
    let mut product = vec![T::default(); len];
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            product[i + j] = product[i + j] + x * y;
        }
    }
    product
}

fn random<T: From<u64>>(rng: &mut Rng, len: usize) -> Vec<T> {
    (0..len).map(|_| rng.bits().into()).collect()
}

#[test]
fn both_kernels_agree_with_the_naive_product() {
    let mut rng = Rng::new(1);
    let mut shapes = vec![(1, 1), (1, 2), (700, 800), (1025, 1025), (20_000, 9), (9, 9000)];
    shapes.extend((0..60).map(|_| (rng.range(1..150), rng.range(1..150))));
    // The last prime is close to 2³⁰, where lazy reduction has least room.
    for modulus in [998_244_353, 7_340_033, 1_073_692_673] {
        ModRuntime::set_modulus(modulus);
        for (index, &(n, m)) in shapes.iter().enumerate() {
            let (a, b): (Vec<ModRuntime>, _) = match index % 4 {
                3 => (vec![ModRuntime::new(-1); n], vec![ModRuntime::new(-1); m]),
                _ => (random(&mut rng, n), random(&mut rng, m)),
            };
            let expected: Vec<_> = naive(&a, &b).into_iter().map(ModRuntime::value).collect();
            let check = |transform: &mut Transform| {
                let detected = transform.kernel;
                for kernel in [kernel::run::<[u32; 8]>, detected] {
                    transform.kernel = kernel;
                    assert!(
                        transform.multiply(&a, &b, ModRuntime::value) == expected,
                        "{n} by {m}"
                    );
                }
            };
            Transform::with(modulus, n + m - 1, check).unwrap();
        }
    }
}

#[test]
fn any_modulus() {
    let mut rng = Rng::new(2);
    // 97 and 257 run out of roots, 1025 has none, and 3277 is composite but has some.
    let moduli = [1, 2, 17, 97, 257, 1025, 3277, 65_537, 1 << 30, 2_013_265_921, u32::MAX];
    for modulus in moduli.into_iter().chain(rng.vec(10, 1..=u32::MAX)) {
        ModRuntime::set_modulus(modulus);
        for (n, m) in [(0, 0), (0, 70), (1, 1), (5, 90), (14, 15), (128, 129), (130, 140)] {
            let (a, b): (Vec<ModRuntime>, _) = (random(&mut rng, n), random(&mut rng, m));
            assert_eq!(convolve(&a, &b), naive(&a, &b), "modulo {modulus}");
        }
        let greatest = [ModRuntime::new(-1); 100];
        assert_eq!(convolve(&greatest, &greatest), naive(&greatest, &greatest));
    }
}

#[test]
fn a_long_product_has_the_right_value_at_a_point() {
    let mut rng = Rng::new(3);
    let (a, b) = (random(&mut rng, 70_000), random(&mut rng, 80_000));
    let at = |terms: &[_]| terms.iter().rfold(Mod1000000007::new(0), |sum, term| sum * 5 + term);
    assert_eq!(at(&convolve(&a, &b)), at(&a) * at(&b));
}

#[test]
fn integers_of_every_size() {
    let mut rng = Rng::new(4);
    for bits in 0..60 {
        let mut terms = || -> Vec<i128> {
            let len = rng.range(0..70);
            rng.vec(len, -1_i64 << bits..=1 << bits).into_iter().map(i128::from).collect()
        };
        let (a, b) = (terms(), terms());
        assert_eq!(convolve_integers(&a, &b), naive(&a, &b));
    }
    assert_eq!(convolve_integers(&[i64::MIN, i64::MAX], &[1]), [i64::MIN, i64::MAX]);
    assert_eq!(convolve_integers(&[i128::MIN, i128::MAX], &[1]), [i128::MIN, i128::MAX]);
    assert_eq!(convolve_integers(&[usize::MAX], &[0, 1]), [0, usize::MAX]);
}

#[test]
fn huge_terms_may_cancel() {
    let power = |base: [i128; 2]| (0..60).fold(vec![1], |power, _| naive(&power, &base));
    let (a, b) = (power([1, 1]), power([1, -1]));
    let narrow = |terms: &[i128]| terms.iter().map(|&term| term as i64).collect::<Vec<_>>();
    assert_eq!(convolve_integers(&narrow(&a), &narrow(&b)), narrow(&naive(&a, &b)));
}

#[test]
#[should_panic(expected = "convolution: a coefficient overflows the integer type")]
fn overflow_is_reported() {
    convolve_integers(&[i64::MAX, 1], &[1, 1]);
}

#[test]
#[should_panic(expected = "convolution: a coefficient overflows the integer type")]
fn overflow_of_the_widest_type_is_reported() {
    convolve_integers(&[i128::MIN], &[-1]);
}

#[test]
fn products_of_many() {
    let mut rng = Rng::new(5);
    for count in 0..40 {
        let lens = rng.vec(count, usize::from(count % 8 != 7)..=[2, 5, 40][count % 3]);
        let factors: Vec<Vec<Mod998244353>> =
            lens.iter().map(|&len| random(&mut rng, len)).collect();
        let expected = factors.iter().fold(vec![1.into()], |all, factor| naive(&all, factor));
        assert_eq!(product(&factors), expected);
    }
}
