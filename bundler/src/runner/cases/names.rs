//! What the path of a file says about its case.

use std::path::Path;

/// The part that a file plays in its case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Half {
    Input,
    Expected,
}

/// Words that mark a file as a part of a case, wherever they stand in its name.
const MARKS: &str = "a ans answer dat exp expected in inp input ok out output res sample txt";
/// Extensions of files that are none, whatever else their names have.
const OTHERS: &str = "c cc cpp h html java json md pdf png py rs sh tex toml";

/// A file's case is named by its path, less the extension and any `in` or `out` folder.
pub(super) fn usual(path: &Path) -> Option<(String, Half)> {
    let mut parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let file = parts.pop()?;
    let by_folder = match parts.last().map(AsRef::as_ref) {
        Some("in") => Some(Half::Input),
        Some("out") => Some(Half::Expected),
        _ => None,
    };
    if by_folder.is_some() {
        parts.pop();
    }
    let (stem, half) = match file.rsplit_once('.') {
        Some((stem, "in")) => (stem, by_folder.unwrap_or(Half::Input)),
        Some((stem, "out" | "ans")) => (stem, Half::Expected),
        Some((stem, "txt")) => (stem, by_folder?),
        _ => (file.as_ref(), by_folder?),
    };
    parts.push(stem.into());
    Some((parts.join("/"), half))
}

/// The same for `A.IN`, for the `a.in.txt` that Notepad makes, and for `input1.txt`.
pub(super) fn unusual(path: &Path) -> Option<(String, Half)> {
    let file = path.file_name()?.to_string_lossy();
    let lower = file.to_ascii_lowercase();
    let bare = lower.strip_suffix(".txt").unwrap_or(&lower);
    let halves =
        [Half::Input, Half::Input, Half::Expected, Half::Expected, Half::Expected, Half::Expected];
    let mut words = ["input", "in", "output", "out", "answer", "ans"].into_iter().zip(halves);
    let (stem, half) = words.find_map(|(word, half)| {
        let before =
            bare.strip_suffix(word).and_then(|it| it.strip_suffix('.')).map(|it| &file[..it.len()]);
        let number = bare.strip_prefix(word).map(|it| it.trim_start_matches(['-', '_', '.']));
        Some((before.or(number.filter(|it| is_number(it)))?, half))
    })?;
    let folders = path.parent()?.iter().map(|part| part.to_string_lossy());
    Some((folders.chain([stem.into()]).collect::<Vec<_>>().join("/"), half))
}

/// Whether somebody may have meant the file to be a part of a case.
pub(super) fn resembles_a_case(path: &Path) -> bool {
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = file.split(|c: char| !c.is_alphabetic());
    let is_other =
        file.rsplit_once('.').is_some_and(|(_, end)| OTHERS.split(' ').any(|it| it == end));
    !is_other && (is_number(&file) || words.any(|word| MARKS.split(' ').any(|it| it == word)))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_of_every_layout_find_their_case() {
        for (input, expected, name) in [
            ("a.in", "a.out", "a"),
            ("a.1.in", "a.1.ans", "a.1"),
            ("in/a.txt", "out/a.txt", "a"),
            ("in/a.in", "out/a.out", "a"),
            ("in/a.in", "out/a.in", "a"),
            ("in/a.1", "out/a.1", "a.1"),
            ("data/secret/a.in", "data/secret/a.ans", "data/secret/a"),
            ("A/in/a", "A/out/a", "A/a"),
        ] {
            assert_eq!(usual(input.as_ref()), Some((name.into(), Half::Input)));
            assert_eq!(usual(expected.as_ref()), Some((name.into(), Half::Expected)));
        }
        for other in ["task.md", "notes.txt", "a.in~", "in"] {
            assert_eq!(usual(other.as_ref()), None);
        }
    }

    #[test]
    fn other_spellings_do_too() {
        for (input, expected, name) in [
            ("U.IN", "U.Out", "U"),
            ("x/t.in.txt", "x/t.ans.TXT", "x/t"),
            ("input01.txt", "output01.txt", "01"),
            ("in_2", "answer-2", "2"),
        ] {
            assert_eq!(unusual(input.as_ref()), Some((name.into(), Half::Input)));
            assert_eq!(unusual(expected.as_ref()), Some((name.into(), Half::Expected)));
        }
        for (other, resembles) in
            [("01", true), ("01.a", true), ("a.in~", true), ("input.py", false), ("index", false)]
        {
            assert_eq!(
                (unusual(other.as_ref()), resembles_a_case(other.as_ref())),
                (None, resembles)
            );
        }
    }
}
