use fastio::Writable;

fn text(value: impl Writable) -> String {
    let mut text = Vec::new();
    value.write_to(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn every_integer_type_agrees_with_display() {
    for number in crate::telling_numbers().into_iter().flat_map(|n| [n, n.wrapping_neg()]) {
        macro_rules! check {
            ($($type:ty)*) => { $(assert_eq!(text(number as $type), (number as $type).to_string());)* };
        }
        check!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);
        assert_eq!(text(number), number.to_string());
    }
}

#[test]
fn every_half_of_a_group_of_digits_is_right() {
    for half in 0..10_000_u32 {
        for number in [half, half * 10_001, half * 10_000 + 9_999] {
            assert_eq!(text(number), number.to_string());
        }
    }
}

#[test]
fn parts_are_spaced_and_tokens_are_not() {
    assert_eq!(text(('!', vec![(1, -2), (3, 4)], "end")), "! 1 -2 3 4 end");
    assert_eq!(text((b"#.#", vec!['先', '手'], 7_u8)), "#.# 先手 7");
    assert_eq!(text((0.25, 1e21)), "0.25 1000000000000000000000");
    assert_eq!(text(Vec::<i32>::new()), "");
}

#[test]
fn formatted_text_is_a_part_like_any_other() {
    assert_eq!(text(([1, 2], format_args!("{:.3}", 2.0 / 3.0), 'x')), "1 2 0.667 x");
}
