//! Writes a chain of cases as a Rust function.

use super::expr::{Answer, Case, Expr};
use super::op::{Binding, Binding::*, Op};
use super::position::Domain;
use super::summary::{Fold, List, Summary};

pub(super) const RESERVED: [&str; 6] = ["heaps", "sorted", "gaps", "gcd", "value", "wins"];

const GAPS: &str = "let gaps: Vec<usize> =
        (0..sorted.len()).map(|i| sorted[i] - sorted.get(i + 1).unwrap_or(&0)).collect();";
const SORTED: &str = "let mut sorted = heaps.to_vec();\n    sorted.sort_by(|a, b| b.cmp(a));";
const GCD: &str = "fn gcd(a: usize, b: usize) -> usize { if b == 0 { a } else { gcd(b, a % b) } }";

pub(super) fn code(cases: &[Case], domain: &Domain, names: &[String], outcomes: bool) -> String {
    let (name, result) = if outcomes { ("wins", "bool") } else { ("value", "usize") };
    let partial = cases.iter().any(|case| case.answer.is_none());
    let mut printer = Printer { domain, names, variables: Vec::new() };
    let mut arms = Vec::new();
    for case in cases {
        let test = case.condition.as_ref().map(|it| format!("if {} ", printer.expr(it).0));
        let answer = match &case.answer {
            None => "None".into(),
            Some(Answer::Value(it)) if partial => format!("Some({})", printer.value(it, outcomes)),
            Some(Answer::Value(it)) => printer.value(it, outcomes),
            Some(Answer::Earlier(index, expr)) => {
                let mut arguments = names.to_vec();
                arguments[*index] = printer.expr(expr).0;
                format!("{name}({})", arguments.join(", "))
            }
        };
        let arm = format!("{}{{\n        {answer}\n    }}", test.unwrap_or_default());
        arms.push(if cases.len() > 1 { arm } else { answer });
    }

    let mut body = arms.join(" else ");
    for (variable, code) in printer.variables.iter().rev() {
        body = format!("let {variable} = {code};\n    {body}");
    }
    let heaps = format!("let heaps = [{}];", names.join(", "));
    let helpers = [("gaps", GAPS), ("sorted", SORTED), ("gcd", GCD), ("heaps", &heaps)];
    for (word, code) in helpers {
        if mentions(&body, word) && !(word == "heaps" && domain.has_heaps) {
            body = format!("{code}\n    {body}");
        }
    }
    let numbers = names.iter().map(|name| (&name[..], "usize"));
    let parameters = numbers.chain(domain.has_heaps.then_some(("heaps", "&[usize]")));
    let unused = |name| if mentions(&body, name) { "" } else { "_" };
    let parameters = join(parameters.map(|(name, ty)| format!("{}{name}: {ty}", unused(name))));
    let result = if partial { format!("Option<{result}>") } else { result.into() };
    format!("{}fn {name}({parameters}) -> {result} {{\n    {body}\n}}", bounds(domain, names))
}

fn bounds(domain: &Domain, names: &[String]) -> String {
    let lists = [("heaps.len()", &domain.len), ("each heap", &domain.heap)];
    let numbers = names.iter().map(String::as_str).zip(&domain.numbers);
    let all = numbers.chain(lists.into_iter().filter(|_| domain.has_heaps));
    match &*join(all.filter(|it| *it.1 > 0).map(|(name, least)| format!("{name} >= {least}"))) {
        "" => String::new(),
        bounds => format!("// For {bounds}.\n"),
    }
}

fn join(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn mentions(code: &str, word: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == word)
}

type Code = (String, Binding);

/// Fills in an operation's operands, with the brackets that they need.
fn fill((template, binding): (&str, Binding), a: Code, b: Code) -> Code {
    let is_method = template.contains("$a.");
    let (left, right) = match binding {
        Logic => (Test, Test),
        Bitwise => (Atom, Atom),
        Test => (Sum, Sum),
        Sum => (Sum, Product),
        Product => (Product, Atom),
        Atom => (if is_method { Atom } else { Logic }, Logic),
    };
    let bracket = |(code, has): Code, needs| if has < needs { format!("({code})") } else { code };
    let suffix = if is_method && a.0.parse::<usize>().is_ok() { "_usize" } else { "" };
    let (a, b) = (bracket(a, left) + suffix, bracket(b, right));
    (template.replace("$a", &a).replace("$b", &b), binding)
}

struct Printer<'a> {
    domain: &'a Domain,
    names: &'a [String],
    /// The name and the code of each summary so far.
    variables: Vec<(String, String)>,
}

impl Printer<'_> {
    fn value(&mut self, expr: &Expr, outcomes: bool) -> String {
        let literal = |&n: &usize| if outcomes { (n != 0).to_string() } else { n.to_string() };
        match expr {
            Expr::Constant(value) => literal(value),
            Expr::Cycle(list, index) => {
                let entries = join(list.iter().map(literal));
                format!("[{entries}][{} % {}]", self.expr(index).0, list.len())
            }
            _ => self.expr(expr).0,
        }
    }

    fn expr(&mut self, expr: &Expr) -> Code {
        match expr {
            Expr::Number(index) => (self.names[*index].clone(), Atom),
            Expr::Summary(summary) => (self.variable(summary), Atom),
            Expr::Apply(op, a, b) => {
                let fits = b.is_constant() && b.least(self.domain) <= a.least(self.domain);
                let code = if *op == Op::Sub && fits { ("$a - $b", Sum) } else { op.code() };
                fill(code, self.expr(a), self.expr(b))
            }
            Expr::Constant(_) | Expr::Cycle(..) => (self.value(expr, false), Atom),
        }
    }

    /// Declares a variable for `summary`, once, and returns its name.
    fn variable(&mut self, summary: &Summary) -> String {
        let list = match summary.list {
            List::Given => "heaps",
            List::Descending => "sorted",
            List::Gaps => "gaps",
        };
        let places = summary.alternate.map_or("", |at| [".step_by(2)", ".skip(1).step_by(2)"][at]);
        let mut entries = format!("{list}.iter().copied(){places}");
        if let Some((op, operand)) = &summary.each {
            let h = if self.names.iter().any(|name| name == "h") { "heaps" } else { "h" };
            let (each, binding) = fill(op.code(), (h.into(), Atom), self.expr(operand));
            let each = if binding == Test { format!("usize::from({each})") } else { each };
            entries += &format!(".map(|{h}| {each})");
        }
        let is_distance = list == "gaps" && self.names.len() == 2 && !self.domain.has_heaps;
        let is_count = entries.contains("from(") || entries.ends_with("% 2)");
        let (name, fold) = match summary.fold {
            Fold::Len => return format!("{list}.len()"),
            Fold::Nth(0) if is_distance => return self.names.join(".abs_diff(") + ")",
            Fold::Nth(at) if at < self.domain.len => return format!("{list}[{at}]"),
            Fold::Nth(at) => ("entry", format!("nth({at}).unwrap_or(0)")),
            Fold::NthBack(at) => ("entry", format!("nth_back({at}).unwrap_or(0)")),
            Fold::Sum => (if is_count { "count" } else { "sum" }, "sum::<usize>()".into()),
            Fold::Xor => ("xor", "fold(0_usize, |a, b| a ^ b)".into()),
            Fold::Max => ("largest", "max().unwrap_or(0)".into()),
            Fold::Min => ("smallest", "min().unwrap_or(0)".into()),
            Fold::Leading => ("leading", "take_while(|&it| it == 0).count()".into()),
        };
        let (mut name, code) = (name.to_string(), format!("{entries}.{fold}"));
        while self.names.contains(&name)
            || self.variables.iter().any(|it| it.0 == name && it.1 != code)
        {
            name += "2";
        }
        if self.variables.iter().all(|it| it.0 != name) {
            self.variables.push((name.clone(), code));
        }
        name
    }
}
