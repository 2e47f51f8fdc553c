use super::*;

#[test]
fn each_session_gets_the_programs_that_reach_its_user() {
    let programs = |os, is_remote, variables: &[&str]| -> Vec<_> {
        let tools = tools(os, is_remote, |name| variables.contains(&name));
        tools.iter().map(|tool| tool.program).collect()
    };
    assert_eq!(programs("macos", false, &[]), ["pbcopy"]);
    assert_eq!(programs("windows", false, &[]), ["clip.exe"]);
    assert_eq!(programs("linux", false, &["WSL_INTEROP", "DISPLAY"])[0], "clip.exe");
    assert_eq!(
        programs("linux", false, &["DISPLAY", "WAYLAND_DISPLAY"]),
        ["wl-copy", "xclip", "xsel"]
    );
    assert_eq!(programs("macos", true, &["TMUX"]), ["tmux"]);
    assert!(programs("windows", true, &[]).is_empty());
}

#[test]
fn japanese_survives_both_encodings() {
    assert_eq!((CLIP.encode)("a先𠮷"), [0x61, 0, 0x48, 0x51, 0x42, 0xD8, 0xB7, 0xDF]);
    assert_eq!(osc_52("先手\x07"), "\x1b]52;c;5YWI5omLBw==\x07");
}

#[test]
fn the_error_says_what_is_missing() {
    assert!(matches!(copy_with_any(&[], "", PATIENCE), Err(Error::NoDisplay)));
    let error = copy_with_any(&[tool("absent-a", &[]), tool("absent-b", &[])], "", PATIENCE);
    assert!(error.unwrap_err().to_string().contains("absent-a or absent-b"));
}

#[cfg(unix)]
#[test]
fn a_failure_is_reported_unless_a_later_program_copies() {
    let broken = tool("sh", &["-c", "echo no display >&2; exit 1"]);
    let working = tool("sh", &["-c", "test \"$(cat)\" = 先手"]);
    let error = copy_with_any(&[tool("absent", &[]), broken], "先手", PATIENCE).unwrap_err();
    assert_eq!(error.to_string(), "`sh` could not copy: no display");
    copy_with_any(&[broken, working], "先手", PATIENCE).unwrap();
}

#[cfg(unix)]
#[test]
fn a_program_that_neither_reads_nor_ends_is_stopped() {
    let text = "x".repeat(1 << 20);
    let error = copy_with_any(&[tool("sleep", &["600"])], &text, Duration::from_millis(20));
    assert!(error.unwrap_err().to_string().contains("did not finish"));
}
