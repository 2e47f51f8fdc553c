//! Union-find against a plain list of sets.

use dsu::Dsu;
use rng::Rng;

#[test]
fn agrees_with_a_list_of_sets() {
    let mut rng = Rng::new(1);
    for n in (0..40).cycle().take(200) {
        let mut sets = Vec::from_iter((0..n).map(|v| vec![v]));
        let mut valued = Dsu::with_values(sets.clone());
        let mut plain = Dsu::new(n);
        let place = |sets: &[Vec<usize>], v| sets.iter().position(|set| set.contains(&v)).unwrap();
        for _ in 0..rng.range(0..=2 * n) {
            let (a, b) = (rng.range(0..n), rng.range(0..n));
            let apart = place(&sets, a) != place(&sets, b);
            assert_eq!(plain.same(a, b), !apart);
            assert_eq!(plain.merge(a, b), apart);
            assert_eq!(valued.merge_with(a, b, Vec::extend), apart);
            if apart {
                let absorbed = sets.remove(place(&sets, b));
                let kept = place(&sets, a);
                sets[kept].extend(absorbed);
            }
            let v = rng.range(0..n);
            let index = place(&sets, v);
            let set = &mut sets[index];
            set.reverse();
            valued.value_mut(v).reverse();
            assert_eq!(valued.value(v), set);
            assert_eq!(plain.size(v), set.len());
            assert!(set.contains(&plain.leader(v)));
            assert_eq!(plain.set_count(), sets.len());
        }
        sets.iter_mut().for_each(|set| set.sort_unstable());
        sets.sort();
        assert_eq!(plain.groups(), sets);
    }
}

#[test]
#[should_panic(expected = "dsu: the element 3 is outside 0..3")]
fn refuses_an_element_out_of_range() {
    Dsu::new(3).merge(0, 3);
}

#[test]
#[should_panic(expected = "dsu: 2147483648 elements are too many")]
fn refuses_too_many_elements() {
    Dsu::new(1 << 31);
}
