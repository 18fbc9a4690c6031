// The controls that move the figures' window: a map of the whole function, and lists of the places worth seeing.

const MAP_BINS = 240;
const DESTINATIONS = 8;

function navigatorTools() {
  const { side } = state.focus;
  const block = focusBlock(side);
  const step = (direction, text, title) =>
    html(
      "button",
      { id: `step${direction}`, title, "aria-label": title, onclick: () => state.view.step(direction) },
      text,
    );
  return [
    step(-1, "◀", "The previous part ( [ )"),
    step(1, "▶", "The next part ( ] )"),
    destinations(),
    html(
      "span",
      { id: "place" },
      html("strong", {}, block.name),
      html("span", { class: "faint" }, ` ×${amount(block.frequency)}, loop depth ${block.depth}`),
    ),
    functionMap(side),
  ];
}

function destinations() {
  const actions = [];
  const option = (text, action) => html("option", { value: actions.push(action) - 1 }, text);
  const group = (title, options) => options.length > 0 && html("optgroup", { label: title }, options);
  const first = bestInformed();
  const loops = first.loops
    .slice(0, DESTINATIONS)
    .map((loop) =>
      option(`${loop.header.name}: ${amount(loop.work)} instructions a call`, () => focusOnLoop(first, loop)),
    );
  const spills = facts.sides.map((side) =>
    group(
      `Most stack accesses${facts.sides.length > 1 ? ` with ${side.label}` : ""}`,
      greatest(
        side.ranges.blocks.filter(({ accesses }) => accesses > 0),
        DESTINATIONS,
        ({ accesses }) => accesses,
      ).map((block) => option(`${block.name}: ${amount(block.accesses)} a call`, () => moveFocus(side, block.start))),
    ),
  );
  return html(
    "select",
    {
      id: "destinations",
      style: "width: 7em",
      "aria-label": "Go to",
      onchange: ({ target }) => actions[target.value](),
    },
    html("option", { selected: true, disabled: true }, "Go to…"),
    option("The entry", () => moveFocus(first, 0)),
    group("Hottest loops", loops),
    spills,
  );
}

/** Frequencies above the line and stack accesses below it, from the first row to the last. */
function functionMap(side) {
  const { rows, blocks } = side.ranges;
  const count = Math.min(MAP_BINS, rows.length);
  const bins = indices(count).map((nth) =>
    rows.slice(Math.floor((nth * rows.length) / count), Math.floor(((nth + 1) * rows.length) / count)),
  );
  const hottest = most(blocks, ({ frequency }) => frequency);
  const scale = (frequency) => (frequency / hottest) ** 0.25;
  const isAccess = (row) => placesOf(row).some((place) => isSlot(side, place));
  const bars = (test, length) =>
    bins
      .map((bin, x) => `M${x} 24h1v${length * most(bin.filter(test), ({ block }) => scale(block.frequency))}h-1z`)
      .join("");
  const block = focusBlock(side);
  const [start, end] = state.view.step === stepByWindow ? windowOf(side) : [block.start, block.end];
  const onclick = ({ currentTarget, clientX }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveFocus(side, Math.floor(((clientX - left) / width) * rows.length));
  };
  const [x, width] = [start, end - start].map((row) => (row * count) / rows.length);
  return svg(
    "svg",
    { class: "map", viewBox: [0, 0, count, 36], preserveAspectRatio: "none", "aria-hidden": true, onclick },
    tooltip("The whole function: frequency above, stack accesses below. Click to go there."),
    svg("rect", { class: "band", width: count, height: 36 }),
    svg("path", { class: "heat", opacity: 0.7, d: bars(() => true, -22) }),
    svg("path", { class: "traffic", d: bars(isAccess, 11) }),
    svg("rect", {
      class: "window",
      x,
      y: 0.5,
      width: Math.max(width, count / 400),
      height: 35,
      "vector-effect": "non-scaling-stroke",
    }),
  );
}
