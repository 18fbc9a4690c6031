// The overview: what the function costs, how the two sides differ, and the way to the values and blocks behind that.

const LISTED = 10;

const weighted = (what) => (side) => sum(side.ranges.blocks, (block) => block[what] * block.frequency);
const counted = (name) => (side) => side.counts[name] ?? 0;

const PER_CALL = [
  ["Instructions", (side) => sum(side.flow, (block) => block.size * block.frequency)],
  ["Spills", weighted("spills")],
  ["Reloads", weighted("reloads")],
  ["Copies", weighted("copies")],
  ["Taken branches", takenBranches],
  [
    "Model cycles",
    (side) =>
      sum(indices(side.flow.length), (at) => side.flow[at].frequency * side.timetables.at(-1).blocks[at].cycles),
  ],
];

const IN_THE_CODE = [
  ["Instructions", counted("machine_instructions")],
  ["Spills", counted("spills")],
  ["Reloads", counted("reloads")],
  ["Copies", counted("copies")],
  ["Rematerialisations", counted("rematerialisations")],
  ["Saved registers", counted("saves")],
  ["Bytes of frame", counted("frame_bytes")],
  ["Bytes of code", counted("code_bytes")],
];

views.push({
  name: "overview",
  title: "Overview",
  draw: () =>
    html(
      "div",
      { class: "overview" },
      html(
        "p",
        { class: "headline" },
        facts.sides.length > 1 ? difference(...facts.sides) : description(facts.sides[0]),
      ),
      [...new Set(facts.sides.map(basis))].map((text, index, all) =>
        html("p", { class: "faint" }, all.length > 1 && badge(facts.sides[index]), " ", text),
      ),
      html(
        "div",
        { class: "pair" },
        measures("For each call", PER_CALL, amount, haveSameRuns()),
        measures("In the code", IN_THE_CODE, whole, true),
      ),
      html("h2", {}, "The values that cost most in memory"),
      html(
        "p",
        { class: "faint" },
        "Choose one to see its live range. A parameter of a block counts with the arguments that share its slot.",
      ),
      html("div", { class: "pair" }, facts.sides.map(spilledValues)),
      facts.sides.length > 1 && haveSameRuns() && differingBlocks(...facts.sides),
    ),
});

function takenBranches({ flow }) {
  return sum(indices(flow.length), (at) => {
    const { frequency, edges, fallsThrough } = flow[at];
    return frequency * sum(edges, ([to, chance]) => (fallsThrough && to === flow[at + 1].number ? 0 : chance));
  });
}

/** Whether the sides' frequencies describe the same runs, so that their costs for each call can be compared. */
const haveSameRuns = () => facts.sides.every(({ calls }) => calls === facts.sides[0].calls);

const stackAccesses = (side) => sum(side.ranges.blocks, (block) => block.accesses);

function description(side) {
  const pressure = most(side.ranges.rows, ({ live }) => live[0]);
  const spilled = spilledWebs(side).length;
  const outcome =
    spilled === 0
      ? "Nothing is spilled."
      : `Spilling ${plural(spilled, "value")} costs about ${amount(stackAccesses(side))} stack accesses for each call.`;
  return (
    `${plural(counted("machine_instructions")(side), "instruction")} in ${plural(side.flow.length, "block")}, with ` +
    `${plural(side.loops.length, "loop")}. The integer pressure peaks at ${pressure}, for ` +
    `${plural(side.ranges.registers[0].length, "register")}. ${outcome}`
  );
}

function difference(one, other) {
  const isSame = one.stages.at(-1).listing === other.stages.at(-1).listing;
  if (isSame) return `${one.label} and ${other.label} give the same code.`;
  // As in the harness's report, the model speaks only where the comparison is about it.
  const isModelled = one.choices.sched !== other.choices.sched || one.timetables[0].cpu !== other.timetables[0].cpu;
  const perCall = haveSameRuns() ? chiefChanges(one, other, isModelled ? PER_CALL : PER_CALL.slice(0, -1)) : "";
  const inTheCode = chiefChanges(one, other, IN_THE_CODE);
  return [
    `The two part ways at ${partingStage()}.`,
    perCall && `For each call, ${other.label} has about ${perCall} than ${one.label}.`,
    !perCall && inTheCode && `In the code, ${other.label} has ${inTheCode} than ${one.label}.`,
    !perCall && !inTheCode && "Their costs are all but equal.",
    !haveSameRuns() && "Their frequencies describe different runs, so costs for each call are not compared.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The three measures that change most, in words. */
function chiefChanges(one, other, measures) {
  const changes = measures.map(([name, of]) => ({ name, change: of(other) - of(one), least: of(one) / 1000 }));
  const notable = changes.filter(({ change, least }) => Math.abs(change) > least);
  const phrase = ({ name, change }) =>
    `${amount(Math.abs(change))} ${change < 0 ? "fewer" : "more"} ${name.toLowerCase()}`;
  return new Intl.ListFormat("en-GB").format(greatest(notable, 3, ({ change }) => Math.abs(change)).map(phrase));
}

function basis({ choices, calls, timetables }) {
  const source =
    calls === null ? "Frequencies are static estimates" : `Frequencies are from a profile of ${plural(calls, "call")}`;
  const common = Object.entries(choices).filter(
    ([option, stage]) => option !== "object-writer" && facts.sides.every((side) => side.choices[option] === stage),
  );
  const options = [...common, ["machine", timetables[0].cpu]].map(([option, stage]) => `--${option}=${stage}`);
  return `${source}. Compiled with ${options.join(" ")}.`;
}

function table(caption, header, rows) {
  const heading = (title) => html("th", { scope: "col" }, title);
  const cell = (content) => html("td", {}, content);
  const row = (cells) => html("tr", {}, cells.map(cell));
  const head = html("thead", {}, html("tr", {}, header.map(heading)));
  return html("table", {}, caption && html("caption", {}, caption), head, html("tbody", {}, rows.map(row)));
}

/** The figures of each side, and what the second adds to the first. */
function compared(figures, show) {
  if (figures.length === 1) return figures.map(show);
  const change = figures[1] - figures[0];
  const isTiny = Math.abs(change) <= 1e-5 * figures[0];
  const signed = html(
    "span",
    { class: change < 0 ? "better" : "worse" },
    change < 0 ? "−" : "+",
    show(Math.abs(change)),
  );
  return [...figures.map(show), isTiny ? "" : signed];
}

const comparedHeader = () => (facts.sides.length > 1 ? [...facts.sides.map(badge), "difference"] : [""]);

function measures(title, list, show, areComparable) {
  const rows = list.map(([name, measure]) => [name, ...compared(facts.sides.map(measure), show)]);
  const [header, ...body] = [["", ...comparedHeader()], ...rows].map((cells) =>
    areComparable ? cells : cells.slice(0, -1),
  );
  return html("div", {}, html("h2", {}, title), table(null, header, body));
}

function linkToRanges(side, row, id, text) {
  const follow = () => {
    select(id);
    moveFocus(side, row, 3 * LEAD);
    show("ranges");
  };
  return html("button", { onclick: follow }, clip(text, 36));
}

/** The traffic of the values that are spilled, in groups that share a slot as parameter and argument. */
function spilledWebs(side) {
  const spilled = [...side.traffic.values()].filter(({ spills, reloads }) => spills + reloads > 0);
  return [...Map.groupBy(spilled, ({ value }) => side.ranges.webs[value]).values()];
}

function spilledValues(side) {
  const webs = spilledWebs(side);
  if (webs.length === 0) return html("p", {}, badge(side), " Nothing is spilled.");
  const total = (web, what) => sum(web, (member) => member[what]);
  const rows = greatest(webs, LISTED, (web) => total(web, "accesses")).map((web) => {
    // What is reloaded is the parameter, which has the variable's name.
    const [{ value, row }] = greatest(web, 1, ({ accesses, reloads }) => (reloads > 0 ? accesses : -1));
    const link = linkToRanges(side, row, side.ranges.values[value], valueTitle(side, value));
    const others = web.length > 1 && html("span", { class: "faint" }, ` and ${whole(web.length - 1)} more`);
    return [[link, others], total(web, "spills"), total(web, "reloads"), amount(total(web, "accesses"))];
  });
  return table(
    [badge(side), ` ${plural(webs.length, "value")} spilled`],
    ["value", "spills", "reloads", "accesses for each call"],
    rows,
  );
}

/** Blocks are compared by what they came from, since the sides need not have the same ones. */
function differingBlocks(...sides) {
  const cost = (block) => block.frequency * (block.spills + block.reloads + block.copies);
  const families = Map.groupBy(
    sides.flatMap((side) => side.ranges.blocks.map((block) => ({ side, block }))),
    ({ block }) => (sides[0].ssa === sides[1].ssa ? block.id : facts.origins[block.id]),
  );
  const costs = (family) =>
    sides.map((side) => sum(family, (member) => (member.side === side ? cost(member.block) : 0)));
  const gap = (family) => Math.abs(costs(family).reduce((a, b) => b - a));
  const rows = greatest(
    [...families.values()].filter((family) => gap(family) > 1e-6),
    LISTED,
    gap,
  ).map((family) => {
    const [{ side, block }] = greatest(family, 1, (member) => cost(member.block));
    const link = linkToRanges(side, block.start, block.id, `${block.name} ${sourceName(block.id)}`);
    return [link, amount(block.frequency), ...compared(costs(family), amount)];
  });
  return (
    rows.length > 0 && [
      html("h2", {}, "The blocks where they differ most"),
      html("p", { class: "faint" }, "Spills, reloads and copies for each call."),
      table(null, ["block", "frequency", ...comparedHeader()], rows),
    ]
  );
}
