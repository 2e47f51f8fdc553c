//! `measure PROGRAM INPUT OUTPUT [ARGUMENT]...` prints a run's processor time in nanoseconds and
//! its peak memory in bytes.
//!
//! On Linux, a child's peak memory starts at its parent's. A benchmark holds large inputs, so it
//! has this small process start the program.

use std::error::Error;
use std::fs::File;
use std::process::Command;

use wait4::Wait4;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, input, output, rest @ ..] = &arguments[..] else {
        return Err("usage: measure PROGRAM INPUT OUTPUT [ARGUMENT]...".into());
    };
    let mut command = Command::new(program);
    command.args(rest);
    let run = command.stdin(File::open(input)?).stdout(File::create(output)?).spawn()?.wait4()?;
    if !run.status.success() {
        return Err(format!("the program ended with {}", run.status).into());
    }
    println!("{} {}", (run.rusage.utime + run.rusage.stime).as_nanos(), run.rusage.maxrss);
    Ok(())
}
