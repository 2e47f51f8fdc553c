//! Writes values as tokens.

use super::digits::write_unsigned;
use std::borrow::Borrow;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};
use std::marker::PhantomData;

const BUFFER_SIZE: usize = 64 << 10;

/// Text that a thread has written and not sent yet. It lies outside `Output` so that a read can
/// send it, and so can `process::exit`, which drops thread-locals but no local variable.
struct Pending(RefCell<Vec<u8>>);

thread_local!(static PENDING: Pending = const { Pending(RefCell::new(Vec::new())) });

impl Pending {
    fn send(&self) -> io::Result<()> {
        // It is borrowed only if a value reads or flushes while it is being written.
        let Ok(mut text) = self.0.try_borrow_mut() else { return Ok(()) };
        let sent = io::stdout().write_all(&text);
        text.clear();
        sent.and_then(|()| io::stdout().flush())
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        // The thread is over, and a panic here would abort the process.
        let _ = self.send();
    }
}

/// Sends this thread's pending text, and any that `print!` has left.
pub(super) fn flush() {
    let sent = PENDING.try_with(Pending::send).unwrap_or(Ok(()));
    if let (Err(error), false) = (sent, std::thread::panicking()) {
        panic!("fastio: cannot write the output: {error}");
    }
}

/// Like `print!`, but after the text that this thread's [`Output`]s hold, which `print!` would
/// overtake. A macro that calls this can stand in for std's, as in the template of `sente init`.
///
/// ```
/// macro_rules! print { ($($arg:tt)*) => { fastio::print_in_order(format_args!($($arg)*)) } }
///
/// let mut out = fastio::Output::stdout();
/// out.line("first");
/// print!("{:.3}\n", 2.0);
/// ```
pub fn print_in_order(arguments: fmt::Arguments<'_>) {
    // A flush at every call would cost a system call for each word of a line.
    let holds_text = |pending: &Pending| pending.0.try_borrow().is_ok_and(|text| !text.is_empty());
    if PENDING.try_with(holds_text).unwrap_or(false) {
        flush();
    }
    std::print!("{arguments}");
}

/// Buffered standard output.
///
/// Its text is sent when it is dropped, by a panic too, and before an [`Input`](super::Input) of
/// the same thread waits. `process::exit` sends the text of the thread that calls it, on platforms
/// where it drops thread-locals, such as Linux with glibc. An abort sends nothing.
///
/// All the `Output`s of a thread share one buffer and keep their order. `println!` and other
/// threads overtake that buffer, so [`flush`](Self::flush) before they write. For formatted text,
/// write `writeln!(out, ...)`, or see [`print_in_order`].
///
/// ```
/// let mut out = fastio::Output::stdout();
/// out.line("Yes");
/// writeln!(out, "{:.3}", 0.5);
/// ```
pub struct Output {
    stays_in_its_thread: PhantomData<*const ()>,
}

impl Output {
    /// Standard output.
    ///
    /// ```
    /// fastio::Output::stdout().line(42);
    /// ```
    pub fn stdout() -> Self {
        Self { stays_in_its_thread: PhantomData }
    }

    /// Writes a value and a line break. Spaces separate the parts of a tuple, slice or vector,
    /// except that bytes and characters form one token, as they do in the input.
    ///
    /// ```
    /// fastio::Output::stdout().line(("?", [1, 2], b"abc")); // ? 1 2 abc
    /// fastio::Output::stdout().line(([1, 2], format_args!("{:.3}", 0.5))); // 1 2 0.500
    /// ```
    #[inline]
    pub fn line(&mut self, value: impl Writable) {
        self.append(|text| {
            value.write_to(text);
            text.push(b'\n');
        });
    }

    /// Writes each value on a line of its own.
    ///
    /// ```
    /// fastio::Output::stdout().lines([[1, 2], [3, 4]]);
    /// ```
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        values.into_iter().for_each(|value| self.line(value));
    }

    /// Writes the values on one line, with spaces between them.
    ///
    /// ```
    /// fastio::Output::stdout().words((1..4).map(|x| x * x)); // 1 4 9
    /// ```
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Writable>) {
        for (index, value) in values.into_iter().enumerate() {
            self.append(|text| {
                if index > 0 {
                    text.push(b' ');
                }
                value.write_to(text);
            });
        }
        self.line("");
    }

    /// Writes indices that count from 0 on one line, counted from 1.
    ///
    /// ```
    /// fastio::Output::stdout().indices([2, 0, 1]); // 3 1 2
    /// ```
    pub fn indices(&mut self, indices: impl IntoIterator<Item = impl Borrow<usize>>) {
        self.words(indices.into_iter().map(|index| from_one(*index.borrow())));
    }

    /// Writes each pair of vertices that count from 0 on a line of its own, counted from 1.
    ///
    /// ```
    /// fastio::Output::stdout().edges(&[(0, 1)]); // 1 2
    /// ```
    pub fn edges(&mut self, edges: &[(usize, usize)]) {
        self.lines(edges.iter().map(|&(u, v)| (from_one(u), from_one(v))));
    }

    /// Writes [`edges`](Self::edges) that are each followed by a value.
    ///
    /// ```
    /// fastio::Output::stdout().weighted_edges(&[(0, 1, -9)]); // 1 2 -9
    /// ```
    pub fn weighted_edges(&mut self, edges: &[(usize, usize, impl Writable)]) {
        self.lines(edges.iter().map(|(u, v, weight)| (from_one(*u), from_one(*v), weight)));
    }

    /// Lets `write!` and `writeln!` work, with no import and no `Result` to unwrap.
    ///
    /// ```
    /// writeln!(fastio::Output::stdout(), "Case #{}: {:.9}", 1, 0.25);
    /// ```
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.append(|text| write_display(&arguments, text));
    }

    /// Sends the pending text now.
    ///
    /// ```
    /// let mut out = fastio::Output::stdout();
    /// out.line("first");
    /// out.flush();
    /// println!("second");
    /// ```
    pub fn flush(&mut self) {
        flush();
    }

    #[inline]
    fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        // Unlike `with`, `try_with` is inlined across codegen units.
        let is_full = PENDING.try_with(|pending| {
            let mut text = pending.0.borrow_mut();
            write(&mut text);
            text.len() >= BUFFER_SIZE
        });
        if is_full.expect("cannot write the output: the thread is over") {
            flush();
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        flush();
    }
}

#[inline]
fn from_one(index: usize) -> usize {
    index.checked_add(1).expect("fastio: `usize::MAX` is not an index")
}

/// A type that [`Output::line`] can write.
///
/// ```
/// struct Point(i64, i64);
///
/// impl fastio::Writable for Point {
///     fn write_to(&self, text: &mut Vec<u8>) {
///         (self.0, self.1).write_to(text);
///     }
/// }
/// ```
pub trait Writable {
    /// Appends the value to `text`.
    fn write_to(&self, text: &mut Vec<u8>);

    /// Appends a slice of values, by default with spaces between them.
    fn write_slice_to(values: &[Self], text: &mut Vec<u8>)
    where
        Self: Sized,
    {
        for (index, value) in values.iter().enumerate() {
            if index > 0 {
                text.push(b' ');
            }
            value.write_to(text);
        }
    }
}

macro_rules! writable {
    ($($type:ty),+ => |$value:ident, $text:ident| $write:block) => {$(
        impl Writable for $type {
            #[inline(always)]
            fn write_to(&self, $text: &mut Vec<u8>) {
                let $value = self;
                $write
            }
        }
    )+};
}

writable!(u16, u32, u64, usize => |number, text| { write_unsigned(*number as _, text) });
writable!(i8, i16, i32, i64, isize => |number, text| { write_signed(*number as _, text) });
writable!(u128, i128, f32, f64 => |number, text| { write_display(number, text) });
writable!(fmt::Arguments<'_> => |formatted, text| { write_display(formatted, text) });
writable!(str, String => |string, text| { text.extend_from_slice(string.as_bytes()) });

impl Writable for u8 {
    fn write_to(&self, text: &mut Vec<u8>) {
        write_unsigned(u64::from(*self), text);
    }

    fn write_slice_to(values: &[Self], text: &mut Vec<u8>) {
        text.extend_from_slice(values);
    }
}

impl Writable for char {
    fn write_to(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).write_to(text);
    }

    fn write_slice_to(values: &[Self], text: &mut Vec<u8>) {
        values.iter().for_each(|value| value.write_to(text));
    }
}

impl<T: Writable + ?Sized> Writable for &T {
    fn write_to(&self, text: &mut Vec<u8>) {
        T::write_to(self, text);
    }
}

impl<T: Writable> Writable for [T] {
    fn write_to(&self, text: &mut Vec<u8>) {
        T::write_slice_to(self, text);
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write_to(&self, text: &mut Vec<u8>) {
        T::write_slice_to(self, text);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write_to(&self, text: &mut Vec<u8>) {
        T::write_slice_to(self, text);
    }
}

macro_rules! writable_tuples {
    () => {};
    ($first:ident: $First:ident $($rest:ident: $Rest:ident)*) => {
        impl<$First: Writable, $($Rest: Writable),*> Writable for ($First, $($Rest),*) {
            fn write_to(&self, text: &mut Vec<u8>) {
                let ($first, $($rest),*) = self;
                $first.write_to(text);
                $(text.push(b' '); $rest.write_to(text);)*
            }
        }
        writable_tuples!($($rest: $Rest)*);
    };
}

writable_tuples!(a: A b: B c: C d: D e: E f: F g: G h: H);

fn write_display(value: &dyn fmt::Display, text: &mut Vec<u8>) {
    write!(text, "{value}").expect("a `Display` implementation failed");
}

#[inline]
fn write_signed(number: i64, text: &mut Vec<u8>) {
    if number < 0 {
        text.push(b'-');
    }
    write_unsigned(number.unsigned_abs(), text);
}
