//! A running `sente listen`, and requests to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub const JSON: &str = "Host: localhost\r\nContent-Type: application/json";

pub struct Listener {
    process: Child,
    messages: BufReader<ChildStderr>,
    /// The first line that it printed.
    pub greeting: String,
    pub port: u16,
}

impl Listener {
    /// Listens in `folder` of `sandbox`, on a free port.
    pub fn start(sandbox: &Sandbox, folder: &str) -> Self {
        let mut command = sandbox.command("listen --port 0");
        let mut process =
            command.current_dir(sandbox.path(folder)).stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(process.stderr.take().unwrap());
        let mut listener = Self { process, messages, greeting: String::new(), port: 0 };
        listener.greeting = listener.message();
        listener.port = listener.greeting.rsplit(':').next().unwrap().trim().parse().unwrap();
        listener
    }

    /// The next line of its standard error.
    pub fn message(&mut self) -> String {
        let mut line = String::new();
        self.messages.read_line(&mut line).unwrap();
        line
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The status of the response to `request`.
    pub fn send(&self, request: &str) -> u16 {
        let (mut stream, mut response) = (self.connect(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().parse().unwrap()
    }

    pub fn post(&self, headers: &str, body: &str) -> u16 {
        let length = body.len();
        self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }

    /// Posts `problem` as the extension does.
    #[track_caller]
    pub fn deliver(&self, problem: &Value) {
        let headers = format!("{JSON}\r\nOrigin: moz-extension://a1");
        assert_eq!(self.post(&headers, &problem.to_string()), 200);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// AtCoder's "Stones", with samples of our own.
pub fn stones() -> Value {
    json!({
        "name": "K - Stones",
        "group": "AtCoder - Educational DP Contest",
        "url": "https://atcoder.jp/contests/dp/tasks/dp_k",
        "interactive": false,
        "memoryLimit": 1024,
        "timeLimit": 2500,
        "tests": [
            { "input": "2 9\n1 4\n", "output": "First\n" },
            { "input": "1 6\n3\n", "output": "Second\n" },
        ],
        "testType": "single",
        "batch": { "id": "b", "size": 2 },
    })
}
