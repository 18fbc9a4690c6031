// The code after every stage, in columns. Only the lines in sight are in the document, so length costs nothing.

const LINE = 18;
/** Lines are drawn this far beyond what is in sight. */
const SPARE_LINES = 12;

let columns;
/** The column that keys act on. */
let activeColumn;
let showsUnchanged = false;

views.push({
  name: "code",
  title: "Code",
  draw() {
    columns ??= mergeStages().map((column) => ({ ...column, isOpen: opensAtFirst(column), top: null, cursor: 0 }));
    for (const column of columns) column.scroller = null;
    return html("div", { class: "columns" }, shownColumns().map(drawColumn));
  },
  drawn: () =>
    shownColumns().forEach((column) =>
      refreshColumn(column, column.top === null || column.revealed !== state.selected),
    ),
  tools() {
    const onchange = ({ target }) => ((showsUnchanged = target.checked), redraw());
    const openAll = (isOpen) => () => (columns.forEach((column) => (column.isOpen = isOpen)), redraw());
    const unchanged = columns.filter((column) => column.isUnchanged).length;
    return [
      html("button", { onclick: openAll(true) }, "Open all"),
      html("button", { onclick: openAll(false) }, "Close all"),
      unchanged > 0 &&
        html(
          "label",
          {},
          html("input", { type: "checkbox", checked: showsUnchanged, onchange }),
          ` ${plural(unchanged, "stage")} that changed nothing`,
        ),
      html(
        "span",
        { class: "faint" },
        "Click a stage to open or close it. A green edge marks a line that the stage made or changed.",
      ),
    ];
  },
  mention(direction) {
    const column = [activeColumn, ...columns.toReversed()].find((each) => each?.scroller && each.mentions.length > 0);
    if (column) moveCursor(column, following(column.mentions, column.cursor, direction));
  },
});

listeners.select.push((reveal) => {
  if (state.view?.name !== "code") return;
  for (const column of shownColumns())
    refreshColumn(column, reveal && !column.scroller?.contains(document.activeElement));
});

const shownColumns = () => columns.filter((column) => showsUnchanged || !column.isUnchanged);

/** The stages of both sides in one order. Where both have the same code after a stage, they share a column. */
function mergeStages() {
  const [first, second = []] = facts.sides.map((side) =>
    side.stages.map((stage, index) => {
      const before = side.stages[index - 1];
      const previous = before?.form === stage.form ? before.listing : null;
      return {
        stage,
        previous,
        sides: [side],
        isUnchanged: stage.listing !== null && stage.listing === before?.listing,
      };
    }),
  );
  const merged = first.flatMap((column) => {
    const at = second.findIndex(({ stage }) => stage.name === column.stage.name);
    if (at < 0) return [column];
    const passed = second.splice(0, at + 1);
    const twin = passed.pop();
    if (twin.stage.listing !== column.stage.listing) return [...passed, column, twin];
    return [...passed, { ...column, sides: facts.sides, isUnchanged: column.isUnchanged && twin.isUnchanged }];
  });
  return [...merged, ...second];
}

function opensAtFirst({ stage, sides }) {
  const parting = facts.sides.length > 1 && partingStage();
  if (!parting) return ["source", "isel", "regalloc", "encode"].includes(stage.name);
  return (
    stage.name === "source" ||
    stage.name === (parting === "regalloc" ? "isel" : "regalloc") ||
    (stage.name === parting && sides.length === 1)
  );
}

/** The name of the first stage after which two sides differ, if they ever do. */
const partingStage = () =>
  mergeStages().find(({ sides, isUnchanged }) => sides.length === 1 && !isUnchanged)?.stage.name;

function drawColumn(column) {
  const { stage, sides, isOpen } = column;
  const toggle = () => {
    column.isOpen = !isOpen;
    column.element.replaceWith(drawColumn(column));
    refreshColumn(column, true);
    column.element.firstChild.focus();
  };
  column.lines = facts.listings[stage.listing] ?? [["Left out, to keep the page small."]];
  column.count = html("span", { class: "count" });
  column.ticks = html("div", { class: "ticks" });
  const attributes = { class: "listing", tabindex: 0, role: "group", "aria-label": `The code after ${stage.name}` };
  const handlers = {
    onscroll: () => drawLines(column),
    onfocus: () => (activeColumn = column),
    onkeydown: (event) => pressInColumn(column, event),
  };
  column.scroller = !isOpen
    ? null
    : html(
        "div",
        { ...attributes, ...handlers },
        html("div", { style: `height: ${column.lines.length * LINE}px` }),
        html("div", { class: "lines" }),
      );
  const heading = html(
    "button",
    { title: stage.about, "aria-expanded": `${isOpen}`, onclick: toggle },
    html("strong", {}, stage.name),
    sides.length === 1 && badge(sides[0]),
    column.count,
  );
  return (column.element = html(
    "section",
    { class: ["column", isOpen && "open"] },
    heading,
    column.scroller,
    isOpen && column.ticks,
  ));
}

/** The numbers of the lines that have a name whose id passes a test. */
const linesWith = (lines, test) =>
  indices(lines.length).filter((at) => lines[at].some((piece) => isName(piece) && test(piece[1])));

/** Counts the selection's mentions and, to `reveal` it, scrolls to them. */
function refreshColumn(column, reveal) {
  const { lines, scroller } = column;
  column.mentions = state.selected === null ? [] : linesWith(lines, isKin);
  const idle = scroller ? plural(lines.length, "line") : "";
  column.count.textContent =
    state.selected === null ? idle : column.mentions.length > 0 ? `● ${column.mentions.length}` : "";
  if (!scroller) return;
  const ticks = new Set(column.mentions.map((at) => Math.floor((at / lines.length) * 200) / 2));
  replace(
    column.ticks,
    lines.length * LINE > scroller.clientHeight && [...ticks].map((top) => html("div", { style: `top: ${top}%` })),
  );
  scroller.scrollTop = column.top ?? 0;
  column.revealed = state.selected;
  if (reveal) moveCursor(column, lineToReveal(column) ?? column.cursor);
  else drawLines(column);
}

/** Where the selection is defined. If it is gone from this stage, or there is none, the block in focus. */
function lineToReveal({ lines, mentions, sides }) {
  const labelOf = (id) =>
    lines.findIndex(([first]) => first && isName(first) && facts.origins[first[1]] === facts.origins[id]);
  const defines = (at) => {
    const [first, second] = lines[at].filter((piece) => isName(piece) || piece.trim());
    return isName(first) && (facts.blocks.has(first[1]) || (isKin(first[1]) && /^[^;]*=|^:/.test(second)));
  };
  if (facts.blocks.has(state.selected) && labelOf(state.selected) >= 0) return labelOf(state.selected);
  if (mentions.length > 0) return mentions.find(defines) ?? mentions[0];
  const label = lines.length > WINDOW ? labelOf(focusBlock(sides[0]).id) : -1;
  return label >= 0 ? label : null;
}

function moveCursor(column, line) {
  const { scroller } = column;
  const top = line * LINE;
  column.cursor = line;
  if (top < scroller.scrollTop || top + 2 * LINE > scroller.scrollTop + scroller.clientHeight)
    scroller.scrollTop = top - scroller.clientHeight / 3;
  drawLines(column);
}

function drawLines(column) {
  const { lines, scroller } = column;
  if (!scroller?.isConnected) return;
  column.top = scroller.scrollTop;
  const first = Math.max(0, Math.floor(column.top / LINE) - SPARE_LINES);
  const inSight = lines.slice(first, first + Math.ceil(scroller.clientHeight / LINE) + 2 * SPARE_LINES);
  scroller.lastChild.style.top = `${first * LINE}px`;
  replace(
    scroller.lastChild,
    inSight.map((line, nth) => drawLine(column, line, first + nth)),
  );
  paint(scroller);
}

/** A line with names replaced by their origins, which renumbering does not change. */
function gist(line) {
  return line
    .map((piece) =>
      isName(piece) ? (facts.origins[piece[1]] < facts.names.length ? facts.origins[piece[1]] : "") : piece,
    )
    .join("");
}

function drawLine(column, line, number) {
  if (column.previous !== null) column.before ??= new Set(facts.listings[column.previous].map(gist));
  const purpose = column.stage.form === "physical" && purposeOf(line);
  const isLabel = line.length > 0 && isName(line[0]) && facts.blocks.has(line[0][1]);
  const pieces = line.map((piece) => {
    if (isName(piece)) return html("span", { "data-id": piece[1] }, piece[0]);
    const comment = piece.indexOf("; ");
    return comment < 0 ? piece : [piece.slice(0, comment), html("span", { class: "comment" }, piece.slice(comment))];
  });
  const classes = [
    "line",
    purpose,
    isLabel && "label",
    number === column.cursor && "cursor",
    column.before?.has(gist(line)) === false && "new",
  ];
  return html("div", { class: classes, onmousedown: () => (column.cursor = number) }, pieces);
}

/** Up and down go from line to line, and left and right from name to name. */
function pressInColumn(column, event) {
  const [down, right] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
  if ((!down && !right) || event.altKey) return;
  event.preventDefault();
  moveCursor(column, clamp(column.cursor + (down ?? 0), 0, column.lines.length - 1));
  const ids = [...new Set(idsOf(column.lines[column.cursor]))];
  if (ids.length > 0) choose(right ? ids.at((ids.indexOf(state.selected) + right) % ids.length) : ids[0]);
}
