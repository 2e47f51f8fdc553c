use super::*;
use crate::stages::sources::pasted::marked;

const HOSTILE: &str = "</script><!--<img src=x onerror=alert(1)>";

/// Runs `check` with a renderer for the page of `names`.
fn with_renderer(names: &[&str], check: impl FnOnce(&Renderer<'_>) + Send) {
    let names = Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    let checked = with_library(|library| {
        let all = entries(library);
        check(&Renderer::new(&Links::new(library, &all, &chosen(library, &all, &names)?)));
        Ok(())
    });
    checked.unwrap();
}

fn guide(text: &'static str, renderer: &Renderer<'_>, is_whole: bool) -> Guide {
    Guide::of(documents::Document { path: "docs/guide-test.md", text }, renderer, is_whole)
}

fn anchors(html: &str) -> Vec<&str> {
    html.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn text_from_docs_and_sources_stays_text() {
    with_renderer(&[], |renderer| {
        let markdown = format!(
            "{HOSTILE}\n\na {HOSTILE} `{HOSTILE}`\n\n```\n\"{HOSTILE}\" // {HOSTILE}\n```\n\n\
             ```text\n{HOSTILE}\n```\n\n![i](x.png) [j](javascript:alert(1)) <https://example.com>"
        );
        let data = PageData { crates: [("nim", HOSTILE.to_owned())].into(), table: String::new() };
        let (docs, code) = (renderer.docs(&markdown, "nim"), renderer.highlighter.block(HOSTILE));
        for Html(html) in [docs, code, renderer.line(&format!("a {HOSTILE}")), data.html()] {
            assert!(html.contains("onerror"), "{html}");
            for markup in ["</script", "<!--", "<img", "<a "] {
                assert!(!html.contains(markup), "{markup} in {html}");
            }
        }
        let read: serde_json::Value = serde_json::from_str(&data.html().0).unwrap();
        assert_eq!(read["crates"]["nim"], HOSTILE);
    });
}

#[test]
fn examples_are_highlighted_without_their_hidden_lines() {
    with_renderer(&[], |renderer| {
        let Html(html) =
            renderer.docs("```no_run\n# use a;\n#\nlet b = f('\"', 1); // \"\nc\n```", "nim");
        let expected = "<pre><i class=k>let</i> b = <i class=f>f</i>(<i class=s>&#39;&#34;&#39;</i>, \
                        <i class=n>1</i>); <i class=c>// &#34;</i>\nc</pre>";
        assert_eq!(html, expected);
    });
}

#[test]
fn links_in_docs_lead_where_rustdoc_s_would() {
    with_renderer(&[], |renderer| {
        for (markdown, path, expected) in [
            ("[`outcome`]", "nim::bounded::winning_move", "nim::bounded::outcome"),
            ("[it](super::outcome)", "nim::bounded", "nim::outcome"),
            ("[`get`](Self::get)", "grundy::Grundy", "grundy::Grundy::get"),
            ("[`misere()`] [`Outcome`]", "grundy", "grundy::misere game_outcome::Outcome"),
            ("[`mex`](fn@mex) [`Vec`] a[i]", "grundy", "grundy::mex"),
        ] {
            assert_eq!(anchors(&renderer.docs(markdown, path).0).join(" "), expected, "{markdown}");
        }
    });
}

#[test]
fn a_guide_s_rows_lead_to_items_and_solutions() {
    const TEXT: &str = "# Title\n\n| The statement | Technique | See |\n|-|-|-|\n\
        | 10<sup>18</sup> | a | [`nim::token`](../crates/nim/src/token.rs): `outcome`, `x` |\n\
        | b | [c](../tests/c.rs) | [`game-dp`](../crates/game-dp/src/lib.rs), \
          [dp_k](../problems/dp_k/main.rs) |";
    let leads = |guide: Guide| {
        let lead = |it: &Case| format!("{}: {}", it.title, anchors(&it.columns[0].1.0).join(" "));
        Vec::from_iter(guide.cases().map(lead))
    };
    let expected = ["10¹⁸: nim::token nim::token::Game::outcome", "b: game-dp problems/dp_k"];
    with_renderer(&[], |renderer| assert_eq!(leads(guide(TEXT, renderer, true)), expected));
    with_renderer(&["nim"], |renderer| {
        assert_eq!(leads(guide(TEXT, renderer, false)), expected[..1])
    });
}

#[test]
fn runs_of_lines_give_back_each_paste() {
    let pastes = ["a\nb\nc\nd\n", "a\nb\nx\nc\nd\n", "", "a\na\na\na", "b\nc\nd\n"];
    let mut table = table::Table::default();
    pastes.into_iter().for_each(|paste| table.add(paste, paste));
    for paste in pastes {
        let runs =
            table.pastes[paste].iter().map(|&(start, length)| &table.lines[start..][..length]);
        assert_eq!(Vec::from_iter(runs).concat().join("\n"), paste);
    }
    assert_eq!(table.pastes["b\nc\nd\n"], [(1, 4)]);
}

#[test]
fn a_paste_tells_its_modules() {
    let paste =
        ["mod game_outcome {\n}", "mod nim {\n  mod coins {\n  }\n}"].map(marked).join("\n");
    assert_eq!(Vec::from_iter(pastes::modules(&paste)), ["game_outcome", "nim"]);
}
