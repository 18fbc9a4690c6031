// The bar that says what the selection is in each language, from the source to registers and slots, and what it costs.

const FORMS = [
  ["source", "source"],
  ["ir", "IR"],
  ["virtual", "selected"],
  ["physical", "allocated"],
];
const MOST_NAMES = 6;

listeners.select.push(inspect);

function inspect() {
  if (state.selected === null) {
    return replace(
      byId("inspector"),
      html(
        "span",
        { class: "faint" },
        "Click any value or block to follow it through every stage and figure. ",
        html("kbd", {}, "?"),
        " lists the keys.",
      ),
    );
  }
  const button = (text, title, onclick) => html("button", { title, onclick }, text);
  const trails = facts.sides.map(trail);
  const isShared = trails.every((each) => each.textContent === trails[0].textContent);
  if (!isShared) trails.forEach((each, index) => each.prepend(badge(facts.sides[index])));
  replace(
    byId("inspector"),
    isShared ? trails[0] : trails,
    button("Previous", "The previous mention (p)", () => goToMention(-1)),
    button("Next", "The next mention (n)", () => goToMention(1)),
    button("Clear", "Select nothing (Esc)", () => select(null)),
  );
}

/** What a listing calls the selection or, if it does not have that, its kin. */
function namesIn(listing) {
  const pieces = [];
  for (const line of listing ?? []) for (const piece of line) if (isName(piece) && isKin(piece[1])) pieces.push(piece);
  const exact = pieces.filter(([, id]) => id === state.selected);
  const spelling = ([name]) => (facts.blocks.has(state.selected) ? name.replace(/^%/, "") : name);
  const names = [...new Set((exact.length > 0 ? exact : pieces).map(spelling))];
  return names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "…"] : names;
}

function trail(side) {
  const steps = FORMS.flatMap(([form, title]) => {
    // The last IR is what was selected from, and the first of the other forms has most.
    const stages = side.stages.filter((stage) => stage.form === form);
    const namesAt = (stage) => namesIn(facts.listings[stage.listing]);
    const stage =
      form === "ir"
        ? stages.findLast((each) => namesAt(each).length > 0)
        : stages.find((each) => namesAt(each).length > 0);
    return stage ? [{ form, title, names: namesAt(stage) }] : [];
  });
  const drawStep = ({ title, names }, nth) =>
    html(
      "span",
      {},
      html("span", { class: "faint" }, nth > 0 && "→ ", `${title} `),
      html("code", {}, clip(names.join(" "), 60)),
    );
  return html("span", { class: "trail" }, steps.map(drawStep), html("span", {}, remark(side, steps)));
}

function remark(side, steps) {
  if (facts.blocks.has(state.selected)) {
    const block = findById(side.ranges.blocks, state.selected);
    return block ? `· runs ${amount(block.frequency)} times for each call` : "";
  }
  if (!steps.some(({ form }) => form === "virtual")) return "· has no register: folded or removed";
  const costs = [...side.traffic.values()].filter(({ value }) => side.ranges.values[value] === state.selected);
  const parts = [
    ["spills", "spill"],
    ["reloads", "reload"],
    ["copies", "copy"],
  ]
    .map(([what, noun]) => [sum(costs, (cost) => cost[what]), noun])
    .filter(([count]) => count > 0);
  return parts.length > 0 ? `· ${parts.map((part) => plural(...part)).join(", ")}` : "";
}

function goToMention(direction) {
  if (state.selected === null) return;
  if (state.view.mention) return state.view.mention(direction);
  const { side, row } = state.focus;
  const next = following(rowsOfSelection(side), row, direction);
  if (next !== undefined) moveFocus(side, next, 3 * LEAD);
}
