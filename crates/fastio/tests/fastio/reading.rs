use std::any::type_name;
use std::cell::Cell;
use std::fmt::Debug;
use std::io::{self, Cursor, Read};
use std::panic::{self, AssertUnwindSafe};
use std::str::FromStr;
use std::sync::Once;

use fastio::{Bytes, Chars, Input, Readable};
use fastrand::Rng;

fn whole(text: impl Into<Vec<u8>>) -> Input {
    Input::new(Cursor::new(text.into()))
}

/// Input that arrives in random pieces of at most `longest` bytes, with interruptions.
fn in_pieces(text: impl Into<Vec<u8>>, longest: usize) -> Input {
    struct Pieces(Cursor<Vec<u8>>, usize, Rng);
    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let len = self.2.usize(..=self.1).min(buffer.len());
            if len == 0 && !buffer.is_empty() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.0.read(&mut buffer[..len])
        }
    }
    Input::new(Pieces(Cursor::new(text.into()), longest, Rng::with_seed(2)))
}

/// The value, or the message of the panic, which is not printed: there are tens of thousands.
fn attempt<T>(read: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static EXPECTED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTED.with(Cell::get) {
                report(info);
            }
        }));
    });
    EXPECTED.with(|expected| expected.set(true));
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    EXPECTED.with(|expected| expected.set(false));
    result.map_err(|message| *message.downcast().unwrap())
}

fn check_integers<T: Readable + FromStr + PartialEq + Debug>(tokens: &[String]) {
    let mut rng = Rng::with_seed(3);
    let blanks = [" ", "\n", "\r\n", "\t", "  \r\n\r\n "];
    let text: String = tokens.iter().flat_map(|token| [blanks[rng.usize(..5)], token]).collect();
    for mut input in [whole(&*text), in_pieces(&*text, 90)] {
        for token in tokens {
            let refusal = |_| format!("fastio: expected {}, found {token:?}", type_name::<T>());
            assert_eq!(attempt(|| input.read::<T>()), token.parse().map_err(refusal));
        }
        assert!(input.is_at_end());
    }
}

#[test]
fn every_integer_type_agrees_with_the_standard_parser() {
    let odd =
        "- + -0 +7 --1 +-1 12abc 1.5 1e9 1,000 0x1F １２ 99999999999999999999999999999999999999999";
    let mut tokens: Vec<String> = odd.split(' ').map(String::from).collect();
    for number in crate::telling_numbers() {
        tokens.extend([format!("{number}"), format!("-{number}")]);
    }
    tokens.extend((0..50).map(|width| format!("{:0width$}", 127)));
    macro_rules! check {
        ($($type:ty)*) => { $(check_integers::<$type>(&tokens);)* };
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn no_stray_byte_passes_for_a_digit_or_a_blank() {
    let strays = (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    let mut text = b"1 ".to_vec();
    for stray in strays {
        for place in 1..24 {
            text.extend([&vec![b'0'; place][..], &[stray], b"1 "].concat());
        }
    }
    let mut input = whole(text);
    assert_eq!(input.read::<u64>(), 1);
    while !input.is_at_end() {
        assert!(attempt(|| input.read::<u64>()).is_err());
    }
}

#[test]
fn numbers_cross_the_end_of_the_buffer() {
    let mut rng = Rng::with_seed(4);
    let numbers: Vec<i64> = (0..100_000).map(|_| rng.i64(..) >> rng.u32(..64)).collect();
    let text = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(whole(text).vec::<i64>(numbers.len()), numbers);
}

#[test]
fn tokens_and_gaps_may_be_longer_than_the_buffer() {
    let [word, gap, zeros] = ["x", " ", "0"].map(|text| text.repeat(1 << 20));
    let text = format!("1 {word}{gap}{zeros}5");
    for mut input in [whole(&*text), in_pieces(&*text, 5000)] {
        assert!(input.read::<(u8, Bytes, u8)>() == (1, word.clone().into(), 5));
    }
}

#[test]
fn a_byte_order_mark_is_skipped_however_it_arrives() {
    for longest in 1..6 {
        for text in ["\u{feff}12\r\nab\r\n", "\u{feff}\r\n12 ab"] {
            assert_eq!(in_pieces(text, longest).read::<(u8, String)>(), (12, "ab".into()));
        }
        assert_eq!(in_pieces("ｱ", longest).read::<Chars>(), ['ｱ'], "it begins as the mark does");
        assert!(in_pieces("\u{feff}", longest).is_at_end());
    }
}

#[test]
fn a_read_asks_for_nothing_after_its_token() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the judge is waiting too"))
        }
    }
    let reply = |text: &'static str| Input::new(text.as_bytes().chain(Silent));
    assert_eq!(reply("1\n").read::<u32>(), 1);
    assert_eq!(reply("1 22 <\r\n").read::<(u32, i64, char)>(), (1, 22, '<'));
    assert_eq!(reply("you win\n").line(), "you win");
    let cut_short = attempt(|| reply("12").read::<u32>());
    assert_eq!(cut_short.unwrap_err(), "fastio: cannot read the input: the judge is waiting too");
}

#[test]
fn a_refusal_names_the_token_and_the_type() {
    fn refusal<T: Readable + Debug>(text: &str) -> String {
        attempt(|| whole(text).read::<T>()).unwrap_err()
    }
    assert_eq!(refusal::<(u8, i64)>("1 \n"), "fastio: expected i64, found the end of the input");
    assert_eq!(refusal::<Bytes>(""), "fastio: expected Bytes, found the end of the input");
    assert_eq!(refusal::<char>("ab"), r#"fastio: expected char, found "ab""#);
    for token in ["1e39", "nan", "inf", "1.5x"] {
        assert_eq!(refusal::<f32>(token), format!("fastio: expected f32, found {token:?}"));
    }
    let nines = "9".repeat(100);
    assert_eq!(refusal::<u8>(&nines.repeat(9)), format!("fastio: expected u8, found {nines:?}..."));
    let zero = attempt(|| whole("1 0").edges(1)).unwrap_err();
    assert_eq!(zero, r#"fastio: expected an index that counts from 1, found "0""#);
    let endless = attempt(|| whole("1").vec::<u64>(usize::MAX)).unwrap_err();
    assert_eq!(endless, "fastio: expected u64, found the end of the input");
}
