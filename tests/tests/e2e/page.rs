//! `sente snippet --export html`, as text and in Chromium.

mod browser;

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};

use self::browser::Browser;
use crate::sandbox::Sandbox;

const DESKTOP: u32 = 1280;
const PHONE: u32 = 360;

static WHOLE: LazyLock<String> = LazyLock::new(|| sente("snippet --export html"));

fn sente(arguments: &str) -> String {
    Sandbox::new().run(arguments, 0).stdout
}

/// What stands in `html` between each `start` and the next quote.
fn values<'h>(html: &'h str, start: &str) -> Vec<&'h str> {
    html.split(start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[track_caller]
fn assert_links_lead_somewhere(html: &str) {
    let ids = values(html, " id=\"");
    let unique = BTreeSet::from_iter(ids.iter().copied());
    assert_eq!(unique.len(), ids.len(), "an id is used twice");
    for link in values(html, " href=\"") {
        assert!(
            link == "#" || link.strip_prefix('#').is_some_and(|it| unique.contains(it)),
            "{link}"
        );
    }
}

#[test]
fn the_whole_page_is_small_and_self_contained() {
    assert!(WHOLE.len() < 3_000_000, "{} bytes", WHOLE.len());
    assert!(WHOLE.contains("default-src 'none'"));
    assert!(!WHOLE.contains(sente_tests::root().to_str().unwrap()));
    assert_links_lead_somewhere(&WHOLE);
}

#[test]
fn names_choose_what_is_in_the_page() {
    let export =
        "snippet --export html dsu grundy::hackenbush_tree grundy::Outcome dsu::Dsu::merge";
    let page = sente(export);
    let articles = values(&page, "<article id=\"");
    let entries = Vec::from_iter(articles.iter().copied().filter(|id| !id.contains(['/', '.'])));
    assert_eq!(entries, ["dsu", "dsu::Dsu", "game_outcome::Outcome", "grundy::hackenbush_tree"]);
    assert!(articles.contains(&"problems/agc017_d") && !articles.contains(&"problems/dp_k"));
    assert!(page.contains("modules: game_outcome, graph, grundy</p>"));
    assert_links_lead_somewhere(&page);
    assert!(page == sente(export), "the same names gave other bytes");
    Sandbox::new().run("snippet --export html grundi", 1).refuses("no snippet called `grundi`");
}

/// The whole page, opened from a file.
struct Tab {
    browser: Browser,
    url: String,
    _folder: tempfile::TempDir,
}

impl Tab {
    fn open(width: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("sente.html");
        fs::write(&file, &*WHOLE).unwrap();
        let (mut browser, url) = (Browser::start(), format!("file://{}", file.display()));
        let permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        browser.call("Browser.grantPermissions", json!({ "permissions": permissions }));
        browser.open(&url, width);
        Self { browser, url, _folder: folder }
    }

    /// Types `query` in place of the last one, and returns the names of the crates and items found.
    fn search(&mut self, query: &str) -> Vec<String> {
        self.browser.eval("document.activeElement.blur()");
        self.browser.press("/");
        self.browser.type_text(query);
        self.strings("[...document.querySelectorAll('nav [data-copy]')].map(it => it.dataset.copy)")
    }

    fn strings(&mut self, code: &str) -> Vec<String> {
        serde_json::from_value(self.browser.eval(code)).unwrap()
    }

    /// Checks that the page says that it has copied `name`, and that it has.
    #[track_caller]
    fn assert_copied(&mut self, name: &str) {
        let status = "document.querySelector('[aria-live]').textContent";
        self.browser.wait_until(&format!("{status} === 'Copied {name}'"));
        let clipboard = self.browser.eval("navigator.clipboard.readText()");
        assert_eq!(clipboard, sente(&format!("snippet {name}")), "{name}");
    }

    /// Clicks on the link to `id` in the element `within`, and waits until it has led there.
    #[track_caller]
    fn follow(&mut self, within: &str, id: &str) {
        self.browser.click(&format!("{within} a[href='#{id}']"));
        self.browser.wait_until(&format!("document.getElementById('{id}').checkVisibility()"));
    }

    /// Checks that the page has requested nothing, and raised no error.
    #[track_caller]
    fn assert_quiet(&self) {
        let requests = self.browser.events("Network.requestWillBeSent");
        assert_eq!(Vec::from_iter(requests.iter().map(|it| &it["request"]["url"])), [&self.url]);
        for problem in ["Runtime.exceptionThrown", "Log.entryAdded"] {
            assert_eq!(self.browser.events(problem), [] as [&Value; 0]);
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn it_finds_what_the_list_finds() {
    let mut tab = Tab::open(DESKTOP);
    for query in ["後退解析", "mex", "MISÈRE", "nim move", "im", "tree 木", "game_dp::", "2-sat"]
    {
        let listed = Sandbox::new().command(&format!("snippet --list {query}")).output().unwrap();
        let listed = String::from_utf8(listed.stdout).unwrap();
        let listed = listed.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned);
        assert_eq!(BTreeSet::from_iter(tab.search(query)), listed.collect(), "{query}");
    }
    tab.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn it_copies_what_the_tool_prints() {
    let mut tab = Tab::open(DESKTOP);
    assert!(tab.search("後退解析").contains(&"retrograde".to_owned()));
    tab.browser.click("nav [data-copy='retrograde']");
    tab.assert_copied("retrograde");

    assert_eq!(tab.search("mex")[0], "grundy::mex");
    tab.browser.press("Enter");
    tab.browser.press("Enter");
    tab.assert_copied("grundy::mex");

    let second = tab.search("mex").swap_remove(1);
    for key in ["ArrowDown", "ArrowDown", "Enter"] {
        tab.browser.press(key);
    }
    tab.assert_copied(&second);

    let names = BTreeSet::from_iter(values(&WHOLE, "data-copy=\""));
    for name in fastrand::Rng::with_seed(1).choose_multiple(names, 20) {
        tab.search(name);
        tab.browser.click(&format!("nav [data-copy='{name}']"));
        tab.assert_copied(name);
    }
    tab.assert_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn enter_only_confirms_a_composition() {
    let Tab { browser, .. } = &mut Tab::open(DESKTOP);
    let composition = json!({ "text": "後退", "selectionStart": 2, "selectionEnd": 2 });
    browser.call("Input.imeSetComposition", composition);
    browser.call("Input.dispatchKeyEvent", json!({ "type": "rawKeyDown", "key": "Enter" }));
    assert_eq!(browser.eval("document.activeElement.value"), "後退");
}

#[test]
#[ignore = "needs Chromium"]
fn without_the_clipboard_the_paste_is_selected() {
    let mut tab = Tab::open(PHONE);
    // Granting no permission refuses them all.
    tab.browser.call("Browser.grantPermissions", json!({ "permissions": [] }));
    tab.search("mex");
    tab.browser.click("nav [data-copy='grundy::mex']");
    tab.browser.wait_until("document.querySelector('dialog').open");
    let selected =
        "(it => it.value.slice(it.selectionStart, it.selectionEnd))(document.activeElement)";
    assert_eq!(tab.browser.eval(selected), sente("snippet grundy::mex"));
    tab.browser.press("Escape");
    tab.browser.wait_until("document.activeElement.dataset.copy === 'grundy::mex'");
}

#[test]
#[ignore = "needs Chromium"]
fn a_statement_leads_to_the_item_and_the_solution() {
    for width in [DESKTOP, PHONE] {
        let mut tab = Tab::open(width);
        assert_eq!(tab.search("one-way roads"), [""; 0]);
        tab.browser.click("[id='page.cases'] a");
        tab.browser.wait_until("document.querySelector('.case.current')?.checkVisibility()");
        tab.follow(".case.current", "problems/lc_scc");
        let source = fs::read_to_string(sente_tests::root().join("problems/lc_scc/main.rs"));
        let shown = tab.browser.eval("document.querySelector('.shown pre').textContent");
        assert_eq!(shown, source.unwrap().trim_end());

        tab.browser.eval("history.back()");
        tab.browser.wait_until("document.querySelector('.case.current')?.checkVisibility()");
        tab.follow(".case.current", "scc::Components::condense");
        tab.browser.click(".shown [data-copy]");
        tab.assert_copied("scc::Components");
        tab.assert_quiet();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn nothing_is_wider_than_a_phone() {
    let mut tab = Tab::open(PHONE);
    let overflows = "document.documentElement.scrollWidth > document.documentElement.clientWidth";
    tab.search(":");
    assert_eq!(tab.browser.eval(overflows), false);
    let too_wide = tab.strings(&format!(
        "[...document.querySelectorAll('article')].map(it => it.id).filter(id => {{
            history.replaceState(null, '', '#' + id);
            dispatchEvent(new Event('hashchange'));
            return {overflows};
        }})"
    ));
    assert_eq!(too_wide, [""; 0]);
}
