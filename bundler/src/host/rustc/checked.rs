//! Checking a text as a crate of its own, once for each content.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Compiler, Diagnostics, Externs, FILE_NAME};
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::host::{atomic, cache};

impl Compiler {
    /// What rustc says of the crate `name`, and its metadata. `text` may include no other file.
    pub fn checked(
        &self,
        name: &str,
        text: &Arc<Text>,
        edition: Edition,
        externs: &Externs,
        flags: &[String],
    ) -> Result<(Diagnostics, PathBuf)> {
        let built_at: Vec<_> = externs.0.values().map(|path| cache::modified(path)).collect();
        let tools = (self.version()?, &self.cfg, externs, built_at);
        let folder =
            cache::folder("checked", &cache::key((name, &text.content, edition, flags, tools)))?;
        let (metadata, record) =
            (folder.join(format!("lib{name}.rmeta")), folder.join("said.json"));
        if let Some(said) = fs::read_to_string(&record).ok().filter(|_| metadata.is_file()) {
            return Ok((Diagnostics::read(Arc::clone(text), &said, true), metadata));
        }

        // A span in the macro of another such crate must not pass for one in this text.
        let (file, fresh) = (format!("{name}.rs"), self.scratch(&format!("lib{name}.rmeta")));
        let job = self.job_at(self.scratch(&file), text, edition, externs, &fresh);
        let output = job.args(["--emit=metadata", "--crate-name", name]).args(flags).output()?;
        let field = |file: &str| format!("\"file_name\":\"{file}\"");
        let said =
            String::from_utf8_lossy(&output.stderr).replace(&field(&file), &field(FILE_NAME));
        if output.status.success() {
            fs::read(&fresh)
                .and_then(|bytes| atomic::create(&metadata, &bytes))
                .and_then(|_| atomic::write(&record, said.as_bytes()))
                .map_err(|error| Error::io("write to", &folder, &error))?;
            cache::tidy();
        }
        Ok((Diagnostics::read(Arc::clone(text), &said, output.status.success()), metadata))
    }
}
