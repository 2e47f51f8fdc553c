//! Whether two programs are the same code.
//!
//! The walk starts with the pair of their `main` functions. It compares the two bodies, and pairs up
//! the functions and globals that they refer to at the same places. If every pair agrees, the
//! programs do the same, whatever their items are called.

mod bodies;
mod data;
mod origins;
mod vtables;

use std::cell::OnceCell;
use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use self::vtables::Slots;
use super::drops::Drops;
use super::ir::{Code, Definition, Symbol, without_paths};

/// In what ways the bundle's code may differ from the project's, once rustc's edition lints have
/// seen the crates of another edition. By default it may differ in none.
#[derive(Clone, Default)]
pub(super) struct Leeway {
    /// Whether closures may capture other things. Code that has to do with one has to make the same
    /// calls, decisions and computations in the same order and with the same constants, but may move
    /// data about in other ways.
    pub closures: bool,
    /// The crates that were edited to keep their meaning. All their code may differ in that way.
    pub reshaped: Vec<String>,
    /// Whether all migrated crates are from older editions, whose temporaries live no shorter.
    pub guards_end_sooner: bool,
}

/// A line of a function of the bundle, or a global of it with line 0.
pub(super) type Spot<'t> = (&'t str, usize);

pub(super) struct Difference<'t> {
    pub spot: Option<Spot<'t>>,
    /// The metadata that gives the nearest place in the bundle's own code.
    pub position: Option<&'t str>,
    /// What the project calls or refers to there, and what the bundle does.
    pub symbols: [Option<Symbol<'t>>; 2],
}

/// Something of the project, and what stands in its place in the bundle.
#[derive(Clone, Copy)]
struct Pair<'t> {
    project: Symbol<'t>,
    bundle: Symbol<'t>,
    /// As in [`Difference`], for the code that refers to them.
    position: Option<&'t str>,
}

struct Comparison<'c, 't> {
    project: &'c Code<'t>,
    bundle: &'c Code<'t>,
    /// For the project, and for the bundle.
    drops: [Drops<'c, 't>; 2],
    /// The same, with no guard taken for harmless.
    strict: [Drops<'c, 't>; 2],
    leeway: &'c Leeway,
    seen: FxHashSet<(Symbol<'t>, Symbol<'t>)>,
    pending: VecDeque<Pair<'t>>,
    /// The counterpart of each mutable static: of the project's, and of the bundle's.
    statics: [FxHashMap<Symbol<'t>, Symbol<'t>>; 2],
    slots: Slots<'t>,
    differences: Vec<Difference<'t>>,
}

/// Where the two programs differ, the places nearest to `main` first.
pub(super) fn differences<'t>(
    project: &Code<'t>,
    bundle: &Code<'t>,
    leeway: &Leeway,
) -> Vec<Difference<'t>> {
    let observed = OnceCell::new();
    let drops = |sooner| [project, bundle].map(|it| Drops::of(it, bundle, &observed, sooner));
    let [strict, lenient] = [false, true].map(drops);
    // A guard that a closure no longer captures lives longer.
    let holds_a_guard = |it: Symbol<'t>| {
        it.is_drop_glue()
            && it.name().contains("{closure")
            && lenient[0].is_harmless(it)
            && !strict[0].is_harmless(it)
    };
    let guards_end_sooner = leeway.guards_end_sooner && !project.symbols().any(holds_a_guard);
    let mut comparison = Comparison {
        project,
        bundle,
        drops: drops(guards_end_sooner),
        strict,
        leeway,
        seen: FxHashSet::default(),
        pending: VecDeque::new(),
        statics: Default::default(),
        slots: Slots::default(),
        differences: Vec::new(),
    };
    comparison.pair_roots();
    comparison.compare_assembly();
    while let Some(pair) = comparison.pending.pop_front() {
        comparison.compare(pair);
    }
    comparison.differences.extend(comparison.slots.misdirected_calls());
    comparison.differences
}

impl<'t> Comparison<'_, 't> {
    /// Pairs what runs with no call from the program: entry points, and `#[used]` statics.
    fn pair_roots(&mut self) {
        let (project, bundle) = (self.project, self.bundle);
        let mut roots: Vec<_> =
            project.symbols().filter(|&it| project.is_entry_point(it)).collect();
        roots.sort_by_key(|it| (it.mangled != "main", it.mangled));
        for root in roots {
            let counterpart = bundle.find(root.mangled);
            match bundle.definition(counterpart) {
                Definition::External => self.lacks(root),
                _ => self.pair(root, counterpart, None),
            }
        }
        let used = |code: &Code<'t>| {
            let lists = code
                .symbols()
                .filter(|it| matches!(it.mangled, "llvm.used" | "llvm.compiler.used"));
            let mut used: Vec<_> = lists.flat_map(|list| code.references(list)).collect();
            used.sort_by_cached_key(|it| it.name());
            used
        };
        let mut kept = used(bundle);
        for wanted in used(project) {
            let is_it = |it: &Symbol<'_>| it.name().ends_with(&format!("::{}", wanted.name()));
            match kept.iter().position(is_it).or_else(|| position_by_name(&kept, wanted)) {
                Some(index) => self.pair(wanted, kept.remove(index), None),
                None => self.lacks(wanted),
            }
        }
    }

    /// Looks in the bundle for each line of the project's `global_asm!`.
    fn compare_assembly(&mut self) {
        let ours: FxHashSet<_> = self.bundle.assembly().collect();
        if !self.project.assembly().all(|line| ours.contains(line)) {
            self.differences.push(Difference { spot: None, position: None, symbols: [None; 2] });
        }
    }

    fn lacks(&mut self, wanted: Symbol<'t>) {
        self.differences.push(Difference {
            spot: None,
            position: None,
            symbols: [Some(wanted), None],
        });
    }

    fn pair(&mut self, project: Symbol<'t>, bundle: Symbol<'t>, position: Option<&'t str>) {
        // A closure may capture one field in place of the whole struct.
        let (project, bundle) = if self.leeway.closures {
            (self.drops[0].essence(project), self.drops[1].essence(bundle))
        } else {
            (project, bundle)
        };
        if self.seen.insert((project, bundle)) {
            self.pending.push_back(Pair { project, bundle, position });
        }
    }

    /// Pairs each of `ours`, in the bundle, with the one of `theirs` that has its name. Globals with
    /// no name of their own are paired in order. Returns those of either side that are left over.
    fn pair_by_name(
        &mut self,
        mut theirs: Vec<Symbol<'t>>,
        mut ours: Vec<Symbol<'t>>,
        position: Option<&'t str>,
    ) -> [Vec<Symbol<'t>>; 2] {
        ours.retain(|&symbol| {
            let found = position_by_name(&theirs, symbol);
            found.map(|index| self.pair(theirs.remove(index), symbol, position)).is_none()
        });
        [theirs, ours]
    }

    fn compare(&mut self, pair: Pair<'t>) {
        match (self.project.definition(pair.project), self.bundle.definition(pair.bundle)) {
            _ if self.drops[0].is_harmless(pair.project)
                && self.drops[1].is_harmless(pair.bundle) => {}
            (Definition::Function(theirs), Definition::Function(ours)) => {
                self.compare_functions(pair, theirs, ours);
            }
            (Definition::Data(theirs), Definition::Data(ours)) => {
                self.compare_data(pair, theirs, ours)
            }
            // Either side may find an instance of a generic function compiled already.
            _ if pair.project.mangled == pair.bundle.mangled => {}
            _ if pair.project.name() == pair.bundle.name() => {}
            _ if pair.project.may_be_shared_as(pair.bundle) => {}
            _ => self.differ(pair, None),
        }
    }

    fn differ(&mut self, pair: Pair<'t>, spot: Option<Spot<'t>>) {
        let symbols = [Some(pair.project), Some(pair.bundle)];
        self.differences.push(Difference { spot, position: pair.position, symbols });
    }
}

/// The index of the first of `symbols` that is called as `wanted` is, paths aside.
fn position_by_name(symbols: &[Symbol<'_>], wanted: Symbol<'_>) -> Option<usize> {
    let name = short_name(wanted);
    let shared = || symbols.iter().position(|&it| it.may_be_shared_as(wanted));
    symbols.iter().position(|&it| short_name(it) == name).or_else(shared)
}

/// The name of `symbol` without paths. It is empty if rustc made it up.
fn short_name(symbol: Symbol<'_>) -> String {
    let name = symbol.name();
    let is_generated = name.starts_with("alloc_") || name.contains(".") && !name.contains("::");
    if is_generated || name.parse::<u64>().is_ok() { String::new() } else { without_paths(&name) }
}
