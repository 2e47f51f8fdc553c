//! One instruction or global, with its names set apart from the rest.

/// Looks up the definition of a named type.
type Types<'a, 't> = &'a dyn Fn(&str) -> Option<&'t str>;

#[derive(Clone, Default)]
pub(in crate::driver::witness) struct Line<'t> {
    /// The value that it defines.
    pub result: Option<&'t str>,
    /// What is left without names and metadata: `%` stands for a value, `@` for a global, and a
    /// named type is written out.
    pub shape: String,
    pub values: Vec<&'t str>,
    pub globals: Vec<&'t str>,
    /// The blocks at which it may go on, other than by unwinding.
    pub successors: Vec<&'t str>,
    /// What follows the instruction proper, such as `!dbg !12`.
    pub metadata: &'t str,
}

impl<'t> Line<'t> {
    pub(super) fn of(text: &'t str, types: Types<'_, 't>) -> Self {
        let mut line = Self::default();
        let mut text = text.trim();
        if let Some((result, rest)) = text.strip_prefix('%').map(name) {
            (line.result, text) = (Some(result), rest.trim_start_matches(" = "));
        }
        line.read(text, types);
        line
    }

    pub fn opcode(&self) -> &str {
        self.shape.split(' ').next().unwrap_or_default()
    }

    /// Whether it only moves data about.
    pub fn moves_data(&self) -> bool {
        matches!(self.opcode(), "extractvalue" | "getelementptr" | "insertvalue" | "load" | "store")
    }

    /// The function that it calls, unless that is behind a pointer.
    pub fn callee(&self) -> Option<&'t str> {
        let is_direct =
            self.shape.find(['@', '%']).is_some_and(|at| self.shape[at..].starts_with("@("));
        self.globals.first().copied().filter(|_| self.opcode() == "call" && is_direct)
    }

    /// The number of the metadata that gives its place in the source.
    pub fn position(&self) -> Option<&'t str> {
        self.metadata.split_once("!dbg ").map(|(_, rest)| rest.split(',').next().unwrap_or(rest))
    }

    fn read(&mut self, mut text: &'t str, types: Types<'_, 't>) {
        while let Some(at) = text.find(['"', '%', '@', '#', '!', ';', '\n']) {
            let (plain, rest) = (&text[..at], &text[at + 1..]);
            self.shape += plain;
            text = match text.as_bytes()[at] {
                b'"' => {
                    let end = rest.find('"').map_or(rest.len(), |end| end + 1);
                    self.shape.extend(["\"", &rest[..end]]);
                    &rest[end..]
                }
                b'%' => self.read_local(rest, types),
                b'@' => {
                    let (global, rest) = name(rest);
                    self.globals.push(global);
                    self.shape.push('@');
                    rest
                }
                // A group of attributes, which only guide the optimiser.
                b'#' => name(rest).1,
                b'\n' => rest.trim_start(),
                _ => {
                    self.metadata = &text[at..];
                    ""
                }
            };
        }
        self.shape += text;
        self.shape.truncate(self.shape.trim_end_matches([' ', ',']).len());
    }

    /// Reads the label, type or value at the start of `text`, and returns the rest.
    fn read_local(&mut self, text: &'t str, types: Types<'_, 't>) -> &'t str {
        let (local, rest) = name(text);
        let ends_a_choice = self.shape.starts_with("phi ") && rest.starts_with(" ]");
        if self.shape.ends_with("label ") {
            self.successors.extend((!self.shape.ends_with("unwind label ")).then_some(local));
        } else if let Some(definition) = types(local) {
            self.read(definition, types);
        } else if !ends_a_choice {
            self.values.push(local);
            self.shape.push('%');
        }
        rest
    }
}

/// Splits off the name, quoted or not, that `text` starts with.
pub(super) fn name(text: &str) -> (&str, &str) {
    if let Some(quoted) = text.strip_prefix('"').and_then(|it| it.split_once('"')) {
        return quoted;
    }
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$' | '-');
    text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()))
}
