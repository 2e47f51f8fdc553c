//! Names of problems that are safe as folders and as Cargo binaries, on every platform.

use crate::base::error::{Error, Result};

const LONGEST: usize = 40;

/// Folders that Cargo gives a meaning, and binaries that it forbids.
const CARGOS: [&str; 9] =
    ["benches", "build", "deps", "examples", "incremental", "src", "target", "test", "tests"];

/// A name that the user typed, as a relative path with `/` between its parts.
pub(super) fn checked(name: &str) -> Result<String> {
    let path = name.replace('\\', "/").trim_end_matches('/').to_owned();
    let is_odd = |part: &str| {
        part.is_empty()
            || part.starts_with('.')
            || part.ends_with(['.', ' '])
            || part.contains(|c: char| c.is_control() || r#"<>:"|?*"#.contains(c))
    };
    let refuse = |why| Error::new(format!("{name:?} cannot be the name of a problem")).help(why);
    if path.split('/').any(is_odd) {
        return Err(refuse(
            "give a plain folder name inside the contest, such as `a` or `abc300/a`",
        ));
    }
    if path.split('/').any(is_reserved) {
        return Err(refuse("Cargo or Windows has a use of its own for it"));
    }
    Ok(path)
}

/// The words of any text, in lower case and joined by `_`.
pub(super) fn of_binary(text: &str) -> String {
    let lower = text.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("_").chars().take(LONGEST).collect();
    if name.is_empty() { "problem".to_owned() } else { name.trim_end_matches('_').to_owned() }
}

/// `name`, `name_2`, `name_3` and so on, without those that are reserved.
pub(super) fn numbered(name: &str) -> impl Iterator<Item = String> {
    let later = (2_u32..).map(move |number| format!("{name}_{number}"));
    [name.to_owned()].into_iter().chain(later).filter(|name| !is_reserved(name))
}

fn is_reserved(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = name.split('.').next().unwrap_or_default();
    let is_port = matches!(stem.trim_end_matches(char::is_numeric), "com" | "lpt")
        && stem.chars().count() == 4;
    is_port || matches!(stem, "aux" | "con" | "nul" | "prn") || CARGOS.contains(&name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_names_stay_inside_the_contest() {
        for bad in ["", "..", "../a", "/a", "a//b", "C:\\a", ".sente", "target", "a/NUL.txt", "a\n"]
        {
            assert!(checked(bad).is_err(), "{bad:?}");
        }
        assert_eq!(checked("abc300\\問題 a/").unwrap(), "abc300/問題 a");
    }

    #[test]
    fn any_text_gives_one_plain_word() {
        let first = |text| numbered(&of_binary(text)).next().unwrap();
        assert_eq!(first("../../A. \"Hello\"; $(rm)"), "a_hello_rm");
        assert_eq!(first("E - 石取り"), "e_石取り");
        assert_eq!([first("???"), first("COM1"), first("build")], ["problem", "com1_2", "build_2"]);
        assert_eq!(first(&"x".repeat(500)).len(), LONGEST);
    }
}
