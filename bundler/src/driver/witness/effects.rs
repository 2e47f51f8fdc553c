//! A function reduced to the instructions that can affect what the program does.
//!
//! Left out are unwinding, harmless drops, the making of a panic's message, and whatever is computed
//! only for those. All of them may differ between editions.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::drops::Drops;
use super::ir::{Block, Code, Definition, Function, Line, Symbol};

const PANIC: &str = "panic";
const PANICKING: [&str; 3] =
    ["core::panicking::", "std::panicking::begin_panic", "std::rt::begin_panic"];
const FORMAT: &str = "alloc::fmt::format";
/// Functions that only build a formatted text, or the arguments of one.
const FORMATTING: [&str; 4] =
    ["<core::fmt::Arguments>::", "<core::fmt::rt::", FORMAT, "core::hint::must_use"];
/// Instructions that do something besides giving a value, other than stores and calls.
const EFFECTS: [&str; 8] =
    ["atomicrmw", "callbr", "cmpxchg", "fence", "resume", "ret", "tail", PANIC];

pub(super) struct Effects<'t> {
    pub function: Function<'t>,
    /// Whether each line counts.
    counts: Vec<bool>,
    /// For each line that works out where in a vtable a method is, that offset.
    pub slots: FxHashMap<usize, usize>,
    /// What the calls that start a panic refer to, which their lines no longer say.
    pub panics: Vec<&'t str>,
    /// The messages of its panics that hold a brace. Before edition 2021, a message with no
    /// arguments is not a format string, so only these can come to mean something else.
    pub braced_messages: BTreeSet<&'t str>,
}

/// A place in a function: a block, and a line of it.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(super) struct Point {
    pub block: usize,
    pub line: usize,
}

/// When a line counts.
enum Need<'t> {
    Always,
    /// If its value is used.
    AsValue,
    /// If this variable, which it writes to, is used.
    AsPartOf(&'t str),
}

impl<'t> Effects<'t> {
    /// Reads `text`, which is the definition of `symbol`.
    pub fn of(code: &Code<'t>, drops: &Drops<'_, 't>, symbol: Symbol<'t>, text: &'t str) -> Self {
        let mut function = code.function(symbol, text);
        let (mut panics, mut slots) = (Vec::new(), FxHashMap::default());
        for index in 0..function.lines.len() {
            slots.extend(take_slot_of_method(&mut function, index));
            let line = &mut function.lines[index];
            inline_access_to_thread_local(code, symbol, line);
            if line
                .callee()
                .is_some_and(|it| it.contains("panic") && is_among(code.find(it), &PANICKING))
            {
                panics.append(&mut line.globals);
                *line =
                    Line { shape: PANIC.to_owned(), metadata: line.metadata, ..Line::default() };
            }
        }
        let need = |line: &Line<'t>| need_of(&function, line, |it| code.resolve(symbol, it), drops);
        let mut needs: Vec<_> = function.lines.iter().map(need).collect();
        // `format!` runs the program's own `Display`, whether or not its text is used.
        let formats = |it: &str| it.contains("3fmt") && is_among(code.find(it), &[FORMAT]);
        for (block, Block { lines, .. }) in function.blocks.iter().enumerate() {
            for line in lines.clone().filter(|&it| function.lines[it].callee().is_some_and(formats))
            {
                if !leads_straight_to_a_panic(&function, block) {
                    needs[line] = Need::Always;
                }
            }
        }
        let counts = vec![false; needs.len()];
        let mut effects =
            Self { function, counts, slots, panics, braced_messages: BTreeSet::new() };
        effects.mark(&needs);
        let idle =
            effects.function.lines.iter().zip(&effects.counts).filter(|(_, counts)| !**counts);
        effects.braced_messages = (effects.panics.iter().chain(idle.flat_map(|it| &it.0.globals)))
            .flat_map(|it| braced_texts(code, code.resolve(symbol, it)))
            .collect();
        effects
    }

    /// Stops counting the lines for which `is_idle` holds.
    pub fn ignore(&mut self, is_idle: impl Fn(&Line<'t>) -> bool) {
        for (line, counts) in self.function.lines.iter().zip(&mut self.counts) {
            *counts &= !is_idle(line);
        }
    }

    pub fn start_of(&self, block: usize) -> Point {
        Point { block, line: self.function.blocks[block].lines.start }
    }

    /// The first line that counts from `point` on. `None` if control never gets to one.
    pub fn next(&self, mut point: Point) -> Option<Point> {
        let Function { blocks, lines, .. } = &self.function;
        let is_step = |&line: &usize| self.counts[line] && lines[line].opcode() != "alloca";
        for _ in 0..=blocks.len() {
            let block = &blocks[point.block];
            if let Some(line) = (point.line..block.lines.end).find(is_step) {
                return Some(Point { line, ..point });
            }
            point = self.start_of(self.ways_on(block).next()?);
        }
        None
    }

    /// The successors of `block`, without those that rustc has marked as never taken.
    fn ways_on(&self, block: &Block) -> impl Iterator<Item = usize> {
        let Function { blocks, lines, .. } = &self.function;
        let is_taken = |&it: &usize| lines[blocks[it].lines.start].opcode() != "unreachable";
        block.successors.iter().copied().filter(is_taken)
    }

    /// Marks the lines that always count, and all that they depend on. A branch counts only if its
    /// ways lead to different lines that do.
    fn mark(&mut self, needs: &[Need<'t>]) {
        let mut writers = FxHashMap::<_, Vec<_>>::default();
        let mut pending = Vec::new();
        for (index, need) in needs.iter().enumerate() {
            match need {
                Need::Always => pending.push(index),
                Need::AsPartOf(variable) => writers.entry(*variable).or_default().push(index),
                Need::AsValue => {}
            }
        }
        loop {
            while let Some(index) = pending.pop() {
                if !std::mem::replace(&mut self.counts[index], true) {
                    for value in &self.function.lines[index].values {
                        pending.extend(self.function.definitions.get(value));
                        pending.extend(writers.remove(value).into_iter().flatten());
                    }
                }
            }
            let decides = |block: &&Block| {
                let mut targets = self.ways_on(block).map(|it| self.next(self.start_of(it)));
                block.successors.len() > 1
                    && !self.counts[block.lines.end - 1]
                    && targets.next().is_some_and(|first| targets.any(|other| other != first))
            };
            pending.extend(self.function.blocks.iter().filter(decides).map(|it| it.lines.end - 1));
            if pending.is_empty() {
                return;
            }
        }
    }
}

fn need_of<'t>(
    function: &Function<'t>,
    line: &Line<'t>,
    resolve: impl Fn(&'t str) -> Symbol<'t>,
    drops: &Drops<'_, 't>,
) -> Need<'t> {
    let writes = |pointer: Option<&&'t str>| {
        pointer.and_then(|it| function.variable_at(it)).map_or(Need::Always, Need::AsPartOf)
    };
    // Whether a value, and not a global, is the first operand after the callee.
    let first_is_value = || line.shape.split(['@']).nth(1).is_some_and(|it| it.contains('%'));
    match (line.opcode(), line.callee()) {
        // With debug information, `main` keeps a hint for debuggers from being discarded.
        _ if line.globals.iter().any(|it| it.starts_with("__rustc_debug")) => Need::AsValue,
        ("load" | "store", _)
            if line.shape.contains(" volatile ") || line.shape.contains(" atomic ") =>
        {
            Need::Always
        }
        ("store", _) => writes(line.values.last().filter(|_| line.shape.contains(", ptr %"))),
        (_, Some(callee)) if callee.starts_with("llvm.mem") => {
            writes(line.values.first().filter(|_| first_is_value()))
        }
        (_, Some(callee))
            if (callee.contains("3fmt") || callee.contains("must_use"))
                && is_among(resolve(callee), &FORMATTING) =>
        {
            if line.shape.contains(" sret(") {
                writes(line.values.first())
            } else {
                Need::AsValue
            }
        }
        (_, Some(callee)) if drops.is_harmless(resolve(callee)) => Need::AsValue,
        (opcode, _) if opcode == "call" || EFFECTS.contains(&opcode) => Need::Always,
        _ => Need::AsValue,
    }
}

fn leads_straight_to_a_panic(function: &Function<'_>, block: usize) -> bool {
    let mut lines = function.lines_from(block).take_while(|line| line.successors.len() < 2);
    lines.any(|line| line.opcode() == PANIC)
}

fn is_among(symbol: Symbol<'_>, prefixes: &[&str]) -> bool {
    let name = symbol.name();
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// If the line `index` loads a method from a vtable, takes the offset out of the line that gives its
/// address. Returns that line, and the offset in bytes.
fn take_slot_of_method(function: &mut Function<'_>, index: usize) -> Option<(usize, usize)> {
    let line = &function.lines[index];
    if !(line.shape.starts_with("load ptr") && line.metadata.contains("!invariant.load")) {
        return None;
    }
    // Where the vtable is known, the load has the address written into it.
    let address = line.values.first().map_or(Some(&index), |it| function.definitions.get(it));
    let address = *address?;
    let line = &mut function.lines[address];
    let (instruction, operands) = line.shape.split_once("getelementptr ")?;
    let number: usize = operands.split(')').next()?.rsplit(' ').next()?.parse().ok()?;
    // Older compilers count in pointers.
    let unit = if operands.contains("i8, ") { 1 } else { size_of::<usize>() };
    line.shape = format!("{instruction}getelementptr method");
    Some((address, number * unit))
}

/// On Windows, one crate gets at another's thread-local variable through a function. Makes such a
/// call, and the direct access that a bundle has in its place, the same line.
fn inline_access_to_thread_local<'t>(code: &Code<'t>, user: Symbol<'t>, line: &mut Line<'t>) {
    let Some(callee) = line.callee().map(|it| code.resolve(user, it)) else { return };
    if callee.mangled.starts_with("llvm.threadlocal.address") {
        line.globals.remove(0);
    } else if callee.mangled.contains("3tls") && callee.name().ends_with("{shim:tls#0}") {
        line.globals = Vec::from_iter(code.references(callee).last().map(|it| it.mangled));
    } else {
        return;
    }
    line.shape = "threadlocal @".to_owned();
}

/// The strings with a brace that the constant `symbol` is or points to, other than the code that a
/// failed `assert!` quotes.
fn braced_texts<'t>(code: &Code<'t>, symbol: Symbol<'t>) -> Vec<&'t str> {
    let own = |symbol| match code.definition(symbol) {
        Definition::Data(text) if !text.contains("ptr @") => text.split('"').nth(1),
        _ => None,
    };
    let is_data = matches!(code.definition(symbol), Definition::Data(_));
    let inner = is_data.then(|| code.references(symbol)).into_iter().flatten();
    let texts = [symbol].into_iter().chain(inner).filter_map(own);
    texts.filter(|it| it.contains(['{', '}']) && !it.starts_with("assertion failed: ")).collect()
}
