// What the reader has chosen: a view, a selected value or block, and the place in the function that figures show.

/** How many rows a figure shows at once. */
const WINDOW = 150;
/** How many of them come before the focus, unless it says otherwise. */
const LEAD = 4;

const state = { view: null, selected: null, focus: null };

/** Each has a `name`, a `title` and `draw`. It may have `drawn`, `tools`, and `step` and `mention` in a direction. */
const views = [];
const listeners = { select: [], focus: [] };

function select(id, reveal = false) {
  state.selected = id;
  for (const listener of listeners.select) listener(reveal);
  paint(byId("view"));
}

const isKin = (id) => state.selected !== null && facts.origins[id] === facts.origins[state.selected];

/** Highlights the selection among the elements that list ids. Whatever else came from the same source is its kin. */
function paint(root) {
  for (const element of root.querySelectorAll("[data-id]")) {
    const ids = element.dataset.id.split(" ").filter(Boolean).map(Number);
    element.classList.toggle("chosen", ids.includes(state.selected));
    element.classList.toggle("kin", !ids.includes(state.selected) && ids.some(isKin));
  }
}

function moveFocus(side, row, lead = LEAD) {
  state.focus = { side, row: clamp(row, 0, side.ranges.rows.length - 1), lead };
  for (const listener of listeners.focus) listener();
}

/** Goes to a loop's busiest block, with its header in the window if that can be. */
function focusOnLoop(side, { header, own }) {
  const [busiest] = greatest(own, 1, ({ work }) => work);
  const distance = busiest.start - header.start;
  moveFocus(side, busiest.start, distance < WINDOW / 2 ? distance + LEAD : LEAD);
}

/** The side that knows best what is hot. */
const bestInformed = () => facts.sides.find(({ calls }) => calls !== null) ?? facts.sides[0];

function focusOnHottest() {
  const side = bestInformed();
  const [busiest] = greatest(side.ranges.blocks, 1, ({ work }) => work);
  if (side.loops.length > 0) focusOnLoop(side, side.loops[0]);
  else moveFocus(side, busiest.start);
}

/** The item that has this id, or else one that is kin to it. */
function findById(items, id) {
  return items.find((item) => item.id === id) ?? items.find((item) => facts.origins[item.id] === facts.origins[id]);
}

/** The focus as a row of either side: the same instruction, or the same block, or as far through the function. */
function focusRow(side) {
  const { side: other, row } = state.focus;
  const { at, kind, block } = other.ranges.rows[row];
  if (side === other) return row;
  if (side.ssa === other.ssa && kind !== "label") return side.rowOfInstruction[at];
  const same = findById(side.ranges.blocks, block.id);
  if (same) return Math.min(same.start + row - block.start, same.end - 1);
  return Math.floor((row / other.ranges.rows.length) * side.ranges.rows.length);
}

const focusBlock = (side) => side.ranges.rows[focusRow(side)].block;

/** The first row of a side's window, and one past its last. */
function windowOf(side) {
  const count = side.ranges.rows.length;
  const start = count <= WINDOW ? 0 : Math.max(0, focusRow(side) - state.focus.lead);
  return [start, Math.min(count, start + WINDOW)];
}

/** The rows that mention the selection, or else its kin. */
function rowsOfSelection(side) {
  const rowsWith = (test) =>
    indices(side.ranges.rows.length).filter((index) => {
      const row = side.ranges.rows[index];
      if (facts.blocks.has(state.selected)) return row.kind === "label" && test(row.block.id);
      return idsOf(lineOfRow(side, row)).some(test);
    });
  const exact = rowsWith((id) => id === state.selected);
  return exact.length > 0 ? exact : rowsWith(isKin);
}

/** The first of some sorted numbers after `from` in a direction, going round at the end. */
function following(numbers, from, direction) {
  return direction > 0
    ? (numbers.find((at) => at > from) ?? numbers[0])
    : (numbers.findLast((at) => at < from) ?? numbers.at(-1));
}
