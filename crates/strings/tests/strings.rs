//! Each function against its definition.

use std::cell::Cell;

use rng::Rng;

#[test]
fn all_agree_with_their_definitions() {
    let mut rng = Rng::new(1);
    for n in (0..25).cycle().take(1500) {
        let (letters, m) = (rng.range(0..3), rng.range(0..5));
        let (text, pattern) = (rng.vec::<u8>(n, 0..=letters), rng.vec(m, 0..=letters));
        let common =
            |start: usize| (0..=n - start).rfind(|&len| text[start..].starts_with(&text[..len]));
        assert_eq!(strings::z_array(&text), Vec::from_iter((0..n).filter_map(common)));
        let border = |end: usize| (0..end).rfind(|&len| text[..end].ends_with(&text[..len]));
        assert_eq!(strings::prefix_function(&text), Vec::from_iter((1..=n).filter_map(border)));
        let starts = (0..=n).filter(|&start| text[start..].starts_with(&pattern));
        assert_eq!(strings::occurrences(&text, &pattern), Vec::from_iter(starts));
        assert_eq!(
            strings::period(&text),
            (1..=n).find(|&p| text.starts_with(&text[p..])).unwrap_or(0)
        );
        let longest = |sum: usize| {
            let mut around =
                (sum.saturating_sub(n)..=sum / 2).map(|start| &text[start..sum - start]);
            around.find(|it| it.iter().eq(it.iter().rev())).unwrap().len()
        };
        assert_eq!(strings::palindromes(&text), Vec::from_iter((1..2 * n).map(longest)));
    }
}

#[test]
fn repeats_take_linearly_many_comparisons() {
    struct Counted<'a>(bool, &'a Cell<usize>);
    impl PartialEq for Counted<'_> {
        fn eq(&self, other: &Self) -> bool {
            self.1.set(self.1.get() + 1);
            self.0 == other.0
        }
    }
    let count = Cell::new(0);
    for gap in [1, 2, 50, 1000] {
        let text = Vec::from_iter((1..2000).map(|at| Counted(at % gap == 0, &count)));
        for function in [strings::z_array, strings::prefix_function, strings::palindromes] {
            function(&text);
            assert!(count.take() <= 4 * text.len());
        }
    }
}
