//! Comparing two functions, by going through both in step along every path.

use rustc_hash::{FxHashMap, FxHashSet};

use super::origins::unrelated_operand;
use super::{Comparison, Difference, Pair};
use crate::driver::witness::effects::{Effects, Point};
use crate::driver::witness::ir::{Code, Definition, Function, Line, Symbol, without_paths};

/// How alike two functions have to be.
#[derive(Clone, Copy, Eq, PartialEq)]
enum Likeness {
    /// The same instructions, on the same values.
    Full,
    /// The same calls, decisions and computations, on values of the same origin.
    Outline,
}

/// What going through two functions has found.
#[derive(Default)]
struct Walk<'t> {
    /// The lines that stand at the same place, the project's first.
    steps: Vec<[usize; 2]>,
    /// Those of them that differ in no more than a constant or a type.
    unequal: Vec<[usize; 2]>,
    /// The lines at which the functions part. `None` stands for no more lines.
    parting: Option<[Option<usize>; 2]>,
    /// The first step at which the same instruction works on other values.
    misdirected: Option<[usize; 2]>,
    /// The values that are defined at the same place.
    values: FxHashSet<[&'t str; 2]>,
}

impl<'t> Comparison<'_, 't> {
    pub(super) fn compare_functions(&mut self, pair: Pair<'t>, theirs: &'t str, ours: &'t str) {
        if self.may_drop_captures_out_of_order(pair) {
            return self.differ(pair, None);
        }
        let mut both = [
            Effects::of(self.project, &self.drops[0], pair.project, theirs),
            Effects::of(self.bundle, &self.drops[1], pair.bundle, ours),
        ];
        let mut walk = Walk::through(&both, Likeness::Full);
        if walk.has_other_instructions() && self.may_be_reshaped(pair) {
            let is_the_same_source = !self.bundle.is_own(pair.bundle)
                && !pair.bundle.is_drop_glue()
                && without_paths(&pair.project.name()) == without_paths(&pair.bundle.name());
            if is_the_same_source {
                return self.compare_callees(pair);
            }
            both[0].ignore(|line| only_moves_data(self.project, line));
            both[1].ignore(|line| only_moves_data(self.bundle, line));
            walk = Walk::through(&both, Likeness::Outline);
        }
        self.follow(pair, &both, &walk);
        self.follow_the_rest(pair, &both, &walk);
        self.compare_drops(pair);
    }

    /// Compares two instances of one generic function from elsewhere, whose closures may have
    /// captured other things. Dropping or cloning a closure does the same to those.
    fn compare_callees(&mut self, pair: Pair<'t>) {
        let theirs = distinct(self.project.references(pair.project));
        let mut ours = distinct(self.bundle.references(pair.bundle));
        ours.retain(|&it| !self.drops[1].is_harmless(it) && it.name().contains("::"));
        let [lost, gained] = self.pair_by_name(theirs, ours, pair.position);
        let is_own_function = |it: Symbol<'t>| {
            matches!(self.project.definition(it), Definition::Function(_))
                && self.project.is_own(it)
        };
        let is_missed = |&it: &Symbol<'t>| is_own_function(it) || self.drops[0].is_felt(it);
        if let Some(project) = lost.into_iter().find(is_missed) {
            self.differ(Pair { project, ..pair }, None);
        } else if let Some(bundle) = gained.into_iter().find(|&it| self.drops[1].is_felt(it)) {
            self.differ(Pair { bundle, ..pair }, None);
        }
    }

    /// Pairs the functions that only unwinding, a panic's message or an unused value leads to. When
    /// and whether those run may depend on the edition, but what they do may not.
    fn follow_the_rest(&mut self, pair: Pair<'t>, both: &[Effects<'t>; 2], walk: &Walk<'t>) {
        let [theirs, ours] = [(self.project, pair.project, 0), (self.bundle, pair.bundle, 1)].map(
            |(code, function, side)| {
                let Effects { function: Function { lines, .. }, panics, .. } = &both[side];
                let mut seen: FxHashSet<_> =
                    walk.steps.iter().flat_map(|it| &lines[it[side]].globals).collect();
                let all = lines.iter().flat_map(|line| &line.globals).chain(panics);
                let rest = all.filter(|it| seen.insert(it)).map(|it| code.resolve(function, it));
                let is_code = |&it: &Symbol<'t>| {
                    matches!(code.definition(it), Definition::Function(_))
                        && !self.drops[side].is_harmless(it)
                };
                rest.filter(is_code).collect()
            },
        );
        self.pair_by_name(theirs, ours, pair.position);
    }

    /// Finds drops that the bundle has lost, where the walk passes over them: those that only
    /// unwinding gets to, and those of a guard that a closure no longer captures.
    fn compare_drops(&mut self, pair: Pair<'t>) {
        let [theirs, ours] = [(self.project, pair.project, 0), (self.bundle, pair.bundle, 1)].map(
            |(code, function, side)| {
                let mut drops =
                    if code.is_own(function) { code.references(function) } else { vec![] };
                drops.retain(|&it| it.is_drop_glue() && !self.strict[side].is_harmless(it));
                drops
            },
        );
        let name = |side: usize, glue| without_paths(&self.strict[side].essence(glue).name());
        let is_lost = |&glue: &Symbol<'t>| {
            if self.drops[0].is_harmless(glue) && pair.project.name().contains("{closure") {
                ours.iter().all(|&it| name(1, it) != name(0, glue))
            } else {
                !self.drops[0].is_harmless(glue)
                    && ours.iter().all(|&it| self.drops[1].is_harmless(it))
            }
        };
        if let Some(project) = theirs.into_iter().find(is_lost) {
            self.differ(Pair { project, ..pair }, None);
        }
    }

    /// rustc's fix for a closure names a variable first, which moves it up in the order of drops.
    /// No outline shows that.
    fn may_drop_captures_out_of_order(&self, pair: Pair<'t>) -> bool {
        self.leeway.closures
            && pair.project.is_drop_glue()
            && pair.project.name().ends_with("}>")
            && self.is_of_a_reshaped_crate(pair.project)
            && self.drops[0].parts(pair.project).len() > 1
    }

    fn is_of_a_reshaped_crate(&self, symbol: Symbol<'t>) -> bool {
        let (crates, name) = (&self.leeway.reshaped, symbol.name());
        let mut paths = name.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        paths.any(|it| {
            it.split_once("::").is_some_and(|(first, _)| crates.iter().any(|it| it == first))
        })
    }

    fn may_be_reshaped(&self, pair: Pair<'t>) -> bool {
        let has_closure = |it: Symbol<'_>| it.name().contains("{closure");
        self.is_of_a_reshaped_crate(pair.project)
            || self.leeway.closures
                && (has_closure(pair.project)
                    || self.project.references(pair.project).into_iter().any(has_closure))
    }

    /// Records the differences that `walk` found, and pairs what its lines refer to.
    fn follow(&mut self, pair: Pair<'t>, both: &[Effects<'t>; 2], walk: &Walk<'t>) {
        let (project, bundle) = (self.project, self.bundle);
        let [theirs, ours] = [&both[0].function.lines, &both[1].function.lines];
        let is_own = bundle.is_own(pair.bundle);
        let position = |line: usize| ours[line].position().filter(|_| is_own).or(pair.position);
        for &[a, b] in &walk.steps {
            for (&their_global, &our_global) in theirs[a].globals.iter().zip(&ours[b].globals) {
                let their_global = project.resolve(pair.project, their_global);
                self.pair(their_global, bundle.resolve(pair.bundle, our_global), position(b));
            }
        }
        let is_same_item =
            without_paths(&pair.project.name()) == without_paths(&pair.bundle.name());
        let difference = |[a, b]: [Option<usize>; 2], spot| {
            if !is_same_item || !is_own {
                let symbols = [Some(pair.project), Some(pair.bundle)];
                return Difference { spot, position: pair.position, symbols };
            }
            let symbols = [
                a.and_then(|it| Some(project.resolve(pair.project, theirs[it].callee()?))),
                b.and_then(|it| Some(bundle.resolve(pair.bundle, ours[it].callee()?))),
            ];
            let placed = (b.unwrap_or(0)..ours.len()).find(|&it| ours[it].position().is_some());
            Difference { spot, position: placed.map_or(pair.position, position), symbols }
        };
        for &[a, b] in &walk.steps {
            if let Some((&from, &to)) = both[0].slots.get(&a).zip(both[1].slots.get(&b)) {
                self.slots.call([from, to], difference([Some(a), Some(b)], None));
            }
        }
        let spot = |line| Some((pair.bundle.mangled, line));
        let unequal = walk.unequal.iter().map(|&[a, b]| difference([Some(a), Some(b)], spot(b)));
        let parting = walk.parting.or(walk.misdirected.map(|step| step.map(Some)));
        self.differences.extend(parting.map(|lines| difference(lines, None)));
        self.differences.extend(unequal);
        if both[0].braced_messages != both[1].braced_messages {
            let panic = ours.iter().position(|line| line.opcode() == "panic");
            self.differences.push(difference([None, panic], spot(ours.len())));
        }
    }
}

impl<'t> Walk<'t> {
    fn through(both: &[Effects<'t>; 2], likeness: Likeness) -> Self {
        let mut walk = Self::default();
        let mut seen = FxHashSet::default();
        let mut pending = vec![[both[0].start_of(0), both[1].start_of(0)]];
        while let Some([a, b]) = pending.pop() {
            let (a, b) = match [both[0].next(a), both[1].next(b)] {
                [None, None] => continue,
                [Some(a), Some(b)] => (a, b),
                points => return walk.parted(points.map(|it| it.map(|it| it.line))),
            };
            if !seen.insert([a.line, b.line]) {
                continue;
            }
            let (theirs, ours) = (&both[0].function.lines[a.line], &both[1].function.lines[b.line]);
            if theirs.opcode() != ours.opcode()
                || theirs.globals.len() != ours.globals.len()
                || theirs.successors.len() != ours.successors.len()
                || drops_on_one_side([theirs, ours])
            {
                return walk.parted([Some(a.line), Some(b.line)]);
            }
            walk.steps.push([a.line, b.line]);
            walk.values.extend(theirs.result.zip(ours.result).map(<[_; 2]>::from));
            if !likeness.holds(theirs, ours) {
                walk.unequal.push([a.line, b.line]);
            }
            if theirs.successors.is_empty() {
                pending.push([a, b].map(|it| Point { line: it.line + 1, ..it }));
            } else {
                let ways = |side: usize, at: Point| {
                    both[side].function.blocks[at.block]
                        .successors
                        .iter()
                        .map(move |&it| both[side].start_of(it))
                };
                pending.extend(ways(0, a).zip(ways(1, b)).rev().map(<[_; 2]>::from));
            }
        }
        walk.misdirected = match likeness {
            Likeness::Full => walk.other_operand(both),
            Likeness::Outline => walk
                .other_variable_dropped(both)
                .or_else(|| unrelated_operand(both.each_ref().map(|it| &it.function), &walk.steps)),
        };
        walk
    }

    fn parted(self, lines: [Option<usize>; 2]) -> Self {
        Self { parting: Some(lines), ..self }
    }

    fn has_other_instructions(&self) -> bool {
        self.parting.is_some() || !self.unequal.is_empty()
    }

    /// A step that drops different variables. They are told apart by their names, without the numbers
    /// that make those unique, and by the order of their declarations.
    fn other_variable_dropped(&self, both: &[Effects<'t>; 2]) -> Option<[usize; 2]> {
        let variable = |side: usize, line: usize| {
            let function = &both[side].function;
            let line = &function.lines[line];
            let is_a_drop = line.callee().is_some_and(Symbol::names_drop_glue);
            let &pointer = line.values.first().filter(|_| is_a_drop)?;
            let name = function.variable_at(pointer).unwrap_or(pointer);
            let parameter = function.header.values.iter().position(|&it| it == name);
            let local = || Some(function.header.values.len() + function.definitions.get(name)?);
            let stem =
                name.split("_in_macro").next()?.trim_end_matches(|c: char| !c.is_alphabetic());
            Some((parameter.or_else(local)?, stem))
        };
        let drops = self
            .steps
            .iter()
            .filter_map(|&[a, b]| Some(([a, b], variable(0, a)?, variable(1, b)?)));
        let mut others = drops.clone().filter(|(_, a, b)| {
            a.1 != b.1 || drops.clone().any(|it| it.1.0.cmp(&a.0) != it.2.0.cmp(&b.0))
        });
        others.next().map(|it| it.0)
    }

    /// A step whose two lines work on values or variables that do not correspond.
    fn other_operand(&mut self, both: &[Effects<'t>; 2]) -> Option<[usize; 2]> {
        let [theirs, ours] = [&both[0].function, &both[1].function];
        let parameters = theirs.header.values.iter().zip(&ours.header.values);
        self.values.extend(parameters.map(|(&a, &b)| [a, b]));
        let mut variables: [FxHashMap<&str, &str>; 2] = Default::default();
        let mut correspond =
            |a: &'t str, b: &'t str| match (theirs.definition(a), ours.definition(b)) {
                (Some(first), Some(second)) if first.opcode() == "alloca" => {
                    second.opcode() == "alloca"
                        && *variables[0].entry(a).or_insert(b) == b
                        && *variables[1].entry(b).or_insert(a) == a
                }
                _ => self.values.contains(&[a, b]),
            };
        self.steps.iter().copied().find(|&[a, b]| {
            let (first, second) = (&theirs.lines[a].values, &ours.lines[b].values);
            first.len() != second.len() || !first.iter().zip(second).all(|(a, b)| correspond(a, b))
        })
    }
}

impl Likeness {
    fn holds(self, theirs: &Line<'_>, ours: &Line<'_>) -> bool {
        // These pass values on, and a closure among those may have another size.
        let passes_values = matches!(ours.opcode(), "call" | "ret")
            || ours.moves_data() && !ours.shape.contains("getelementptr inbounds (");
        theirs.shape == ours.shape
            || self == Self::Outline && passes_values && numbers(theirs).eq(numbers(ours))
    }
}

/// The constant numbers that `line` passes, stores or returns.
fn numbers<'l>(line: &'l Line<'_>) -> impl Iterator<Item = &'l str> {
    let operands = match line.opcode() {
        "call" => line.shape.split_once(['@', '%']).map_or("", |(_, arguments)| arguments),
        "getelementptr" | "load" => "",
        opcode => &line.shape[opcode.len()..],
    };
    let is_number = |operand: &&str| {
        let value = operand.rsplit(' ').next().unwrap_or_default().trim_start_matches('-');
        ["i", "float", "double"].iter().any(|it| operand.starts_with(it))
            && (value.starts_with(|c: char| c.is_ascii_digit())
                || matches!(value, "true" | "false"))
    };
    operands.split([',', '(', ')', '{', '}']).map(str::trim).filter(is_number)
}

fn distinct(mut symbols: Vec<Symbol<'_>>) -> Vec<Symbol<'_>> {
    let mut seen = FxHashSet::default();
    symbols.retain(|&it| seen.insert(it));
    symbols
}

/// Whether just one of two calls is a drop, which then happens at another time.
fn drops_on_one_side(lines: [&Line<'_>; 2]) -> bool {
    let [a, b] = lines.map(|line| line.callee().is_some_and(Symbol::names_drop_glue));
    a != b
}

fn only_moves_data<'t>(code: &Code<'t>, line: &Line<'t>) -> bool {
    // Where `.into_iter()` borrowed an array or a boxed slice, rustc's fix calls `.iter()`.
    let iterates_over_slice = |name: &str| {
        name.starts_with("<[") && name.ends_with("]>::iter")
            || (name.starts_with("<&[") || name.starts_with("<&Box<["))
                && name.ends_with(" as IntoIterator>::into_iter")
    };
    match line.callee() {
        Some(callee) => {
            callee.starts_with("llvm.mem")
                || iterates_over_slice(&without_paths(&code.find(callee).name()))
        }
        None => line.moves_data() && line.globals.is_empty() && numbers(line).next().is_none(),
    }
}
