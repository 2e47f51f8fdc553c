//! What a mangled symbol tells.

/// The name as Rust spells it, with no hashes.
pub(super) fn demangled(mangled: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(mangled))
}

/// The crate in whose source the item is written. `None` unless it is mangled in the v0 scheme,
/// which the rustc book describes.
pub(super) fn defining_crate(mangled: &str) -> Option<String> {
    let past_disambiguator = |text| match str::strip_prefix(text, 's') {
        Some(number) => number.split_once('_').map(|(_, rest)| rest),
        None => Some(text),
    };
    // A path is written from the inside out, so each tag is followed by that of the parent.
    let mut rest = mangled.strip_prefix("_R")?;
    loop {
        let (tag, after) = rest.split_at_checked(1)?;
        rest = match tag {
            "I" => after,
            "N" => after.get(1..)?,
            "M" | "X" => past_disambiguator(after)?,
            "C" => {
                let name = past_disambiguator(after)?.trim_start_matches('u');
                let (length, name) = name.split_at(name.find(|c: char| !c.is_ascii_digit())?);
                let beyond = name.strip_prefix('_').unwrap_or(name).get(length.parse().ok()?..)?;
                return Some(demangled(&format!("_R{}", rest.strip_suffix(beyond)?)));
            }
            // A method that a trait provides: `<Type as Trait>::method`.
            _ => return crate_of_trait(&demangled(mangled)).map(str::to_owned),
        };
    }
}

fn crate_of_trait(name: &str) -> Option<&str> {
    let mut depth = 0;
    let at = name.char_indices().find(|&(at, c)| {
        depth += i32::from(c == '<') - i32::from(c == '>' && !name[..at].ends_with('-'));
        depth == 1 && name[at..].starts_with(" as ")
    })?;
    name[at.0 + " as ".len()..].split("::").next()
}

/// `name` with each path cut to its last segment, which a bundle does not change.
pub(in crate::driver::witness) fn without_paths(name: &str) -> String {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let mut segments = name.split("::");
    let first = segments.next().unwrap_or_default().to_owned();
    segments.fold(first, |mut short, segment| {
        if segment.starts_with(is_part) && short.ends_with(is_part) {
            short.truncate(short.trim_end_matches(is_part).len());
        } else {
            short += "::";
        }
        short + segment
    })
}
