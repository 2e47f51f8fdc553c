//! Reads tokens as typed values.

use super::scanner::Scanner;
use std::io;
use std::str::FromStr;
use std::sync::Mutex;

/// A token as its bytes.
///
/// ```
/// let grid: Vec<fastio::Bytes> = fastio::Input::new("#.\n.#".as_bytes()).vec(2);
/// assert_eq!(grid[1][0], b'.');
/// ```
pub type Bytes = Vec<u8>;

/// A token as its characters.
///
/// ```
/// let word: fastio::Chars = fastio::Input::new("先手".as_bytes()).read();
/// assert_eq!(word, ['先', '手']);
/// ```
pub type Chars = Vec<char>;

/// What an `Input` that reads standard input leaves to the next one.
enum Stdin {
    Untouched,
    InUse,
    Left(Scanner),
}

static STDIN: Mutex<Stdin> = Mutex::new(Stdin::Untouched);

fn replace_stdin(state: Stdin) -> Stdin {
    std::mem::replace(&mut STDIN.lock().unwrap(), state)
}

/// A source of tokens, which ASCII white space separates. A leading byte order mark is skipped.
///
/// Every read panics, naming the token and the type, if the input has ended or the token is not
/// a value of that type.
///
/// ```should_panic
/// let _: u8 = fastio::Input::new("256".as_bytes()).read(); // fastio: expected u8, found "256"
/// ```
pub struct Input {
    scanner: Scanner,
    is_stdin: bool,
}

impl Input {
    /// Standard input, from where the previous `Input` stopped, in this thread or another.
    /// It reads ahead, so do not go on to read with `std::io::stdin`.
    ///
    /// # Panics
    ///
    /// If the previous one is still alive, because each would miss what the other had read ahead.
    ///
    /// ```no_run
    /// let (n, digits): (usize, fastio::Bytes) = fastio::Input::stdin().read();
    /// ```
    #[track_caller]
    pub fn stdin() -> Self {
        let previous = replace_stdin(Stdin::InUse);
        let scanner = match previous {
            Stdin::Untouched => Scanner::new(Box::new(io::stdin())),
            Stdin::InUse => {
                panic!("fastio: another `Input::stdin()` is alive: pass it on, or drop it")
            }
            Stdin::Left(scanner) => scanner,
        };
        Self { scanner, is_stdin: true }
    }

    /// Reads from a file, a pipe or bytes in memory.
    ///
    /// ```
    /// assert_eq!(fastio::Input::new("-7".as_bytes()).read::<i32>(), -7);
    /// ```
    pub fn new(source: impl io::Read + Send + 'static) -> Self {
        Self { scanner: Scanner::new(Box::new(source)), is_stdin: false }
    }

    /// Reads a number, a one-character token as `char`, any token as `String`, [`Bytes`] or
    /// [`Chars`], or a tuple or array of these. Floats must be finite.
    ///
    /// ```
    /// let query: (char, [u32; 2], f64) = fastio::Input::new("+ 1 2 0.5".as_bytes()).read();
    /// assert_eq!(query, ('+', [1, 2], 0.5));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// Reads `len` values.
    ///
    /// ```
    /// let items: Vec<(u32, i64)> = fastio::Input::new("1 -2\n3 4".as_bytes()).vec(2);
    /// assert_eq!(items, [(1, -2), (3, 4)]);
    /// ```
    #[track_caller]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        // A misread length should run into the end of the input, not out of memory.
        let mut values = Vec::with_capacity(len.min(1 << 20));
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// Reads `height` rows of `width` values. A grid of characters is a `vec` of [`Bytes`].
    ///
    /// ```
    /// let rows: Vec<Vec<u32>> = fastio::Input::new("1 2 3\n4 5 6".as_bytes()).matrix(2, 3);
    /// assert_eq!(rows, [[1, 2, 3], [4, 5, 6]]);
    /// ```
    pub fn matrix<T: Readable>(&mut self, height: usize, width: usize) -> Vec<Vec<T>> {
        (0..height).map(|_| self.vec(width)).collect()
    }

    /// Reads an index that counts from 1, and returns it counted from 0.
    ///
    /// ```
    /// let mut input = fastio::Input::new("2 5".as_bytes());
    /// assert_eq!(input.index()..input.read(), 1..5);
    /// ```
    #[inline]
    #[track_caller]
    pub fn index(&mut self) -> usize {
        self.read::<FromOne>().0
    }

    /// Reads `len` values as [`index`](Self::index) does.
    ///
    /// ```
    /// assert_eq!(fastio::Input::new("3 1 2".as_bytes()).indices(3), [2, 0, 1]);
    /// ```
    #[track_caller]
    pub fn indices(&mut self, len: usize) -> Vec<usize> {
        self.vec(len).into_iter().map(|FromOne(index)| index).collect()
    }

    /// Reads `len` pairs of vertices that count from 1, and returns them counted from 0.
    ///
    /// ```
    /// assert_eq!(fastio::Input::new("1 2\n3 1".as_bytes()).edges(2), [(0, 1), (2, 0)]);
    /// ```
    #[track_caller]
    pub fn edges(&mut self, len: usize) -> Vec<(usize, usize)> {
        self.vec(len).into_iter().map(|(FromOne(u), FromOne(v))| (u, v)).collect()
    }

    /// Reads [`edges`](Self::edges) that are each followed by a value.
    ///
    /// ```
    /// assert_eq!(fastio::Input::new("1 2 -9".as_bytes()).weighted_edges(1), [(0, 1, -9)]);
    /// ```
    #[track_caller]
    pub fn weighted_edges<W: Readable>(&mut self, len: usize) -> Vec<(usize, usize, W)> {
        self.vec(len).into_iter().map(|(FromOne(u), FromOne(v), weight)| (u, v, weight)).collect()
    }

    /// Reads from the next token to the end of its line, without the line break.
    ///
    /// ```
    /// let mut input = fastio::Input::new("1\r\nyour move\r\n".as_bytes());
    /// assert_eq!((input.read(), input.line().as_str()), (1, "your move"));
    /// ```
    #[track_caller]
    pub fn line(&mut self) -> String {
        let line = self.scanner.take_until(|&byte| byte == b'\n');
        convert(line, "a line", |text| Some(text.trim_end_matches('\r').to_owned()))
    }

    /// Whether no token is left. It waits for the next token or the end of the input.
    ///
    /// ```
    /// assert!(fastio::Input::new(" \n".as_bytes()).is_at_end());
    /// ```
    pub fn is_at_end(&mut self) -> bool {
        !self.scanner.skip_blanks()
    }

    /// The first byte of the next token, which stays unread, or `None` at the end of the input.
    ///
    /// ```
    /// let mut input = fastio::Input::new(" -7".as_bytes());
    /// assert_eq!((input.peek(), input.read(), input.peek()), (Some(b'-'), -7, None));
    /// ```
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.scanner.peek()
    }

    fn token(&mut self) -> Option<&[u8]> {
        self.scanner.take_until(u8::is_ascii_whitespace)
    }

    #[inline(never)]
    #[track_caller]
    fn parse<T: FromStr>(&mut self, expected: &str, is_valid: fn(&T) -> bool) -> T {
        convert(self.token(), expected, |text| text.parse().ok().filter(is_valid))
    }

    #[inline(always)]
    #[track_caller]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self, expected: &str) -> T {
        match self.scanner.plain_integer() {
            Some(number) => number,
            None => self.unusual_integer(expected),
        }
    }

    /// Reads an integer that follows several blanks, lies at the buffer's end, or is not plain.
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn unusual_integer<T: TryFrom<i128> + FromStr>(&mut self, expected: &str) -> T {
        if self.is_at_end() {
            reject(None, expected);
        }
        match self.scanner.plain_integer() {
            Some(number) => number,
            None => self.parse(expected, |_| true),
        }
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        if self.is_stdin {
            let empty = Scanner::new(Box::new(io::empty()));
            replace_stdin(Stdin::Left(std::mem::replace(&mut self.scanner, empty)));
        }
    }
}

#[track_caller]
fn convert<T>(token: Option<&[u8]>, expected: &str, parse: impl Fn(&str) -> Option<T>) -> T {
    let value = token.and_then(|bytes| parse(std::str::from_utf8(bytes).ok()?));
    let Some(value) = value else { reject(token, expected) };
    value
}

#[cold]
#[track_caller]
fn reject(token: Option<&[u8]>, expected: &str) -> ! {
    let Some(token) = token else {
        panic!("fastio: expected {expected}, found the end of the input")
    };
    let (shown, more) = if token.len() > 100 { (&token[..100], "...") } else { (token, "") };
    panic!("fastio: expected {expected}, found {:?}{more}", String::from_utf8_lossy(shown))
}

/// A type that [`Input::read`] can return.
///
/// ```
/// struct Point(i64, i64);
///
/// impl fastio::Readable for Point {
///     fn read_from(input: &mut fastio::Input) -> Self {
///         Point(input.read(), input.read())
///     }
/// }
/// ```
pub trait Readable {
    /// Reads the tokens of one value.
    #[track_caller]
    fn read_from(input: &mut Input) -> Self;
}

macro_rules! readable {
    ($($type:ty),+ => |$input:ident, $name:ident| $value:block) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from($input: &mut Input) -> Self {
                let $name = stringify!($type);
                $value
            }
        }
    )+};
}

readable!(u8, u16, u32, u64, u128, usize => |input, name| { input.integer(name) });
readable!(i8, i16, i32, i64, i128, isize => |input, name| { input.integer(name) });
readable!(f32, f64 => |input, name| { input.parse(name, |x: &Self| x.is_finite()) });
readable!(char, String => |input, name| { input.parse(name, |_| true) });

impl Readable for Chars {
    fn read_from(input: &mut Input) -> Self {
        convert(input.token(), "Chars", |text| Some(text.chars().collect()))
    }
}

impl Readable for Bytes {
    fn read_from(input: &mut Input) -> Self {
        let Some(token) = input.token() else { reject(None, "Bytes") };
        token.to_vec()
    }
}

/// An index that was read counted from 1, and is held counted from 0.
struct FromOne(usize);

impl Readable for FromOne {
    #[inline]
    fn read_from(input: &mut Input) -> Self {
        match input.read::<usize>() {
            0 => reject(Some(b"0"), "an index that counts from 1"),
            index => Self(index - 1),
        }
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    fn read_from(input: &mut Input) -> Self {
        std::array::from_fn(|_| input.read())
    }
}

macro_rules! readable_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Readable, $($rest: Readable),*> Readable for ($first, $($rest),*) {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Self {
                (input.read(), $(input.read::<$rest>()),*)
            }
        }
        readable_tuples!($($rest)*);
    };
}

readable_tuples!(A B C D E F G H);
