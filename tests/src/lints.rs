//! Asking rustc what it would warn of.

use serde_json::Value;

use crate::rustc;
use crate::sandbox::Sandbox;

/// The warnings on `source`, a program of edition 2021, when no attribute can silence `lint`.
#[track_caller]
pub fn forced(lint: &str, source: &str) -> Vec<String> {
    let folder = Sandbox::new();
    folder.write("main.rs", source);
    let mut rustc = rustc();
    rustc.args(["main.rs", "--edition=2021", "--emit=metadata", "--error-format=json", "-O"]);
    rustc.args(["-Awarnings", "--force-warn", lint]).current_dir(folder.path(""));
    let output = rustc.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    let messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let lints = messages.filter(|message| message["code"].is_object());
    lints.map(|message| message["rendered"].as_str().unwrap().to_owned()).collect()
}
