//! Ctrl-C, and the signals that ask a program to end.

use super::console;

/// What a shell gives for a program that Ctrl-C ended.
const STATUS: i32 = 130;

/// From now on, an interruption ends sente with nothing left behind.
pub fn watch() {
    let handler = || {
        sente::abandon_work();
        console::clear_progress();
        console::status("interrupted");
        std::process::exit(STATUS);
    };
    // It takes a thread. Where there is none to be had, the work itself may still succeed.
    ctrlc::set_handler(handler).ok();
}
