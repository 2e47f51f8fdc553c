//! Finding what the code of one item uses, including the code in the macros that it calls.
//!
//! A name in a macro's rules is resolved where the macro is called, as rustc does with items.

use std::rc::Rc;

use super::Reach;
use crate::base::error::Result;
use crate::base::tokens::Source;
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Keep;
use crate::stages::resolve::{Found, Namespace, Viewpoint};
use crate::stages::sources::context::is_plain_macro;
use crate::stages::sources::mention::{self, Mention, Reference, Usage};
use crate::stages::sources::path::{Binds, Path, Root};
use crate::stages::sources::{Call, ItemId, Kind};

/// How many segments of one path may come from a macro's arguments.
const VARIABLE_SEGMENTS: usize = 3;

/// The tokens of the item itself, an import in a block around it, or the rules of a macro that it
/// calls.
#[derive(Clone)]
struct Body<'a> {
    id: ItemId,
    source: &'a Source,
    author: CrateId,
    /// Whether a bare macro name means `$crate::name`.
    local_inner_macros: bool,
    mentions: Rc<[Mention]>,
}

impl Body<'_> {
    fn references(&self) -> impl Iterator<Item = &Reference> {
        self.mentions
            .iter()
            .filter_map(|it| if let Mention::Path(it) = it { Some(it) } else { None })
    }
}

/// An import inside a block. For simplicity it counts as in scope throughout the item.
struct Local<'a> {
    /// `None` for a glob.
    name: Option<&'a str>,
    found: [Found; 3],
}

/// One item's code, while it is being read.
struct Code<'a> {
    user: ItemId,
    bodies: Vec<Body<'a>>,
    locals: Vec<Local<'a>>,
}

impl<'a> Reach<'a> {
    /// Keeps the macro of a call that has been expanded. The items that the call generates are its
    /// children, and are visited by themselves.
    pub fn visit_expanded(&mut self, id: ItemId, call: &Call) -> Result<()> {
        let (program, item) = (self.program, &self.program[id]);
        let found = self.resolver.path(
            program,
            Viewpoint::of(program, id),
            item.source(),
            &call.path,
            Namespace::Macro,
        );
        self.need_macro(id, item.source(), &call.path, &found)?;
        for &definition in &call.definitions {
            if call.definitions.len() > 1 {
                self.keep_whole(definition);
            }
            self.need(id, definition);
            self.selection.callers.entry(definition).or_default().insert(id);
        }
        Ok(())
    }

    pub fn visit_code(&mut self, user: ItemId) -> Result<()> {
        let program = self.program;
        let imports = self.declarations_around(user).into_iter();
        let own = [user].into_iter().chain(imports.filter(|&id| program[id].name().is_none()));
        let bodies = own.map(|id| self.body(id)).collect();
        let mut code = Code { user, bodies, locals: Vec::new() };
        // A called macro may hold imports, and an import may name another macro, so this repeats
        // until no new macro turns up.
        let mut known = 0;
        while known < code.bodies.len() {
            known = code.bodies.len();
            self.read_imports(&mut code);
            self.read_macros(&mut code)?;
        }
        let modules = self.read_pieced_paths(&code);
        if code.bodies.iter().flat_map(Body::references).any(|it| it.is_glob) {
            modules.items().for_each(|module| _ = self.keep_trait_imports(module, true));
            code.locals
                .push(Local { name: None, found: [modules, Found::default(), Found::default()] });
        }
        for body in &code.bodies {
            for mention in body.mentions.iter() {
                match mention {
                    Mention::Path(reference) => self.read_reference(&code, body, reference),
                    Mention::Member(at) => self.need_member(&code, body.source.name(*at)),
                    Mention::Formatted(name) => {
                        let found = self.find(
                            &code,
                            body,
                            false,
                            Root::Relative,
                            &[name],
                            Namespace::Value,
                        );
                        self.need_all(user, &found);
                    }
                    Mention::Import(_) => {}
                }
            }
        }
        Ok(())
    }

    fn body(&mut self, id: ItemId) -> Body<'a> {
        let item = &self.program[id];
        let source = item.source();
        let scan = || mention::distinct(source, item.own_tokens(), item.name_token()).collect();
        let mentions = match item.kind {
            Kind::Macro { .. } => Rc::clone(self.macro_bodies.entry(id).or_insert_with(scan)),
            _ => scan(),
        };
        Body {
            id,
            source,
            author: item.krate,
            local_inner_macros: item.has_local_inner_macros(),
            mentions,
        }
    }

    fn read_imports(&mut self, code: &mut Code<'a>) {
        code.locals.clear();
        // Twice, since one import may go through a later one.
        for _ in 0..2 {
            let earlier = code.locals.len();
            for body in code.bodies.clone() {
                for mention in body.mentions.iter() {
                    let Mention::Import(import) = mention else { continue };
                    let names = import.path.names(body.source);
                    let found = Namespace::ALL.map(|it| match it {
                        Namespace::Value | Namespace::Macro if import.only_types => {
                            Found::default()
                        }
                        _ => self.find(code, &body, true, import.path.root, &names, it),
                    });
                    for found in &found {
                        self.need_path(code.user, body.source, &import.path, found);
                    }
                    self.note_procedural_import(body.id, import, &found);
                    let name = match import.binds {
                        Binds::Name(at) => Some(body.source.name(at)),
                        Binds::Glob => None,
                        Binds::Nothing => continue,
                    };
                    code.locals.push(Local { name, found });
                }
            }
            code.locals.drain(..earlier);
        }
        for module in self.glob_modules(code) {
            self.keep_trait_imports(module, true);
        }
    }

    /// The modules that imports inside blocks take everything from.
    fn glob_modules(&self, code: &Code<'a>) -> Vec<ItemId> {
        let globs = code.locals.iter().filter(|local| local.name.is_none());
        let targets = globs.flat_map(|glob| glob.found[Namespace::Type as usize].items());
        targets.filter(|&id| matches!(self.program[id].kind, Kind::Module)).collect()
    }

    fn read_macros(&mut self, code: &mut Code<'a>) -> Result<()> {
        let mut next = 0;
        while let Some(body) = code.bodies.get(next).cloned() {
            next += 1;
            for reference in body.references().filter(|it| it.usage != Usage::Plain) {
                let mut path = reference.path.clone();
                if body.local_inner_macros
                    && path.root == Root::Relative
                    && path.segments.len() == 1
                {
                    path.root = Root::Definer;
                }
                let found = self.find(
                    code,
                    &body,
                    false,
                    path.root,
                    &path.names(body.source),
                    Namespace::Macro,
                );
                match reference.usage {
                    _ if self.note_procedural(code.user, body.id, &path, &found) => {}
                    Usage::Macro => self.need_macro(code.user, body.source, &path, &found)?,
                    _ if found.targets.is_empty() => {}
                    _ => self.need_path(code.user, body.source, &path, &found),
                }
                self.add_macros(code, &found);
            }
        }
        Ok(())
    }

    fn add_macros(&mut self, code: &mut Code<'a>, found: &Found) {
        for id in found.items().filter(|&id| matches!(self.program[id].kind, Kind::Macro { .. })) {
            if code.bodies.iter().all(|body| body.id != id) {
                self.selection.callers.entry(id).or_default().insert(code.user);
                self.keep_whole(id);
                code.bodies.push(self.body(id));
            }
        }
    }

    fn need_macro(
        &mut self,
        user: ItemId,
        source: &Source,
        path: &Path,
        found: &Found,
    ) -> Result<()> {
        let program = self.program;
        let last = path.segments.last().copied().unwrap_or(path.start);
        let is_private = |id: ItemId| matches!(program[id].kind, Kind::Macro { exported: false });
        let is_bare = path.root == Root::Relative && path.segments.len() == 1;
        let is_textual = found.via.is_empty() && found.items().any(is_private);
        if program[user].krate != SOLUTION && is_bare && !is_textual && source.get(last + 1) == "!"
        {
            self.selection.bare_macros.insert(source.name(last).to_owned());
        }
        self.need_path(user, source, path, found);
        Ok(())
    }

    pub fn need_path(&mut self, user: ItemId, source: &Source, path: &Path, found: &Found) {
        self.need_all(user, found);
        let (Root::Relative, Some(ambient)) = (path.root, found.ambient) else { return };
        let (program, at) = (self.program, path.start);
        let item = &program[user];
        let is_its_own = std::ptr::eq(source, item.source())
            && item.own_tokens().contains(&at)
            && program.kept_call(user).is_none()
            && !matches!(item.kind, Kind::Import(_));
        if self.keep == Keep::Inferable
            && is_its_own
            && matches!(source.get(at + 1), "::" | "!")
            && program
                .scopes
                .items_called(source.name(at))
                .any(|id| program[id].krate == item.krate)
        {
            self.selection.spelled_out.insert((user, at), ambient);
        } else {
            self.selection.ambient.insert((item.module, source.get(at).to_owned(), ambient));
        }
    }

    fn read_reference(&mut self, code: &Code<'a>, body: &Body<'a>, reference: &Reference) {
        let path = &reference.path;
        let names = path.names(body.source);
        let mut found = self.find_plain(code, body, reference);
        if reference.usage == Usage::Macro && matches!(names.last(), Some(&("write" | "writeln"))) {
            self.need_member(code, "write_fmt");
        }
        // The arguments of `vec!`, `println!` and the like were read as ordinary code. If the
        // program defines a macro of such a name, they could be anything.
        let is_redefined = |it: &Body<'_>| self.program[it.id].name().is_some_and(is_plain_macro);
        let is_loose = reference.usage == Usage::Loose || code.bodies[1..].iter().any(is_redefined);
        // A single word, such as a variable `grid`, can mean the crate of that name only where a
        // macro may put `::more` after it.
        let is_word = path.root == Root::Relative && names.len() == 1;
        if is_word
            && !reference.is_open
            && reference.usage != Usage::Loose
            && found.ambient.is_some()
        {
            found = self.find(code, body, false, path.root, &names, Namespace::Value);
        }
        self.need_path(code.user, body.source, path, &found);
        // In `Trait<Name = Type>`, the name is that of an associated type.
        if is_word && body.source.get(path.start + 1) == "=" {
            self.mention_member(code.user, names[0]);
        }
        if is_loose || found.names_member {
            let first = usize::from(!is_loose && path.root == Root::Relative);
            names[first..].iter().for_each(|name| self.need_member(code, name));
        }
    }

    /// The types and values that `reference` may mean.
    fn find_plain(&mut self, code: &Code<'a>, body: &Body<'a>, reference: &Reference) -> Found {
        let names = reference.path.names(body.source);
        // A `mod` inside a block or a macro is not an item of the program, so a `super` in it may
        // lead to the item's own module or further out. Every reading is tried.
        let supers =
            names.iter().take_while(|&&name| reference.in_module && name == "super").count();
        let readings =
            (0..=supers).flat_map(|skip| [(skip, Namespace::Type), (skip, Namespace::Value)]);
        Found::union(readings.map(|(skip, namespace)| {
            self.find(code, body, false, reference.path.root, &names[skip..], namespace)
        }))
    }

    fn need_member(&mut self, code: &Code<'a>, name: &'a str) {
        self.mention_member(code.user, name);
        for module in self.glob_modules(code).into_iter().chain([self.program[code.user].module]) {
            self.need_traits(module, name);
        }
    }

    /// Follows the paths that a macro puts together from its arguments, such as `module::$name` and
    /// `$module::name`, by trying every argument in place of the variable. Returns the modules that
    /// they may name.
    fn read_pieced_paths(&mut self, code: &Code<'a>) -> Found {
        let program = self.program;
        let references =
            || code.bodies.iter().flat_map(|body| body.references().map(move |it| (body, it)));
        let has_variable = references().any(|(_, it)| it.path.root == Root::Variable);
        let is_head = |it: &Reference| it.is_open || has_variable && it.usage == Usage::Loose;
        let heads = references().filter(|(_, it)| is_head(it));
        let mut heads = Found::union(heads.map(|(body, it)| self.find_plain(code, body, it)));
        let is_tail = |it: &Reference| it.usage == Usage::Loose || it.path.root == Root::Variable;
        let tails =
            references().filter(|(_, it)| is_tail(it)).map(|(body, it)| it.path.names(body.source));
        let mut tails: Vec<_> = tails.filter(|names| !names.is_empty()).collect();
        tails.sort_unstable();
        tails.dedup();
        let mut all = Found::default();
        for _ in 0..VARIABLE_SEGMENTS {
            let modules = heads.items().filter(|&id| matches!(program[id].kind, Kind::Module));
            let start = Found::of_items(modules);
            if start.targets.is_empty() {
                break;
            }
            all.merge(start.clone());
            let readings =
                tails.iter().flat_map(|names| Namespace::ALL.map(|namespace| (names, namespace)));
            let viewer = program[code.user].module;
            heads = Found::union(readings.map(|(names, namespace)| {
                self.resolver.descend(program, viewer, start.clone(), names, namespace)
            }));
            self.need_all(code.user, &heads);
        }
        all
    }

    /// Resolves `names` in the user's module, and through each import inside its blocks.
    fn find(
        &mut self,
        code: &Code<'a>,
        body: &Body<'a>,
        in_import: bool,
        root: Root,
        names: &[&str],
        namespace: Namespace,
    ) -> Found {
        let program = self.program;
        let from =
            Viewpoint { author: body.author, in_import, ..Viewpoint::of(program, code.user) };
        let mut found = self.resolver.names(program, from, root, names, namespace);
        let (Root::Relative, [first, rest @ ..]) = (root, names) else { return found };
        for local in &code.locals {
            let (start, rest) = match local.name {
                None => (Namespace::Type, names),
                Some(name) if name == *first => {
                    (if rest.is_empty() { namespace } else { Namespace::Type }, rest)
                }
                Some(_) => continue,
            };
            let start =
                Found { targets: local.found[start as usize].targets.clone(), ..Found::default() };
            found.merge(self.resolver.descend(program, from.module, start, rest, namespace));
        }
        found
    }
}
