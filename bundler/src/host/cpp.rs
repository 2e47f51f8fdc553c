//! Compiling a helper that is written in C++, once for each content.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::inputs::Inputs;
use super::process::{self, TempFolder};
use super::{atomic, cache};
use crate::base::error::{Error, Result};
use crate::base::paths::folder_of;

const KIND: &str = "cpp";
/// With the clock running, nobody reads more of a compiler's messages.
const SHOWN_LINES: usize = 20;

/// The program that `source` compiles to. That path has to be absolute.
pub(crate) fn compile(source: &Path) -> Result<PathBuf> {
    let (compiler, version) = compiler()?;
    let text = fs::read(source).map_err(|error| Error::unreadable(source, error))?;
    let headers = testlib_folder(source);
    let folder = cache::folder(KIND, &cache::key((&compiler, version, source, text, &headers)))?;
    let list = folder.join("inputs.d");
    let program_for = |makefile: &str| {
        folder.join(Inputs::of_cpp(makefile, &folder).key()).with_extension(EXE_EXTENSION)
    };
    let known = fs::read_to_string(&list).ok().map(|makefile| program_for(&makefile));
    if let Some(program) = known.filter(|it| it.is_file()) {
        return Ok(program);
    }

    let failed = |error| Error::io("write to", &folder, &error);
    let staging = TempFolder::inside(&folder).map_err(failed)?;
    let (fresh, fresh_list) =
        (staging.path().join("program").with_extension(EXE_EXTENSION), staging.path().join("d"));
    let mut command = Command::new(&compiler);
    command.args(["-O2", "-std=gnu++20", "-MMD", "-MP", "-MF"]).arg(&fresh_list);
    command.args(headers.iter().flat_map(|folder| [Path::new("-I"), folder]));
    let output = process::output(command.arg(source).arg("-o").arg(&fresh))
        .map_err(|error| Error::new(format!("cannot run `{}`: {error}", compiler.display())))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        let error = Error::new(said.lines().take(SHOWN_LINES).collect::<Vec<_>>().join("\n"));
        let lacks_testlib = headers.is_none() && said.contains("testlib.h");
        return Err(if lacks_testlib { error.help("put `testlib.h` beside it") } else { error });
    }
    let makefile = fs::read_to_string(&fresh_list).map_err(failed)?;
    let program = program_for(&makefile);
    fs::rename(&fresh, &program)
        .and_then(|()| atomic::write(&list, makefile.as_bytes()))
        .map_err(failed)?;
    cache::tidy();
    Ok(program)
}

/// The compiler that `CXX` names, or else the first of the usual ones, with its version.
fn compiler() -> Result<(OsString, Vec<u8>)> {
    let chosen = std::env::var_os("CXX").filter(|it| !it.is_empty());
    let names = chosen.map_or(["g++", "clang++", "c++"].map(Into::into).into(), |it| vec![it]);
    let with_version = |name: OsString| {
        let output = process::output(Command::new(&name).arg("--version")).ok()?;
        output.status.success().then_some((name, output.stdout))
    };
    names.into_iter().find_map(with_version).ok_or_else(|| {
        Error::new("there is no C++ compiler").help("install g++ or clang++, or set `CXX` to one")
    })
}

/// The nearest folder above `source` that has `testlib.h`. Library Checker keeps it in `common/`,
/// and a Polygon package in `files/`.
fn testlib_folder(source: &Path) -> Option<PathBuf> {
    let above = folder_of(source).ancestors();
    let mut folders = above.flat_map(|it| [it.to_owned(), it.join("common"), it.join("files")]);
    folders.find(|folder| folder.join("testlib.h").is_file())
}
