// What the visits share: acting as a reader would, and checks that hold for any page.

const log = [];
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const texts = (selector, root) => all(selector, root).map((element) => element.textContent);
const key = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const mouse = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
const columnsNamed = (name) => all(".column").filter((column) => column.querySelector("strong").textContent === name);

function expect(what, actual, expected = true) {
  const isRight = expected instanceof RegExp ? expected.test(actual) : `${actual}` === `${expected}`;
  log.push(isRight ? `ok: ${what}` : `wrong: ${what}: ${`${actual}`.replaceAll("\n", " ")}, not ${expected}`);
}

function search(name) {
  byId("find").value = name;
  key("Enter", byId("find"));
}

function visit(steps) {
  addEventListener("error", ({ message }) => log.push(`wrong: ${message}`));
  ready
    .then(steps)
    .then(
      () => log.push("ok: the visit ended"),
      (error) => log.push(`wrong: ${error.stack}`),
    )
    .then(() => document.body.replaceChildren(`\n${log.join("\n")}\n`));
}

/** The facts must agree with each other, and with the compiler's own counts. */
function checkFacts(side) {
  const forms = side.stages.map(({ form }) => form).filter((form, nth, forms) => form !== forms[nth - 1]);
  expect("each language comes once", forms, "source,ir,virtual,physical,assembly");
  const { rows, stays } = side.ranges;
  const byPlace = Map.groupBy(
    stays.toSorted((a, b) => a[2] - b[2] || a[3] - b[3]),
    ([place]) => place,
  );
  expect(
    "a place holds one value at a time",
    [...byPlace.values()].every((list) => list.every((stay, nth) => nth === 0 || list[nth - 1][3] <= stay[2])),
  );
  const ends = new Set(stays.map(([place, , from]) => `${place} ${from}`));
  const isRead =
    (index) =>
    ([place]) =>
      ends.has(`${place} ${2 * index + 1}`);
  expect(
    "every reload is used",
    rows.every((row, index) => row.kind !== "reload" || row.writes.every(isRead(index))),
  );
  expect(
    "nothing is wanted before it is written",
    stays.every(([, , from]) => from > 0),
  );
  for (const what of ["spills", "reloads"])
    expect(
      `${what} are the compiler's`,
      sum(side.ranges.blocks, (block) => block[what]),
      side.counts[what],
    );

  for (const { blocks, patterns, resources } of side.timetables) {
    const tables = blocks.slice(0, 50).map(({ operations }) =>
      fillTable(
        operations.map(([cycle, , pattern]) => ({ cycle, ...patterns[pattern] })),
        resources,
      ),
    );
    expect(
      "no unit is overbooked",
      tables.flat().every(({ holders }) => holders.every((list, index) => list.length <= resources[index][1])),
    );
    expect(
      "no block beats its critical path",
      blocks.every(({ cycles, operations }) => operations.every(([, height]) => height <= cycles)),
    );
  }
  for (const piece of side.interference.pieces.slice(0, 3)) {
    const nodes = nodesOf(side, piece.class, [piece]).filter(({ register }) => register !== null);
    expect(
      "neighbours have different colours",
      nodes.every((a) => nodes.every((b) => a === b || a.register !== b.register || !interfere(a, b))),
    );
  }
}

/** Saves each figure of the view by its button, and reads the files back. */
function checkSaving() {
  const files = [];
  // Reading a real blob would take a turn of the event loop, after which the browser may have left.
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(parts, options);
      files.push(parts.join(""));
    }
  };
  HTMLAnchorElement.prototype.click = () => {};
  all("figcaption button").forEach(mouse);
  expect("every figure is saved", files.length, all("figure svg").length);
  for (const [index, text] of files.entries()) {
    const saved = new DOMParser().parseFromString(text, "image/svg+xml");
    expect("a saved figure has all the words", texts("text", saved), texts("text", all("figure svg")[index]));
    expect(
      "a saved figure stands alone",
      saved.documentElement.namespaceURI === SVG && /fill="rgb/.test(text) && !/class=|var\(|NaN|undefined/.test(text),
    );
  }
}
