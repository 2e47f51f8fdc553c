//! Having rustc run macros: a file of requests goes in, and a record of each output comes out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::build::{Macros, recorder};
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Place, Text};
use crate::base::tokens::Source;
use crate::host::cargo;
use crate::host::process::{DEFAULT_STACK, Ending, Limits, MB, TempFolder};
use crate::host::rustc::{Compiler, Diagnostics, Externs};
use crate::stages::project::{CrateId, Script};
use crate::stages::sources::{ItemId, Program};

/// What the macros that one crate calls may use in one round.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 4096 * MB,
    output: 16 * MB,
    stack: DEFAULT_STACK,
};

/// The first word in parentheses that the recorder is to turn into an invisible group.
pub(super) const INVISIBLE: &str = "__sente_invisible";

/// One run of one macro.
pub(super) struct Request {
    pub callee: ItemId,
    /// The token that names the macro, in the text of the call.
    pub name: usize,
    pub place: Option<Place>,
    /// What is in the brackets of an attribute.
    pub arguments: Arc<Text>,
    /// The item, or what is in the brackets of `name!(...)`.
    pub input: Arc<Text>,
}

/// What a macro returned.
pub(super) struct Output {
    pub tokens: Vec<Token>,
    /// The file of requests, which leads back to the user's files.
    pub requests: Arc<Source>,
    /// The message, if the macro panicked.
    pub panic: Option<String>,
}

pub(super) struct Token {
    pub kind: Kind,
    /// Empty for the brackets of an invisible group.
    pub text: String,
    /// The bytes of its request that its span covers, if it took its span from there.
    pub origin: Option<Range<usize>>,
    /// Whether it has `Span::mixed_site`, which hides variables and labels from the caller.
    pub is_private: bool,
}

#[derive(Clone, Copy, Deserialize, Eq, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Word,
    Literal,
    /// Punctuation that forms one token with what follows.
    Joint,
    Alone,
    Open,
    Close,
}

/// What `recorder.rs` writes.
#[derive(Deserialize)]
struct Record {
    /// The span of the request's number.
    start: Span,
    mixed_site: Span,
    panic: Option<String>,
    tokens: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Recorded {
    kind: Kind,
    span: Span,
    text: String,
}

/// Read from the `Debug` form of a span, such as `#4 bytes(10..12)`. Stable Rust has no other way
/// to tell a span's hygiene.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Span {
    context: usize,
    bytes: Range<usize>,
}

impl TryFrom<String> for Span {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        match numbers.collect::<Vec<_>>()[..] {
            [context, start, end] if text.starts_with('#') => {
                Ok(Self { context, bytes: start..end })
            }
            _ => Err(format!("this compiler writes a span as `{text}`")),
        }
    }
}

/// The compiler and the compiled macros, each made when it is first needed.
#[derive(Default)]
pub(super) struct Runner {
    compiler: Option<Compiler>,
    /// By their crate and their recorder, which grows when more of its macros turn up.
    libraries: BTreeMap<(CrateId, String), Result<PathBuf>>,
}

impl Runner {
    /// The crates whose macros have run.
    pub fn crates(&self) -> BTreeSet<CrateId> {
        let built = self.libraries.iter().filter(|(_, library)| library.is_ok());
        built.map(|((id, _), _)| *id).collect()
    }

    /// Runs `requests` in order and in one process, as rustc does for the crate `caller`. A request
    /// fails by itself if its macro cannot be built, and all fail if one of them ends that process.
    pub fn run(
        &mut self,
        program: &Program<'_>,
        caller: CrateId,
        requests: &[&Request],
    ) -> Result<Vec<Result<Output>>> {
        let project = program.project;
        let compiler = match &mut self.compiler {
            Some(compiler) => compiler,
            none => none.insert(Compiler::new(project.working_folder(), &[])?),
        };
        let mut of_crates = BTreeMap::new();
        let library_of = |request: &&Request| {
            let id = program[request.callee].krate;
            let look_up = || {
                let build = |(_, recorder): &(_, String)| {
                    Macros::of(project, id)?.recording(compiler, recorder)
                };
                self.libraries.entry((id, recorder(program, id))).or_insert_with_key(build).clone()
            };
            of_crates.entry(id).or_insert_with(look_up).clone()
        };
        let libraries: Vec<_> = requests.iter().map(library_of).collect();
        let ready = requests.iter().zip(&libraries);
        let ready: Vec<_> =
            ready.filter_map(|(&it, library)| Some((it, library.as_ref().ok()?))).collect();
        let mut outputs = record(program, compiler, caller, &ready)?.into_iter();
        let mut next = || outputs.next().expect("each request has an output");
        Ok(libraries.into_iter().map(|library| library.map(|_| next())).collect())
    }
}

/// Compiles a file that has the recorder in each library answer its request.
fn record(
    program: &Program<'_>,
    compiler: &Compiler,
    caller: CrateId,
    requests: &[(&Request, &PathBuf)],
) -> Result<Vec<Output>> {
    if requests.is_empty() {
        return Ok(Vec::new());
    }
    let (mut file, mut externs, mut extents) = (Builder::default(), Externs::default(), Vec::new());
    for (number, &(request, path)) in requests.iter().enumerate() {
        let callee = &program[request.callee];
        let library = format!("macros_{}", callee.krate.0);
        if externs.0.insert(library.clone(), path.clone()).is_none() {
            file.push(&format!("extern crate {library};\n"));
        }
        file.push(&format!("{library}::__sente_record! {{ "));
        let start = file.as_str().len();
        file.push(&format!("{number} {:?}", callee.name().unwrap_or_default()));
        for part in [&request.arguments, &request.input] {
            file.push(" {");
            file.copy(part, 0..part.content.len());
            file.push("}");
        }
        extents.push(start..file.as_str().len());
        file.push(" }\n");
    }
    let file = Source::lex(file.finish())?;

    let scratch = compiler.scratch("");
    let records =
        TempFolder::inside(&scratch).map_err(|it| Error::io("write to", &scratch, &it))?;
    let script = program.project[caller].script.as_ref().map(Script::output).transpose()?;
    let (diagnostics, ending) = compiler
        .job(&file.text, program.edition(caller), &externs, &records.path().join("nothing.rmeta"))
        .args(["--crate-type=lib", "--emit=metadata", "--cap-lints=allow"])
        .envs([("CARGO", cargo::program())])
        .envs(&program.project[caller].env)
        .envs(script.iter().flat_map(|it| &it.env))
        .envs(script.map(|it| ("OUT_DIR", &it.out_dir)))
        .envs([("SENTE_RECORDS", records.path())])
        .run_within(LIMITS)?;
    let read = |(number, extent): (usize, Range<usize>)| {
        let Ok(json) = std::fs::read(records.path().join(number.to_string())) else {
            return Err(unfinished(program, requests[number].0, &diagnostics, ending));
        };
        let record: Record = serde_json::from_slice(&json)
            .map_err(|cause| Error::new(format!("cannot read a macro's output: {cause}")))?;
        Ok(record.output(&file, extent))
    };
    let outputs = extents.into_iter().enumerate().map(read).collect::<Result<_>>()?;
    diagnostics.into_result().map(|_| outputs)
}

/// The error for `request`, the first that has no record.
fn unfinished(
    program: &Program<'_>,
    request: &Request,
    said: &Diagnostics,
    ending: Ending,
) -> Error {
    let what = match ending {
        Ending::OutOfTime => format!("did not finish in {} seconds", LIMITS.time.as_secs()),
        Ending::OutOfMemory => format!("took more than {} MiB of memory", LIMITS.memory / MB),
        Ending::TooMuchOutput => format!("printed more than {} MiB", LIMITS.output / MB),
        _ if said.errors().next().is_some() => return said.error().or_at(request.place.clone()),
        Ending::Exited(status) => format!("ended the compiler ({status})"),
        Ending::Cancelled => "was cancelled".to_owned(),
    };
    let callee = &program[request.callee];
    let (name, package) =
        (callee.name().unwrap_or_default(), &program.project[callee.krate].package);
    Error::in_code(format!("`{name}`, a procedural macro of `{package}`, {what}"))
        .at(request.place.clone())
}

impl Record {
    /// `extent` is the bytes of the request in `requests`, from its number on.
    fn output(self, requests: &Arc<Source>, extent: Range<usize>) -> Output {
        let offset = |position: usize| {
            let offset = extent.start + position.checked_sub(self.start.bytes.start)?;
            (offset <= extent.end).then_some(offset)
        };
        let tokens = self.tokens.into_iter().map(|Recorded { kind, span, text }| Token {
            kind,
            text,
            origin: offset(span.bytes.start).zip(offset(span.bytes.end)).map(|(from, to)| from..to),
            is_private: span.context == self.mixed_site.context,
        });
        Output { tokens: tokens.collect(), requests: Arc::clone(requests), panic: self.panic }
    }
}
