//! The arrays against sorting the suffixes.

use rng::Rng;

fn check(text: &[u8], pattern: &[u8]) {
    let mut order = Vec::from_iter(0..text.len());
    order.sort_by_key(|&start| &text[start..]);
    assert_eq!(suffix_array::of_bytes(text), order, "{text:?}");
    let wide = Vec::from_iter(text.iter().map(|&letter| (i64::from(letter) - 128) << 56));
    assert_eq!(suffix_array::of_values(&wide), order);
    let common = |pair: &[usize]| {
        text[pair[0]..].iter().zip(&text[pair[1]..]).take_while(|(a, b)| a == b).count()
    };
    assert_eq!(suffix_array::lcp_array(text, &order), Vec::from_iter(order.windows(2).map(common)));
    let matches = order.iter().filter(|&&start| text[start..].starts_with(pattern));
    assert!(suffix_array::occurrences(text, &order, pattern).iter().eq(matches));
}

#[test]
fn every_short_text_agrees() {
    for (base, longest) in [(2_usize, 11), (3, 7)] {
        for (len, code) in
            (0..=longest).flat_map(|len| (0..base.pow(len)).map(move |code| (len, code)))
        {
            check(&Vec::from_iter((0..len).map(|at| (code / base.pow(at) % base) as u8)), &[1, 0]);
        }
    }
}

#[test]
fn random_texts_agree() {
    let mut rng = Rng::new(1);
    for _ in 0..600 {
        let (len, kinds, wanted) = (rng.range(0..300), rng.range(0..4), rng.range(0..4));
        let letters = [rng.vec(kinds, ..), vec![0, u8::MAX]].concat();
        let mut word = |len| Vec::from_iter((0..len).map(|_| rng.pick(&letters)));
        check(&word(len), &word(wanted));
        check(&word(len / 20).repeat(20), &word(wanted));
    }
}

#[test]
fn texts_that_recurse_deeply_agree() {
    let (mut fibonacci, mut previous, mut ruler) = (vec![0, 1], vec![0], Vec::new());
    for letter in 0..10 {
        (previous, fibonacci) = (fibonacci.clone(), [fibonacci, previous].concat());
        ruler = [&ruler[..], &[letter], &ruler].concat();
        check(&fibonacci, &previous);
        check(&ruler, &[letter]);
    }
}
