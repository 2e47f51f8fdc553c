//! Reading crates into a [`Program`], starting from the solution. A dependency is read only if code
//! that was already read names it.

mod calls;
mod inner_calls;
mod search;
mod splice;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

pub(crate) use self::calls::MacroFinder;
use super::configure::configure;
use super::mention::{self, Mention, Usage};
use super::modules::ModuleFolder;
use super::outline::{Outline, leaf, outlines};
use super::parse::Grammar;
use super::path::Root;
use super::procedural::{self, Expansions, Route};
use super::scope::Scopes;
use super::{Item, ItemId, Kind, Program, attribute};
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, Span};
use crate::host::files::source_text;
use crate::stages::project::{self, CrateId, Project, Role, SOLUTION};

/// The most source that one bundle may read, and the deepest nesting of modules and macro calls.
const SOURCE_LIMIT: usize = 128 << 20;
const DEPTH_LIMIT: usize = 1_000;

/// For some crates, a text to read in place of their files, and its edition. A crate that was
/// migrated to another edition is read again this way.
pub(crate) type Rewritten = BTreeMap<CrateId, (Arc<Text>, Edition)>;

/// Reads the solution and the crates that it names, from `rewritten` where that has them, and
/// with the output of procedural macros from `expansions`.
pub(crate) fn load<'p, F: MacroFinder>(
    project: &'p Project,
    rewritten: &Rewritten,
    expansions: &Expansions,
) -> Result<Program<'p>> {
    // A rewritten crate is known to be needed, although the code that named it may be pruned.
    let needed = || rewritten.keys().rev().copied().chain([SOLUTION]);
    let links = needed().map(|krate| (SOLUTION, krate)).collect();
    let (items, roots) = (Vec::new(), BTreeMap::new());
    let editions = rewritten.iter().map(|(&id, &(_, edition))| (id, edition)).collect();
    let mut loader = Loader {
        program: Program {
            project,
            items,
            roots,
            links,
            scopes: Scopes::default(),
            refusals: Vec::new(),
            doubts: Vec::new(),
            expanded: BTreeSet::new(),
            files: Vec::new(),
            fingerprint: 0,
            editions,
        },
        rewritten,
        expansions,
        with_output: Vec::new(),
        wanted: needed().collect(),
        calls: VecDeque::new(),
        bytes_read: 0,
        bytes_expanded: 0,
    };
    // An expansion that replaces a call may name one more crate.
    while !loader.wanted.is_empty() {
        let first = loader.program.items.len();
        loader.read_wanted()?;
        if loader.program.items.len() > first {
            while loader.expand_calls(&F::of(&loader.program))? {}
            loader.replace_inner_calls::<F>(first);
        }
    }
    Ok(loader.program)
}

struct Loader<'p, 'r> {
    program: Program<'p>,
    rewritten: &'r Rewritten,
    expansions: &'r Expansions,
    /// The texts that hold the output of procedural macros.
    with_output: Vec<Arc<Source>>,
    wanted: Vec<CrateId>,
    /// Macro calls whose macro is not found yet.
    calls: VecDeque<(ItemId, Position)>,
    bytes_read: usize,
    bytes_expanded: usize,
}

/// What is known about the point at which an item is written.
#[derive(Clone)]
struct Position {
    folder: ModuleFolder,
    /// The files around it, outermost first.
    files: Arc<Vec<PathBuf>>,
    depth: usize,
}

impl Loader<'_, '_> {
    fn read_wanted(&mut self) -> Result<()> {
        while let Some(id) = self.wanted.pop() {
            let krate = &self.program.project[id];
            if self.program.roots.contains_key(&id) || matches!(krate.role, Role::Provided(_)) {
                continue;
            }
            let text = match self.rewritten.get(&id) {
                Some((text, _)) => Arc::clone(text),
                None => self.read(&krate.root)?,
            };
            let (source, children) = self.outline(id, Route::root(id), text, Grammar::Items)?;
            let all = 0..source.len();
            let root = Outline { body: Some(all), children, ..leaf(Kind::Module, 0..0, None) };
            let files = Arc::new(vec![identity(&krate.root)]);
            let position = Position { folder: ModuleFolder::beside(&krate.root), files, depth: 0 };
            self.program.roots.insert(id, ItemId(self.program.items.len()));
            self.add(id, None, &source, root, &position)?;
        }
        Ok(())
    }

    fn read(&mut self, path: &Path) -> Result<Arc<Text>> {
        let bytes = project::read(path)?;
        self.bytes_read += bytes.len();
        if self.bytes_read > SOURCE_LIMIT {
            let (path, limit) = (shown(path), SOURCE_LIMIT >> 20);
            return Err(Error::new(format!(
                "with `{path}`, the sources pass the limit of {limit} MiB"
            )));
        }
        self.program.files.push(path.to_owned());
        source_text(path, &bytes)
    }

    fn outline(
        &mut self,
        krate: CrateId,
        route: Route,
        text: Arc<Text>,
        grammar: Grammar,
    ) -> Result<(Arc<Source>, Vec<Outline>)> {
        let mut parsed = configure(&mut self.program, krate, text, grammar);
        // Each round of expansion has edited the text that the round before it left.
        for _ in 0..self.expansions.len() {
            let Ok((source, _)) = &parsed else { break };
            let Some(text) = self.expansions.get(route, source) else { break };
            parsed = configure(&mut self.program, krate, text, grammar);
            self.with_output.extend(parsed.iter().map(|(source, _)| Arc::clone(source)));
        }
        let outlined = parsed.map(|(source, syntax)| (outlines(&source, &syntax), source));
        // `proc_macro2` keeps every text that it has lexed, to give spans their positions. No span
        // is used after this point, so that memory can be freed.
        proc_macro2::extra::invalidate_current_thread_spans();
        let (mut outlines, source) = outlined?;
        if !self.program.project[krate].is_embedded() {
            outlines =
                outlines.into_iter().filter_map(|it| procedural::reduced(&source, it)).collect();
        }
        self.program.fingerprint =
            FxBuildHasher.hash_one((self.program.fingerprint, &source.text.content));
        self.want_crates_named_in(krate, &source);
        self.want_crates_named_for_callers(krate, &source);
        Ok((source, outlines))
    }

    fn has_output(&self, source: &Arc<Source>) -> bool {
        self.with_output.iter().any(|it| Arc::ptr_eq(it, source))
    }

    fn want_crates_named_in(&mut self, krate: CrateId, source: &Source) {
        let dependencies = &self.program.project[krate].dependencies;
        // The prelude comes from a dependency that is renamed so.
        self.wanted.extend(["core", "std"].iter().filter_map(|&it| dependencies.get(it)));
        let named = |at: usize| dependencies.get(source.name(at)).copied();
        if !(0..source.len()).any(|at| named(at).is_some()) {
            return;
        }
        for mention in mention::scan(source, 0..source.len(), None) {
            let (path, is_certain) = match &mention {
                Mention::Import(import) => (&import.path, true),
                Mention::Path(it) if it.is_open || it.path.segments.len() > 1 => (&it.path, true),
                Mention::Path(it) if it.usage == Usage::Loose => (&it.path, false),
                _ => continue,
            };
            if let (Root::Relative | Root::Global, Some(&first)) =
                (path.root, path.segments.first())
                && let Some(dependency) = named(first)
                && (is_certain || !matches!(source.get(first + 1), ":" | "." | "=" | "["))
            {
                self.wanted.push(dependency);
                self.program.links.extend(is_certain.then_some((krate, dependency)));
            }
        }
        for at in (0..source.len()).filter(|&at| source.matches(at, &["extern", "crate"])) {
            self.wanted.extend(named(at + 2));
            self.program.links.extend(named(at + 2).map(|dependency| (krate, dependency)));
        }
    }

    /// An exported macro may name a crate that only its callers depend on.
    fn want_crates_named_for_callers(&mut self, krate: CrateId, source: &Source) {
        let project = self.program.project;
        let callers = self.program.roots.keys().filter(|&&caller| caller != krate);
        let definitions = (0..source.len()).filter(|&at| source.matches(at, &["macro_rules", "!"]));
        let rules = definitions.flat_map(|at| source.inside(at + 3));
        for at in rules.filter(|&at| source.get(at + 1) == "::" && source.before(at, 1) != "$") {
            self.wanted.extend(
                callers.clone().filter_map(|&it| project[it].dependencies.get(source.name(at))),
            );
        }
    }

    /// Adds an item and all that it holds.
    fn add(
        &mut self,
        krate: CrateId,
        parent: Option<ItemId>,
        source: &Arc<Source>,
        outline: Outline,
        position: &Position,
    ) -> Result<()> {
        let id = ItemId(self.program.items.len());
        let Outline { kind, tokens, name, body, children } = outline;
        let mut item = Item {
            kind,
            krate,
            parent,
            index: 0,
            module: id,
            span: source.span(tokens),
            name,
            body: body.map(|tokens| source.span(tokens)),
            children: Vec::new(),
            conditional: false,
            is_library: krate != SOLUTION,
        };
        if let Some(parent) = parent {
            let above = &mut self.program.items[parent.0];
            item.index = above.children.len();
            item.module = if matches!(above.kind, Kind::Module) { parent } else { above.module };
            item.conditional = above.conditional || item.attribute("cfg").is_some();
            above.children.push(id);
        }
        let mut position = Position { depth: position.depth + 1, ..position.clone() };
        let mut children = children;
        if matches!(item.kind, Kind::Module) && parent.is_some() {
            children = self.enter_module(&mut item, children, &mut position)?;
        }
        let inner = item.body.as_ref().unwrap_or(&item.span).source.clone();
        if let Some(body) = &item.body {
            let mut attributes = attribute::inner(&inner, body.tokens.start);
            item.conditional |= attributes.any(|it| it.name(&inner) == "cfg");
        }
        if matches!(item.kind, Kind::Call(_)) {
            self.calls.push_back((id, position.clone()));
        }
        self.program.items.push(item);
        self.program.declare(id);
        children.into_iter().try_for_each(|it| self.add(krate, Some(id), &inner, it, &position))
    }

    /// Moves `position` into `module`, and returns its children: those of its file, if it has one.
    fn enter_module(
        &mut self,
        module: &mut Item,
        children: Vec<Outline>,
        position: &mut Position,
    ) -> Result<Vec<Outline>> {
        let name = module.name().unwrap_or_default().to_owned();
        let path = module.attribute("path").and_then(|it| it.string(module.source()));
        let place = module.place();
        if position.depth > DEPTH_LIMIT {
            let message = format!("modules are nested past the limit of {DEPTH_LIMIT}");
            return Err(Error::new(message).at(place));
        }
        if let Some(file) = self.included_file(module) {
            position.folder = ModuleFolder::beside(&file);
        }
        if module.body.is_some() {
            position.folder = position.folder.inline(&name, path);
            return Ok(children);
        }
        let text = match position.folder.file(&name, path) {
            Ok((file, _)) if position.files.contains(&identity(&file)) => {
                let message = format!("the module in `{}` contains itself", shown(&file));
                return Err(Error::in_code(message).at(place));
            }
            Ok((file, folder)) => {
                Arc::make_mut(&mut position.files).push(identity(&file));
                position.folder = folder;
                self.read(&file)?
            }
            // The module is under a `cfg`, so its missing file is an error only if the judge's
            // compiler turns that on.
            Err(error) if module.conditional => {
                Builder::from(format!("compile_error!({:?});", error.to_string())).finish()
            }
            Err(error) => return Err(error.at(place)),
        };
        let route = self.program.route(module.module).child(&name);
        let (source, children) = self.outline(module.krate, route, text, Grammar::Items)?;
        module.body = Some(source.span(0..source.len()));
        Ok(children)
    }

    /// If `item` is a top-level item of a file that `include!` brought in, that file.
    fn included_file(&self, item: &Item) -> Option<PathBuf> {
        let parent = &self.program[item.parent?];
        let Span { source, tokens } =
            parent.body.as_ref().filter(|_| matches!(parent.kind, Kind::Module))?;
        let around = source.text.place(source.gap(tokens.start))?;
        let own = item.place()?;
        (own.path() != around.path()).then(|| own.path().to_owned())
    }
}

/// The canonical form of `path`, so that two paths to the same file compare equal.
fn identity(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
