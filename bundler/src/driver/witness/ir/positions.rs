//! The debug information, which leads from an instruction back to the source.

/// The line and column that the metadata `number` of the module `text` stands for. For code that
/// was inlined, those of the call.
pub(in crate::driver::witness) fn position(text: &str, number: &str) -> Option<(usize, usize)> {
    let node = text.split_once(&format!("\n{number} = "))?.1.lines().next()?;
    match field(node, "inlinedAt") {
        Some(call) => position(text, call),
        None => {
            let number = |name| field(node, name)?.parse().ok();
            Some((number("line").filter(|&line| line > 0)?, number("column").unwrap_or(1)))
        }
    }
}

fn field<'t>(node: &'t str, name: &str) -> Option<&'t str> {
    let mut fields = node.trim_end_matches(')').split(['(', ',']);
    fields.find_map(|it| it.trim_start().strip_prefix(name)?.strip_prefix(": "))
}
