//! Tests of `memo`.

mod depth;
mod values;

use std::panic::{catch_unwind, AssertUnwindSafe};

/// The message with which `run` panics.
fn panic_of<T>(run: impl FnOnce() -> T) -> String {
    let payload = catch_unwind(AssertUnwindSafe(run)).err().expect("no panic");
    let literal = payload.downcast_ref::<&str>().map(|message| message.to_string());
    literal.unwrap_or_else(|| *payload.downcast().expect("no message"))
}
