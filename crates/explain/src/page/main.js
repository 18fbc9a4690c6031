// Starts the page, and connects the views to the tabs, the mouse and the keys.

function show(name) {
  state.view = views.find((view) => view.name === name) ?? views[0];
  for (const [index, tab] of [...byId("tabs").children].entries())
    tab.ariaCurrent = views[index] === state.view ? "page" : null;
  history.replaceState(null, "", `#${state.view.name}`);
  byId("view").scrollTo(0, 0);
  redraw();
}

function redraw() {
  const focused = document.activeElement?.id;
  replace(byId("view"), state.view.draw());
  replace(byId("tools"), state.view.tools?.());
  state.view.drawn?.();
  paint(byId("view"));
  // The tools are new, and keys should go on working where they were.
  if (!document.activeElement || document.activeElement === document.body)
    (byId(focused) ?? byId("view")).focus({ preventScroll: true });
}

/** Selects something and takes the figures to it, unless it is a value that they show already. */
function choose(id, isInSight = false) {
  state.selected = id;
  if (!isInSight || facts.blocks.has(id)) {
    const mentions = [state.focus.side, ...facts.sides].map((side) => [side, rowsOfSelection(side)[0]]);
    const found = mentions.find(([, row]) => row !== undefined);
    if (found) moveFocus(...found);
  }
  select(id, true);
}

function click({ target }) {
  const ids = target.closest("[data-id]")?.dataset.id;
  if (!ids) return;
  const id = Number(ids.split(" ")[0]);
  if (id === state.selected) select(null);
  else choose(id, state.view.name !== "code");
}

/** Selects the next thing that has a name. `%5` may be one in the source and another after selection. */
function find(text) {
  const [wanted, ids] = [[text, `%${text}`, text.replace(/^%/, "")], new Set()];
  for (const listing of facts.listings) {
    for (const line of listing)
      for (const piece of line) if (isName(piece) && wanted.includes(piece[0])) ids.add(piece[1]);
  }
  const found = [...ids];
  if (found.length === 0) return replace(byId("inspector"), `Nothing is named ${text}.`);
  choose(found[(found.indexOf(state.selected) + 1) % found.length]);
}

function toggleTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

const KEYS = {
  "/": () => byId("find").select(),
  "?": () => byId("help").togglePopover(),
  "[": () => state.view.step?.(-1),
  "]": () => state.view.step?.(1),
  h() {
    focusOnHottest();
    // Listings follow the selection, and not the focus.
    if (state.view.name === "code") select(focusBlock(state.focus.side).id, true);
  },
  n: () => goToMention(1),
  p: () => goToMention(-1),
  t: toggleTheme,
};

function press(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey) return;
  if (target === byId("find")) {
    if (key === "Enter") find(target.value.trim());
    if (key === "Escape") byId("view").focus();
    return;
  }
  if (key === "Escape" && !byId("help").matches(":popover-open")) select(null);
  const action =
    /^[1-9]$/.test(key) && key <= views.length && !event.altKey ? () => show(views[key - 1].name) : KEYS[key];
  if (action) event.preventDefault();
  action?.();
}

function start() {
  replace(
    byId("tabs"),
    views.map(({ name, title }, index) =>
      html("button", { title: `Key ${index + 1}`, onclick: () => show(name) }, title),
    ),
  );
  focusOnHottest();
  listeners.focus.push(() => state.view.step && redraw());
  byId("view").addEventListener("click", click);
  byId("view").addEventListener("scroll", pinHeadings);
  byId("theme").addEventListener("click", toggleTheme);
  addEventListener("keydown", press);
  addEventListener("resize", () => state.view.drawn?.());
  addEventListener("hashchange", () => show(location.hash.slice(1)));
  inspect();
  show(location.hash.slice(1));
}

/** Settles once the page can be used. */
const ready = unpack().then(start);
ready.catch((error) => replace(byId("view"), `This page needs a browser from 2024 or later. ${error}`));
