//! The local server to which Competitive Companion posts problems.

use std::cell::RefCell;
use std::thread;

use http::uri::Authority;
use http::{Method, Request, StatusCode};
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};

use super::companion::PostedProblem;
use super::{Contest, Received};
use crate::base::error::{Error, Result};
use crate::host::http::Server;
use crate::host::threads::joined;
use crate::runner::clip;

/// The ports that the extension posts JSON to, in the order in which they are tried. On 4243 it
/// sends plain text, as a web page could too.
const PORTS: [u16; 7] = [10043, 10045, 10042, 27121, 6174, 4244, 1327];
const BODY_LIMIT: u64 = 16 << 20;

/// Sockets on the loopback addresses, and no others.
#[derive(Debug)]
pub struct Listener(Server);

/// The status to reply with, and what to tell the user.
type Refusal = (StatusCode, Error);

impl Listener {
    /// Listens on `port`, or with `None` on the first of the extension's ports that is free.
    ///
    /// # Errors
    ///
    /// If that port, or each of them, is taken.
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let bind = |port| Server::bind(port).map(Self);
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
        self.0.port
    }

    /// Saves each problem in `contest` and tells `report`, until the process ends. Problems are saved
    /// one at a time, so no two can choose the same folder.
    pub fn serve(&self, contest: &Contest, report: impl FnMut(Result<Received>) + Send) {
        // On a thread of its own, as the caller's may already drive an asynchronous runtime.
        thread::scope(|scope| joined(scope.spawn(|| self.serve_here(contest, report))));
    }

    fn serve_here(&self, contest: &Contest, report: impl FnMut(Result<Received>)) {
        let report = RefCell::new(report);
        let answer = async |request| {
            let saved = read_problem(request).await.and_then(|problem| {
                problem.save(contest).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))
            });
            let reply = match &saved {
                Ok(_) => (StatusCode::OK, "saved".to_owned()),
                Err((status, error)) => (*status, error.to_string()),
            };
            report.borrow_mut()(saved.map_err(|(_, error)| error));
            reply
        };
        if let Err(error) = self.0.serve(answer, |why| report.borrow_mut()(Err(refused(why)))) {
            report.borrow_mut()(Err(Error::new(format!("cannot serve requests: {error}"))));
        }
    }
}

async fn read_problem(request: Request<Incoming>) -> Result<PostedProblem, Refusal> {
    admit(&request)?;
    let bad = |why: &str| (StatusCode::BAD_REQUEST, refused(why));
    let body = request.collect().await.map_err(|_| bad("it ended early"))?;
    PostedProblem::parse(&body.to_bytes()).map_err(|error| bad(&error.to_string()))
}

/// Checks that `request` is one that only an extension or a program can make, and not too large.
///
/// A web page's request has the page's `Origin`. It cannot have the type JSON unless the server
/// agrees first. A page that reaches this port by DNS rebinding sends its own name as `Host`.
fn admit(request: &Request<Incoming>) -> Result<(), Refusal> {
    let header = |name: &str| {
        let value = request.headers().get(name)?;
        Some(String::from_utf8_lossy(value.as_bytes()).to_ascii_lowercase())
    };
    let is_extension = |origin: String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    let is_loopback = |host: String| {
        let host = host.parse::<Authority>();
        host.is_ok_and(|it| matches!(it.host(), "localhost" | "127.0.0.1" | "[::1]"))
    };
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    let refuse = |status, why: &str| Err((status, refused(why)));
    if !header("origin").is_none_or(is_extension) || !header("host").is_none_or(is_loopback) {
        return refuse(StatusCode::FORBIDDEN, "it comes from a web page");
    }
    if request.method() != Method::POST {
        return refuse(StatusCode::METHOD_NOT_ALLOWED, "it is not a POST");
    }
    if !header("content-type").is_some_and(is_json) {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, "its type is not application/json");
    }
    match header("content-length").and(request.size_hint().exact()) {
        None => refuse(StatusCode::LENGTH_REQUIRED, "it has no valid Content-Length"),
        Some(..=BODY_LIMIT) => Ok(()),
        Some(_) => {
            refuse(StatusCode::PAYLOAD_TOO_LARGE, &format!("it is over {} MiB", BODY_LIMIT >> 20))
        }
    }
}

fn refused(why: &str) -> Error {
    Error::new(format!("refused a request: {}", clip(why.as_bytes(), 0)))
}
