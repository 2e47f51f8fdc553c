// @ts-check
// Chooses which rows and which article are shown, and copies pastes. It never builds markup.

/**
 * @typedef {object} Data What `data.rs` writes.
 * @property {string} table The JSON of a `Table`, compressed by zlib, in Base64.
 * @property {Record<string, string>} crates The text that a search looks for each crate in.
 */

/**
 * @typedef {object} Table What `table.rs` builds.
 * @property {string[]} lines
 * @property {Record<string, [number, number][]>} pastes Runs of `lines`, as start and length.
 */

/**
 * @typedef {object} Row A line of the index. Its texts are in lower case.
 * @property {HTMLElement} element
 * @property {string} name
 * @property {string} words
 * @property {string} crateWords The words of the crates that it belongs or leads to.
 * @property {boolean} isCrate
 */

/** @param {string} name */
const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`page.${name}`));

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {Data} */
const data = JSON.parse(part("data").textContent ?? "");
const search = /** @type {HTMLInputElement} */ (part("search"));
const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
const [index, main] = all("nav, main");
const phone = matchMedia("(max-width: 800px)");

// Searching

/** @type {(section: string) => Row[]} */
const rowsOf = (section) =>
  all("li", part(section)).map((element) => {
    const { name = "", words = "", crates = "" } = element.dataset;
    const crateWords = crates.split(" ").map((crate) => data.crates[crate] ?? "");
    return {
      element,
      name: name.toLowerCase(),
      words: words.toLowerCase(),
      crateWords: crateWords.join("\n").toLowerCase(),
      isCrate: name !== "" && name === crates,
    };
  });

const [entries, cases, solutions] = ["entries", "cases", "solutions"].map(rowsOf);

/**
 * The rule of `catalog::has_word`: a Latin word has to start a word of the text.
 * @type {(text: string, word: string) => boolean}
 */
function hasWord(text, word) {
  const isLatin = (character = "") => /[a-z]/.test(character);
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    if (!(isLatin(word[0]) && isLatin(text[at - 1]))) return true;
  }
  return false;
}

/** @type {(row: Row, words: string[]) => boolean} */
const hasEveryWord = (row, words) =>
  words.every((word) => hasWord(row.words, word) || hasWord(row.crateWords, word));

/**
 * The rule of `Entry::matches`: an item may leave some words to its crate, but not all.
 * @type {(row: Row, words: string[]) => boolean}
 */
const matches = (row, words) =>
  (row.isCrate || words.some((word) => hasWord(row.words, word))) && hasEveryWord(row, words);

/**
 * Higher for a better match. A word counts most as the whole name, and least as a crate's word.
 * @type {(row: Row, words: string[]) => number}
 */
function score(row, words) {
  const last = row.name.split("::").at(-1) ?? "";
  const scores = words.map((word) => {
    const places = [last, row.name, row.words].map((text) => hasWord(text, word));
    return [row.name === word, last === word, ...places].filter(Boolean).length;
  });
  return scores.reduce((sum, it) => sum + it, 0);
}

/**
 * Leaves in a section of the index only `rows`, the best first.
 * @type {(section: string, rows: Row[], words: string[]) => number}
 */
function list(section, rows, words) {
  const scored = rows.map((row) => ({ row, score: score(row, words) }));
  scored.sort((a, b) => b.score - a.score);
  all("ul", part(section))[0].replaceChildren(...scored.map(({ row }) => row.element));
  part(section).hidden = rows.length === 0;
  return rows.length;
}

/** Fills the index with what matches the query or, with no query, with what there is to browse. */
function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isBrowsing = words.length === 0;
  /** @param {Row} row */
  const isOutermost = (row) => !parentOf(articleOf(row));
  /** @param {Row} row */
  const isFound = (row) => hasEveryWord(row, words);
  const found = entries.filter(isBrowsing ? isOutermost : (row) => matches(row, words));
  const count =
    list("entries", found, words) +
    list("cases", isBrowsing ? [] : cases.filter(isFound), words) +
    list("solutions", solutions.filter(isFound), words);
  part("guides").hidden = !isBrowsing || cases.length === 0;
  const told = count === 0 ? "Nothing matches. Try fewer or shorter words." : `${count} found`;
  part("count").textContent = isBrowsing ? "" : told;
  index.scrollTop = 0;
}

// Showing articles

/** @param {Row} row */
const articleOf = (row) => /** @type {HTMLElement} */ (targetOf(row.element));

/** @param {HTMLElement} article */
const parentOf = (article) => document.getElementById(article.dataset.parent ?? "");

/**
 * What a row of the index links to.
 * @param {Element} row
 */
const targetOf = (row) =>
  document.getElementById(all("a", row)[0].getAttribute("href")?.slice(1) ?? "");

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
function section(title, ...content) {
  const [element, heading] = ["section", "h2"].map((tag) => document.createElement(tag));
  heading.textContent = title;
  element.append(heading, ...content);
  return element;
}

/**
 * Adds to an article what the page stores only once: its items' rows, and its parent's docs.
 * @param {HTMLElement} article
 */
function complete(article) {
  if ("complete" in article.dataset) return;
  article.dataset.complete = "";
  const items = entries.filter((row) => articleOf(row).dataset.parent === article.id);
  if (items.length > 0) {
    const rows = document.createElement("ul");
    rows.className = "rows";
    rows.append(...items.map((row) => row.element.cloneNode(true)));
    all(".docs", article)[0].after(section("Items", rows));
  }
  const parent = parentOf(article);
  if (parent) {
    const about = section("About ", all(".docs", parent)[0].cloneNode(true));
    const link = Object.assign(document.createElement("a"), { href: `#${parent.id}` });
    link.textContent = parent.id;
    about.children[0].append(link);
    article.append(about);
  }
}

/**
 * Shows the article that holds `target`, and scrolls to that.
 * @param {HTMLElement | null} target
 */
function show(target) {
  const article = target?.closest("article") ?? part("home");
  for (const it of all(".shown, .current")) it.classList.remove("shown", "current");
  complete(article);
  article.classList.add("shown");
  all("li", index)
    .find((row) => targetOf(row) === target)
    ?.classList.add("current");
  main.scrollTop = 0;
  if (target && target !== article && article.contains(target)) {
    target.classList.add("current");
    target.scrollIntoView();
  }
}

/** What a phone, which has room for one pane, shows when no article is open. */
function showIndex() {
  document.body.dataset.view = search.value.trim() === "" ? "home" : "results";
  scrollTo(0, 0);
}

/** Shows what the address names. */
function follow() {
  const target = document.getElementById(location.hash.slice(1));
  showIndex();
  if (target) document.body.dataset.view = "article";
  show(target);
  document.title = target ? `${all(".shown h1")[0].textContent} · sente` : "sente";
  // The link that led here may now be hidden.
  if (target && (phone.matches || !index.contains(document.activeElement))) {
    main.focus({ preventScroll: true });
  }
}

/** The rows of the index that are shown. */
const results = () => all("section:not([hidden]) li", index);

/** Follows the query, and shows the best result beside the others. */
function update() {
  filter();
  showIndex();
  const [best] = results();
  show(best && search.value.trim() !== "" ? targetOf(best) : null);
}

// Copying

/** @type {(base64: string) => Promise<Table>} */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

// Unpacked ahead of time, because a browser grants the clipboard only just after a click.
const table = unpack(data.table);

/** @param {string} name */
async function paste(name) {
  const { lines, pastes } = await table;
  return pastes[name].flatMap(([start, length]) => lines.slice(start, start + length)).join("\n");
}

/** @type {(name: string, caption: string) => Promise<void>} */
async function showPaste(name, caption) {
  const text = /** @type {HTMLTextAreaElement} */ (part("text"));
  part("caption").textContent = caption;
  text.value = await paste(name);
  dialog.showModal();
  text.focus();
  text.select();
  text.scrollTop = 0;
}

let statusTimer = 0;

/** @param {string} name */
async function copy(name) {
  const status = part("status");
  status.textContent = "";
  try {
    await navigator.clipboard.writeText(await paste(name));
  } catch {
    showPaste(name, `The browser refused the clipboard. ${name} is selected: copy it from here.`);
    return;
  }
  status.textContent = `Copied ${name}`;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => (status.textContent = ""), 2500);
}

// The keyboard and the pointer

/**
 * Focuses a row's Copy button, or else its link, and shows its article beside it.
 * @param {HTMLElement | undefined} row
 */
function focusRow(row) {
  if (!row) return;
  if (phone.matches && document.body.dataset.view === "article") showIndex();
  if (!phone.matches) show(targetOf(row));
  all("a, button", row).at(-1)?.focus();
}

/**
 * What `key` does while `focused` has the focus, if it is one of the page's own.
 * @type {(key: string, focused: Element) => (() => void) | undefined}
 */
function action(key, focused) {
  const rows = results();
  const at = rows.findIndex((row) => row.contains(focused));
  const toSearch = () => (search.focus(), search.select());
  if (focused === search) {
    return key === "Enter" || key === "ArrowDown" ? () => focusRow(rows[0]) : undefined;
  }
  if (key === "/" || key === "Escape") return toSearch;
  if (at >= 0) {
    return {
      ArrowDown: () => focusRow(rows[at + 1]),
      ArrowUp: at === 0 ? toSearch : () => focusRow(rows[at - 1]),
      ArrowRight: () => (all("a", rows[at])[0].click(), main.focus({ preventScroll: true })),
    }[key];
  }
  if (key === "ArrowLeft" && focused === main) {
    return () => focusRow(all("li.current", index)[0] ?? rows[0]);
  }
  return undefined;
}

document.addEventListener("keydown", (event) => {
  // Safari ends a composition before the Enter that confirms it, which then has only this code.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isComposing || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = action(event.key, /** @type {Element} */ (event.target));
  if (!act) return;
  event.preventDefault();
  act();
});

document.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  if (!(control instanceof HTMLElement)) return;
  const { copy: toCopy, show: toShow } = control.dataset;
  if (toCopy) copy(toCopy);
  if (toShow) showPaste(toShow, toShow);
  // A search may have shown another article since, and the address will not change.
  if (control instanceof HTMLAnchorElement && control.hash === location.hash) follow();
});

search.addEventListener("input", update);
addEventListener("hashchange", follow);

filter();
follow();
if (!location.hash && !phone.matches) search.focus();
