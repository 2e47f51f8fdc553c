//! Hashes against comparing the letters.

use rng::Rng;
use rolling_hash::{Fingerprint, RollingHash};

#[test]
fn hashes_are_equal_exactly_when_texts_are() {
    let mut rng = Rng::new(1);
    // Some of these are congruent modulo the hash's prime, or in their lower halves.
    let letters = [0, (1 << 61) - 1, 1 << 32, i64::MIN, i64::MAX, -1];
    for n in (0..14).cycle().take(84) {
        let pair = [rng.pick(&letters), rng.pick(&letters)];
        let text = Vec::from_iter((0..n).map(|_| rng.pick(&pair)));
        let hash = RollingHash::new(&text);
        let ranges = (0..=n).flat_map(|end| (0..=end).map(move |start| start..end));
        for a in ranges.clone() {
            let (first, own) = (&text[a.clone()], hash.of(a.clone()));
            assert_eq!(own, Fingerprint::of(first));
            assert_eq!(hash.of(..a.start).join(own), hash.of(..a.end));
            for b in ranges.clone() {
                let second = &text[b.clone()];
                assert_eq!(own == hash.of(b.clone()), first == second);
                let common = first.iter().zip(second).take_while(|(a, b)| a == b).count();
                assert_eq!(hash.common_prefix(a.clone(), b), common);
            }
        }
    }
}

#[test]
fn the_thue_morse_text_differs_from_its_complement() {
    let text = Vec::from_iter((0..1_u32 << 13).map(|at| at.count_ones() % 2));
    let hash = RollingHash::new(&text);
    assert_ne!(hash.of(..1 << 12), hash.of(1 << 12..));
}

#[test]
fn words_can_be_letters() {
    assert_ne!(Fingerprint::of(&["a", "bc"]), Fingerprint::of(&["ab", "c"]));
    assert_ne!(Fingerprint::of(&["\0a"]), Fingerprint::of(&["a"]));
}
