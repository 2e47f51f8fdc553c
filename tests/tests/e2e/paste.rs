//! `sente snippet` with `--into`, `--export` and `--copy`.

use serde_json::Value;

use crate::project::run_alone;
use crate::sandbox::Sandbox;

#[test]
fn a_file_gains_only_what_it_lacks_in_its_own_line_ends() {
    let folder = Sandbox::new();
    let solution = "\u{feff}// mod nim { }\r\nfn main() { print!(\"{}\", grundy::mex([0])); }";
    folder.write("解 a.rs", "").write("a.rs", solution);
    folder.run("snippet memo --into a.rs", 0);
    folder.run("snippet grundy nim --into a.rs", 0).notes("nim");
    let once = folder.read("a.rs");
    assert!(once.starts_with(solution) && !once.replace("\r\n", "").contains('\n'));
    assert_eq!(run_alone(&once, &["--edition=2021", "-Dwarnings"]), "1");
    folder.run("snippet nim grundy memo --into a.rs", 0).notes("already");
    assert_eq!(folder.read("a.rs"), once);

    folder.run("snippet nim --into new.rs", 0);
    assert_eq!(folder.read("new.rs"), folder.run("snippet nim", 0).stdout);
}

#[test]
fn a_file_that_cannot_be_read_as_rust_is_left_alone() {
    let folder = Sandbox::new();
    folder.write("a.rs", "\nfn main() {").run("snippet nim --into a.rs", 1).refuses("a.rs:2:");
    assert_eq!(folder.read("a.rs"), "\nfn main() {");
}

/// Reads a body in which each of `special` has to stand after a backslash, and nothing else may.
fn unescape(body: &str, special: &str) -> String {
    let (mut text, mut characters) = (String::new(), body.chars());
    while let Some(first) = characters.next() {
        let character = if first == '\\' { characters.next().unwrap() } else { first };
        assert_eq!(first == '\\', special.contains(character), "{text}{character}");
        text.push(character);
    }
    text + "\n"
}

#[test]
fn each_export_expands_to_the_snippet() {
    let folder = Sandbox::new();
    let export = |editor| folder.run(&format!("snippet --export {editor}"), 0);
    let vscode: Value = export("vscode").json();
    let (ultisnips, neosnippet) = (export("ultisnips").stdout, export("neosnippet").stdout);
    assert_eq!(vscode.as_object().unwrap().len(), sente::catalog::crates().len());
    for name in ["fastio", "game_dp"] {
        let text = folder.run(&format!("snippet {name}"), 0).shows("$").stdout.clone();
        let lines = vscode[name]["body"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        assert_eq!(unescape(&lines.collect::<Vec<_>>().join("\n"), r"\$}"), text);

        let lines = ultisnips.lines().skip_while(|it| !it.starts_with(&format!("snippet {name} ")));
        let lines = lines.skip(1).take_while(|&it| it != "endsnippet");
        assert_eq!(unescape(&lines.collect::<Vec<_>>().join("\n"), r"\$`{"), text);

        let lines = neosnippet.lines().skip_while(|&it| it != format!("snippet {name}"));
        let lines = lines.skip(3).map_while(|it| it.strip_prefix('\t'));
        assert_eq!(unescape(&lines.collect::<Vec<_>>().join("\n"), r"\$`"), text);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn copying_reaches_the_clipboard_program_or_says_what_is_missing() {
    let mut folder = Sandbox::new();
    let unset = ["SSH_CONNECTION", "SSH_TTY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "WSL_INTEROP"];
    folder.variables = unset.map(|name| (name, "".into())).into();
    folder.variables.extend([("DISPLAY", ":9".into()), ("PATH", folder.path(""))]);
    folder.run("snippet nim --copy", 1).refuses("xclip");
    folder.script("xclip", "/bin/cat > clipboard");
    assert_eq!(folder.run("snippet nim --copy", 0).stdout, "");
    assert_eq!(folder.read("clipboard"), folder.run("snippet nim", 0).stdout);
}
