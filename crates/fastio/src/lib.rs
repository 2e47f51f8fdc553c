//! Typed input that never yields a wrong number, and buffered output that needs no flush.
//!
//! ```
//! use fastio::{Input, Output};
//!
//! let mut input = Input::new("3 2\n10 20 30\n1 2\n2 3\n".as_bytes()); // or `Input::stdin()`
//! let (n, m) = input.read();
//! let weights: Vec<u64> = input.vec(n);
//! let mut out = Output::stdout();
//! // `edges` and `indices` subtract 1 when they read, and add 1 when they write.
//! for (u, v) in input.edges(m) {
//!     out.line(weights[u] + weights[v]);
//! }
//! // Not `println!`, which would come out before the lines above.
//! writeln!(out, "{:.3}", 2.0 / 3.0);
//! ```
//!
//! Interactive problems need nothing more: a read takes no more than has arrived, and before it
//! waits it sends all that its thread has written.

mod digits;
mod input;
mod output;
mod scanner;

pub use self::input::{Bytes, Chars, Input, Readable};
pub use self::output::{print_in_order, Output, Writable};
