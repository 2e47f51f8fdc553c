//! Replacing calls of `env!`, `include_str!`, `line!` and the like by the values that they have in
//! the project.

use std::path::{Path, PathBuf};

use proc_macro2::Literal;

use super::{Linker, Site};
use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::stages::project;
use crate::stages::resolve::{Namespace, Viewpoint};
use crate::stages::sources::builtin::{self, BuiltinCall};
use crate::stages::sources::path::Root;
use crate::stages::sources::{ItemId, Kind};

const NAMES: [&str; 9] = [
    "column",
    "env",
    "file",
    "include",
    "include_bytes",
    "include_str",
    "line",
    "module_path",
    "option_env",
];

impl Linker<'_> {
    /// Replaces `call` by its value, if it would have a different one in the bundle. Returns
    /// whether it did.
    pub fn link_builtin(&mut self, site: &Site<'_>, call: &BuiltinCall<'_>) -> Result<bool> {
        let source = site.item.source();
        let context = site.contexts.at(call.tokens.start);
        if !NAMES.contains(&call.name) || self.is_redefined(site, call) {
            return Ok(false);
        }
        let for_each_user = |value: &dyn Fn(ItemId) -> Result<Option<String>>| {
            self.agreed(site, call.tokens.clone(), value)
        };
        let value = match call.name {
            "env" | "option_env" => {
                let value = for_each_user(&|user| self.variable(site, call, user))?;
                if value.is_none() && !self.program.project[site.item.krate].is_published {
                    self.note(site, call.tokens.start, "`option_env!` reads the judge's variables");
                }
                value
            }
            "include" | "include_str" | "include_bytes" => {
                let path =
                    self.agreed(site, call.tokens.clone(), |user| self.file(site, call, user))?;
                let literal =
                    contents(call, &path).map_err(|it| it.at(source.place(call.tokens.clone())))?;
                self.linked.included.push(path);
                Some(literal)
            }
            "line" | "column" | "file" | "module_path" if call.arguments.is_empty() => {
                let is_direct = !context.in_definition && !context.in_arguments;
                let value = for_each_user(&|user| Ok(self.position(site, call, user, is_direct)));
                let value = value.ok().flatten();
                // One note will do for a macro, and none is needed if nothing calls it.
                let mut earlier = site.item.own_tokens().start..call.tokens.start;
                let is_first = !earlier.any(|at| {
                    matches!(source.get(at), "line" | "column" | "file")
                        && source.get(at + 1) == "!"
                });
                if value.is_none() && (is_first || !context.in_definition) && !site.users.is_empty()
                {
                    self.note(
                        site,
                        call.tokens.start,
                        &format!("`{}!()` gives its place in the bundle", call.name),
                    );
                }
                value
            }
            _ => None,
        };
        let Some(value) = value else { return Ok(false) };
        // As another macro's argument, a literal could match a different rule than the call did.
        // Wrapped in `concat!`, it is still a call.
        let stays_a_call = context.in_arguments && value.starts_with('"');
        self.edit(
            site.id,
            call.tokens.clone(),
            if stays_a_call { format!("concat!({value})") } else { value },
        );
        Ok(true)
    }

    /// Whether the name of `call` means a macro that is not the compiler's.
    fn is_redefined(&mut self, site: &Site<'_>, call: &BuiltinCall<'_>) -> bool {
        let (program, source) = (self.program, site.item.source());
        let is_bare = source.get(call.tokens.start) == call.name;
        let is_bound_inside = |&user: &ItemId| {
            let (source, mut tokens) = (program[user].source(), program[user].own_tokens());
            tokens.any(|at| {
                source.get(at) == call.name
                    && source.get(at + 1) != "!"
                    && matches!(source.before(at, 1), "!" | "::" | "as")
            })
        };
        let is_bound_outside = |&user: &ItemId| {
            let from = Viewpoint::of(program, user);
            self.resolver
                .names(program, from, Root::Relative, &[call.name], Namespace::Macro)
                .items()
                .next()
                .is_some()
        };
        let is_defined_somewhere = || {
            let mut kept =
                program.ids().filter(|&id| self.selection.keeps(id)).map(|id| &program[id]);
            kept.any(|item| {
                item.own_tokens()
                    .any(|at| item.source().matches(at, &["macro_rules", "!", call.name]))
            })
        };
        is_bare
            && (site.users.iter().any(is_bound_inside) && is_defined_somewhere()
                || site.users.iter().any(is_bound_outside))
    }

    /// The code that replaces an `env!` or `option_env!`. `None` leaves an `option_env!` of a
    /// variable that Cargo does not set as it is, since code uses that to detect a judge.
    fn variable(
        &self,
        site: &Site<'_>,
        call: &BuiltinCall<'_>,
        user: ItemId,
    ) -> Result<Option<String>> {
        let source = site.item.source();
        let krate = &self.program.project[self.program[user].krate];
        // A name that only a macro's caller gives is left for the comparison with the project.
        let name = match call.first_string(source, krate) {
            Err(_) if call.name == "option_env" => return Ok(None),
            name => name?,
        };
        let place = source.place(call.tokens.clone());
        if name.starts_with("CARGO_MANIFEST_") {
            return Err(Error::new(format!(
                "`{name}` of `{}` is a path on this machine",
                krate.package
            ))
            .at(place)
            .help("a judge has none of your files; `include_str!` puts one into the bundle"));
        }
        Ok(match (call.name, builtin::variable(&name, krate)?) {
            ("env", Some(value)) => Some(Literal::string(&value).to_string()),
            ("env", None) => return Err(builtin::unset(&name, krate).at(place)),
            (_, Some(value)) => {
                Some(format!("::std::option::Option::Some({})", Literal::string(&value)))
            }
            (_, None) => None,
        })
    }

    fn file(&self, site: &Site<'_>, call: &BuiltinCall<'_>, user: ItemId) -> Result<PathBuf> {
        let (program, source) = (self.program, site.item.source());
        let place = source.place(call.tokens.clone());
        // The path is relative to the file in which the outermost macro is called.
        let outermost = program.call_site(user);
        let expanded_at = if outermost == site.id { place } else { program[outermost].place() };
        let krate = &program.project[program[user].krate];
        call.included_path(source, krate, expanded_at.as_ref())
    }

    fn position(
        &self,
        site: &Site<'_>,
        call: &BuiltinCall<'_>,
        user: ItemId,
        is_direct: bool,
    ) -> Option<String> {
        let program = self.program;
        let krate = &program.project[program[user].krate];
        let location = site.item.source().place(call.tokens.clone())?.location();
        let text = match call.name {
            "module_path" if !site.contexts.at(call.tokens.start).in_module => {
                let modules = program
                    .lineage(user)
                    .skip(1)
                    .filter(|&id| matches!(program[id].kind, Kind::Module));
                let mut names: Vec<_> =
                    modules.map(|id| program[id].name().unwrap_or(&krate.name)).collect();
                names.reverse();
                names.join("::")
            }
            _ if !is_direct || program.call_site(user) != user => return None,
            "line" => return Some(format!("{}u32", location.line)),
            "column" => return Some(format!("{}u32", location.column)),
            // `file!()` is relative to the workspace's root. For a file outside the workspace it is
            // an absolute path, which must not appear in a bundle.
            "file" => {
                let within = |folder: &Path| location.path.strip_prefix(folder).ok();
                within(&program.project.root)?.to_str()?.to_owned()
            }
            _ => return None,
        };
        Some(Literal::string(&text).to_string())
    }
}

/// What a call of the `include!` family makes of the file at `path`.
fn contents(call: &BuiltinCall<'_>, path: &Path) -> Result<String> {
    let bytes = project::read(path)?;
    match (call.name, std::str::from_utf8(&bytes)) {
        ("include_bytes", _) => Ok(Literal::byte_string(&bytes).to_string()),
        ("include_str", Ok(text)) => Ok(Literal::string(text).to_string()),
        ("include_str", Err(_)) => Err(Error::in_code(format!("`{}` is not UTF-8", shown(path)))),
        _ => Err(Error::new("cannot bundle an `include!` that is part of a macro")
            .help("move it out of the macro")),
    }
}
