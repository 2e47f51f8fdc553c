// This file is no module of sente. It is appended to the root of a procedural macro crate, to give
// that crate one more macro, which calls any of the others and writes down what it returns.
//
// It has to compile in every edition, on Rust 1.70, and with or without the standard prelude.

#[proc_macro]
pub fn __sente_record(request: __sente::TokenStream) -> __sente::TokenStream {
    __sente::record(request);
    __sente::TokenStream::new()
}

mod __sente {
    extern crate proc_macro;
    extern crate std;

    pub use self::proc_macro::TokenStream;
    use self::proc_macro::{Delimiter, Group, Spacing, Span, TokenTree};
    use self::std::panic::{AssertUnwindSafe, catch_unwind};
    use self::std::prelude::v1::*;
    use self::std::{env, format, fs, path, unreachable};

    fn call(name: &str, arguments: TokenStream, input: TokenStream) -> TokenStream {
        match name {
            /* an arm for each macro */
            _ => unreachable!("the crate was built without this macro"),
        }
    }

    /// Answers `NUMBER "NAME" { ARGUMENTS } { INPUT }` with JSON, in the file of that number.
    pub fn record(request: TokenStream) {
        let parts: Vec<TokenTree> = request.into_iter().collect();
        let inside = |at: usize| match parts[at] {
            TokenTree::Group(ref group) => with_invisible_groups(group.stream()),
            _ => TokenStream::new(),
        };
        let run = || call(parts[1].to_string().trim_matches('"'), inside(2), inside(3));
        let (mut tokens, mut panic) = (Vec::new(), "null".to_string());
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(output) => flatten(output, &mut tokens),
            Err(payload) => {
                let owned = payload.downcast_ref::<String>().map(String::as_str);
                panic = quoted(owned.or(payload.downcast_ref::<&str>().cloned()).unwrap_or(""));
            }
        }
        let json = format!(
            r#"{{"start":"{:?}","mixed_site":"{:?}","panic":{},"tokens":[{}]}}"#,
            parts[0].span(),
            Span::mixed_site(),
            panic,
            tokens.join(","),
        );
        let folder = env::var_os("SENTE_RECORDS").expect("a folder for the records");
        fs::write(path::Path::new(&folder).join(parts[0].to_string()), json).expect("a record");
    }

    /// Turns each `(__sente_invisible ...)` into a group with no brackets, which is how a
    /// `macro_rules!` passes on an expression.
    fn with_invisible_groups(stream: TokenStream) -> TokenStream {
        const MARK: &str = "__sente_invisible";
        if !stream.to_string().contains(MARK) {
            return stream;
        }
        let convert = |tree: TokenTree| match tree {
            TokenTree::Group(ref group) if group.to_string().contains(MARK) => {
                let inner = with_invisible_groups(group.stream());
                let first = inner.clone().into_iter().next();
                let mut copy = if first.map_or(false, |it| it.to_string() == MARK) {
                    Group::new(Delimiter::None, inner.into_iter().skip(1).collect())
                } else {
                    Group::new(group.delimiter(), inner)
                };
                copy.set_span(group.span());
                TokenTree::Group(copy)
            }
            other => other,
        };
        stream.into_iter().map(convert).collect()
    }

    fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
        let mut last_two = (String::new(), String::new());
        for tree in stream {
            let token = |kind: &str, text: &str| {
                format!(r#"{{"kind":"{}","span":"{:?}","text":{}}}"#, kind, tree.span(), quoted(text))
            };
            let (kind, text) = match tree {
                TokenTree::Ident(ref word) => ("word", word.to_string()),
                TokenTree::Literal(ref literal) => ("literal", literal.to_string()),
                TokenTree::Punct(ref it) if it.spacing() == Spacing::Joint => {
                    ("joint", it.to_string())
                }
                TokenTree::Punct(ref it) => ("alone", it.to_string()),
                TokenTree::Group(ref group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => ("", ""),
                    };
                    tokens.push(token("open", open));
                    // Here spaces show in the program's output, so rustc has to choose them.
                    if last_two.0 == "stringify" && last_two.1 == "!" {
                        tokens.push(token("literal", &group.stream().to_string()));
                    } else {
                        flatten(group.stream(), tokens);
                    }
                    ("close", close.to_string())
                }
            };
            tokens.push(token(kind, &text));
            last_two = (last_two.1, text);
        }
    }

    /// `text` as a JSON string.
    fn quoted(text: &str) -> String {
        let escape = |c: char| match c {
            '"' | '\\' | '\0'..='\x1f' => format!("\\u{:04x}", c as u32),
            _ => c.to_string(),
        };
        format!("\"{}\"", text.chars().map(escape).collect::<String>())
    }
}
