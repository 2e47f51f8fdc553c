//! `sente snippet` with `--export` and `--copy`.

use serde_json::Value;

use crate::sandbox::Sandbox;

/// Removes the escapes from an exported snippet, and checks that exactly the characters in
/// `special` were escaped with a backslash.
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

#[test]
fn an_export_holds_just_what_is_named() {
    let folder = Sandbox::new();
    let vscode = folder.run("snippet --export vscode game-dp nim::outcome game_dp", 0).json();
    assert_eq!(Vec::from_iter(vscode.as_object().unwrap().keys()), ["game_dp", "nim::outcome"]);
    let lines = vscode["nim::outcome"]["body"].as_array().unwrap().iter();
    let body = Vec::from_iter(lines.map(|line| line.as_str().unwrap())).join("\n");
    assert_eq!(unescape(&body, r"\$}"), folder.run("snippet nim::outcome", 0).stdout);
    folder.run("snippet --export ultisnips nim::outcom", 1).refuses("`nim::outcome`");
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
