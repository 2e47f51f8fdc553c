//! A small HTTP server for programs on this machine.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::task::Poll;
use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use http::header::CONTENT_TYPE;
use http::{HeaderValue, Request, Response, StatusCode};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};

/// The most bytes of a request's headers.
const HEAD_LIMIT: usize = 16 << 10;
/// How long a request may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many connections are served at once, so that a stalled one holds up no other.
const CONNECTIONS: usize = 32;

/// Sockets on the loopback addresses, and no others.
#[derive(Debug)]
pub(crate) struct Server {
    sockets: Vec<TcpListener>,
    pub port: u16,
}

impl Server {
    /// Listens on `port`, or with 0 on any free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = socket.local_addr()?.port();
        // A browser may take `localhost` for either address, but not every machine has both.
        let other = TcpListener::bind((Ipv6Addr::LOCALHOST, port));
        Ok(Self { sockets: [socket].into_iter().chain(other).collect(), port })
    }

    /// Replies to each request with the status and the line that `answer` gives, on this thread,
    /// until the process ends. `reject` is told why a request was too broken or slow to answer.
    pub fn serve(
        &self,
        answer: impl AsyncFn(Request<Incoming>) -> (StatusCode, String),
        reject: impl Fn(&str),
    ) -> io::Result<()> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let sockets = self.sockets.iter().map(|socket| {
                socket.set_nonblocking(true)?;
                tokio::net::TcpListener::from_std(socket.try_clone()?)
            });
            let sockets = sockets.collect::<io::Result<Vec<_>>>()?;
            let connections = stream::poll_fn(|context| {
                let mut accepted = sockets.iter().map(|socket| socket.poll_accept(context));
                accepted.find(Poll::is_ready).unwrap_or(Poll::Pending).map(Some)
            });
            let each = async |accepted| {
                if let Ok((stream, _)) = accepted {
                    converse(stream, &answer, &reject).await;
                }
            };
            connections.for_each_concurrent(CONNECTIONS, &each).await;
            Ok(())
        })
    }
}

/// Serves the one request of a connection.
async fn converse(
    mut stream: TcpStream,
    answer: impl AsyncFn(Request<Incoming>) -> (StatusCode, String),
    reject: impl Fn(&str),
) {
    let deadline = Instant::now() + PATIENCE;
    // A browser may connect in advance and then send nothing, which is no fault.
    if !matches!(timeout_at(deadline, stream.peek(&mut [0])).await, Ok(Ok(1..))) {
        return;
    }
    let service = service_fn(|request| async {
        let (status, line) = answer(request).await;
        let mut response = Response::new(line + "\n");
        *response.status_mut() = status;
        let plain_text = HeaderValue::from_static("text/plain; charset=utf-8");
        response.headers_mut().insert(CONTENT_TYPE, plain_text);
        Ok::<_, Infallible>(response)
    });
    let exchange = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(HEAD_LIMIT)
        .serve_connection(TokioIo::new(&mut stream), service);
    let is_unfinished = match timeout_at(deadline, exchange).await {
        Ok(Ok(())) => false,
        // hyper itself has replied to a request that it cannot parse.
        Ok(Err(error)) if error.is_parse() => {
            reject(&error.to_string());
            false
        }
        Ok(Err(error)) => error.is_incomplete_message(),
        Err(_elapsed) => true,
    };
    if is_unfinished {
        reject("it ended early, or took too long");
        stream.write_all(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n").await.ok();
    }
    // To close with input unread would reset the connection, and could lose the response.
    stream.shutdown().await.ok();
    timeout(Duration::from_secs(1), tokio::io::copy(&mut stream, &mut tokio::io::sink()))
        .await
        .ok();
}
