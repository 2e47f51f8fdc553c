//! The local server to which Competitive Companion posts problems.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use http::StatusCode;
use http::uri::Authority;

use super::companion::Problem;
use super::{Contest, Received};
use crate::error::{Error, Result};

/// The ports that the extension posts to, in the order in which they are tried.
const PORTS: [u16; 8] = [10043, 10045, 10042, 27121, 6174, 4244, 4243, 1327];
const HEAD_LIMIT: usize = 16 << 10;
const BODY_LIMIT: usize = 16 << 20;
/// How long a request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many are served at once on a socket, so that a stalled one holds up no other.
const WORKERS: usize = 16;

/// Sockets on the loopback addresses, and no others.
#[derive(Debug)]
pub struct Listener {
    sockets: Vec<TcpListener>,
    port: u16,
}

type Refusal = (StatusCode, Error);

impl Listener {
    /// Listens on `port`, or with `None` on the first of the extension's ports that is free.
    ///
    /// # Errors
    ///
    /// If that port, or each of them, is taken.
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let bind = |port| {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            let port = socket.local_addr()?.port();
            // A browser may take `localhost` for either address, but not every machine has both.
            let other = TcpListener::bind((Ipv6Addr::LOCALHOST, port));
            io::Result::Ok(Self { sockets: [socket].into_iter().chain(other).collect(), port })
        };
        let first = port.unwrap_or(PORTS[0]);
        bind(first).or_else(|error| {
            let mut others = PORTS[1..].iter().filter(|_| port.is_none());
            others.find_map(|&port| bind(port).ok()).ok_or_else(|| {
                Error::new(format!("cannot listen on port {first}: {error}"))
                    .help("end the program that has it, or choose another with `--port`")
            })
        })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Saves each problem in `contest` and tells `report`, until the process ends.
    pub fn serve(&self, contest: &Contest, report: impl FnMut(Result<Received>) + Send) {
        // One problem at a time, or two could choose the same folder.
        let report = Mutex::new(report);
        let answer = |stream| {
            let mut connection = Connection { stream, deadline: Instant::now() + PATIENCE };
            let Some(problem) = connection.problem().transpose() else { return };
            let mut report = report.lock().unwrap_or_else(PoisonError::into_inner);
            let saved = problem.and_then(|problem| {
                problem.save(contest).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))
            });
            let (status, text) = match &saved {
                Ok(_) => (StatusCode::OK, "saved".to_owned()),
                Err((status, error)) => (*status, error.to_string()),
            };
            report(saved.map_err(|(_, error)| error));
            drop(report);
            // The sender may be gone, and then there is nobody to tell.
            connection.close(status, &text).ok();
        };
        thread::scope(|scope| {
            for socket in self.sockets.iter().flat_map(|socket| [socket; WORKERS]) {
                scope.spawn(|| socket.incoming().flatten().for_each(answer));
            }
        });
    }
}

/// A connection whose reads fail after a deadline.
struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left.ok_or(ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}

impl Connection {
    /// `None` if nothing was sent, as when a browser connects in advance.
    fn problem(&mut self) -> Result<Option<Problem>, Refusal> {
        let cut_short = || refusal(StatusCode::BAD_REQUEST, "it ended early, or took too long");
        let (mut received, mut chunk) = (Vec::new(), [0; 4096]);
        let (start, length) = loop {
            match self.read(&mut chunk) {
                Ok(count @ 1..) => received.extend(&chunk[..count]),
                _ if received.is_empty() => return Ok(None),
                _ => return Err(cut_short()),
            }
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&received) {
                Ok(httparse::Status::Complete(end)) => break (end, self.admit(&request)?),
                Ok(_) if received.len() <= HEAD_LIMIT => {}
                Ok(_) => return Err(refusal(StatusCode::BAD_REQUEST, "its headers are too long")),
                Err(error) => return Err(refusal(StatusCode::BAD_REQUEST, error)),
            }
        };
        let mut body = Vec::new();
        let read = received[start..].chain(self).take(length as u64).read_to_end(&mut body);
        if read.ok() != Some(length) {
            return Err(cut_short());
        }
        Problem::parse(&body).map(Some).map_err(|error| refusal(StatusCode::BAD_REQUEST, error))
    }

    /// The length of the body, if the request is one that only an extension or a program can make.
    ///
    /// A web page's request has the page's origin. It cannot have the type JSON unless the server
    /// agrees first, and by DNS rebinding it would have the page's host.
    fn admit(&mut self, request: &httparse::Request<'_, '_>) -> Result<usize, Refusal> {
        let header = |name: &str| {
            let found = request.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name))?;
            Some(String::from_utf8_lossy(found.value).to_ascii_lowercase())
        };
        let is_extension = |origin: String| {
            origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
        };
        let is_loopback = |host: String| {
            let host = host.parse::<Authority>();
            host.is_ok_and(|it| matches!(it.host(), "localhost" | "127.0.0.1" | "[::1]"))
        };
        let is_json =
            |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
        let (status, why) = match header("content-length").and_then(|it| it.parse::<u128>().ok()) {
            _ if !header("origin").is_none_or(is_extension)
                || !header("host").is_none_or(is_loopback) =>
            {
                (StatusCode::FORBIDDEN, "it comes from a web page".into())
            }
            _ if request.method != Some("POST") => {
                (StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into())
            }
            _ if !header("content-type").is_some_and(is_json) => {
                (StatusCode::UNSUPPORTED_MEDIA_TYPE, "its type is not application/json".into())
            }
            None => (StatusCode::LENGTH_REQUIRED, "it has no valid Content-Length".into()),
            Some(length) if length > BODY_LIMIT as u128 => {
                (StatusCode::PAYLOAD_TOO_LARGE, format!("it is over {} MiB", BODY_LIMIT >> 20))
            }
            Some(length) => {
                if header("expect").is_some_and(|it| it == "100-continue") {
                    self.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").ok();
                }
                return Ok(length as usize);
            }
        };
        Err(refusal(status, why))
    }

    fn close(mut self, status: StatusCode, text: &str) -> io::Result<()> {
        let length = text.len() + 1;
        let response = format!(
            "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n\
             Content-Length: {length}\r\nConnection: close\r\n\r\n{text}\n"
        );
        self.stream.write_all(response.as_bytes())?;
        self.stream.shutdown(Shutdown::Write)?;
        // To close with input unread would reset the connection, and could lose the response.
        self.deadline = Instant::now() + Duration::from_secs(1);
        io::copy(&mut self, &mut io::sink()).map(drop)
    }
}

fn refusal(status: StatusCode, why: impl ToString) -> Refusal {
    let why = crate::runner::clip(why.to_string().as_bytes(), 0);
    (status, Error::new(format!("refused a request: {why}")))
}
