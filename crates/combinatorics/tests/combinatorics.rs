//! Every count against a table built by addition, or against a listing.

use combinatorics::*;
use modint::{Mod, Mod998244353 as Mint, ModRuntime};

/// Walks by their steps up and down, with `None` for a count that overflows.
fn walks<T: Count>(size: usize, may_dip: bool) -> Vec<Vec<Option<T>>> {
    let mut table = vec![vec![Some(T::one()); size]; size];
    for (ups, downs) in pairs(size).filter(|&(_, downs)| downs > 0) {
        table[ups][downs] = match ups {
            _ if downs > ups && !may_dip => Some(T::default()),
            0 => Some(T::one()),
            _ => {
                table[ups - 1][downs].zip(table[ups][downs - 1]).and_then(|(a, b)| a.checked_add(b))
            }
        };
    }
    table
}

fn pairs(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |a| (0..size).map(move |b| (a, b)))
}

#[test]
fn plain_counts_are_exact_whenever_they_fit() {
    let (all, above) = (walks::<u128>(75, true), walks::<u128>(75, false));
    for (a, b) in pairs(75) {
        if let Some(count) = all[a][b] {
            assert_eq!(binomial::<u128>(a + b, b), count);
        }
        if let Some(count) = above[a][b] {
            assert_eq!(ballot::<u128>(a, b), count);
        }
    }
    assert_eq!(binomial::<usize>(usize::MAX, usize::MAX - 1), usize::MAX);
    assert_eq!(ballot::<usize>(usize::MAX, 1), usize::MAX);
    assert_eq!(multichoose::<u128>(2, usize::MAX), usize::MAX as u128 + 1);
}

#[test]
fn any_modulus_works() {
    for modulus in (1..=36).chain([1_000_000_000, u32::MAX]) {
        ModRuntime::set_modulus(modulus);
        let (all, above) = (walks::<ModRuntime>(20, true), walks::<ModRuntime>(20, false));
        for (a, b) in pairs(20) {
            assert_eq!(Some(binomial(a + b, b)), all[a][b]);
            assert_eq!(Some(multichoose(a + 1, b)), all[a][b]);
            assert_eq!(Some(ballot(a, b)), above[a][b]);
        }
    }
}

#[test]
fn the_table_agrees_with_the_functions() {
    let table = Factorials::<Mint>::new(60);
    let mut rng = rng::Rng::new(1);
    for (n, k) in pairs(31) {
        assert_eq!(table.factorial(n), factorial(n));
        assert_eq!(table.inverse_factorial(n) * table.factorial(n), Mint::new(1));
        assert_eq!(table.permutations(n, k), permutations(n, k));
        assert_eq!(table.binomial(n, k), binomial(n, k));
        assert_eq!(table.multichoose(n, k), multichoose(n, k));
        assert_eq!(table.ballot(n, k), ballot(n, k));
        assert_eq!(table.catalan(n), catalan(n));
        let counts = rng.vec(k % 6, 0..12);
        assert_eq!(table.multinomial(&counts), multinomial(&counts));
    }
}

#[test]
fn completions_match_a_listing() {
    let table = Factorials::<Mint>::new(10);
    let strings = |len: usize| {
        (0..1_usize << len).map(move |bits| (0..len).map(|i| ["(", ")"][(bits >> i) & 1]).collect())
    };
    let is_balanced =
        |text: &String| (0..5).fold(text.clone(), |t, _| t.replace("()", "")).is_empty();
    for len in 0..=10 {
        let balanced: Vec<String> = strings(len).filter(is_balanced).collect();
        for prefix in (0..=7).flat_map(strings) {
            let count = balanced.iter().filter(|text| text.starts_with(&prefix)).count();
            assert_eq!(bracket_completions::<usize>(len, prefix.as_bytes()), count);
            assert_eq!(table.bracket_completions(len, prefix.as_bytes()), Mint::new(count));
        }
    }
}

#[test]
fn broken_preconditions_panic() {
    let cases: [(fn(), &str); 7] = [
        (|| _ = factorial::<u64>(21), "overflows"),
        (|| _ = factorial::<u128>(usize::MAX), "overflows"),
        (|| _ = catalan::<u128>(usize::MAX), "overflows"),
        (|| _ = multinomial::<u8>(&[2, 2, 2, 1]), "overflows"),
        (|| _ = bracket_completions::<u8>(4, b")x"), "other than"),
        (|| _ = Factorials::<Mod<7>>::new(7), "no inverse"),
        (|| _ = Factorials::<Mint>::new(7).catalan(4), "ends at 7!"),
    ];
    for (call, cause) in cases {
        let payload = std::panic::catch_unwind(call).unwrap_err();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.starts_with("combinatorics: ") && message.contains(cause), "{message}");
    }
}
