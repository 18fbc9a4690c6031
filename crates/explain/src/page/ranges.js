// Live ranges: the code runs down the page, with a column for each register and spill slot, and the pressure beside it.

const ROW = 15;
const HEADING = 58;
/** A long bar repeats its name after so many rows. */
const NAME_INTERVAL = 24;
const CLASS_NAMES = ["integer", "float"];

views.push({
  name: "ranges",
  title: "Live ranges",
  draw: () => sideBySide(liveRanges),
  drawn: () => (revealFocus(), pinHeadings()),
  tools: () => navigatorTools(),
  step: stepByWindow,
});

function stepByWindow(direction) {
  moveFocus(state.focus.side, state.focus.row + direction * (WINDOW - 2 * LEAD), state.focus.lead);
}

/** Keeps the columns' names in sight. */
function pinHeadings() {
  for (const heading of document.querySelectorAll("svg .heading")) {
    const { a: scale, f: top } = heading.ownerSVGElement.getScreenCTM();
    const hidden = Math.max(0, byId("view").getBoundingClientRect().top - 1 - top);
    heading.style.transform = `translateY(${hidden / scale}px)`;
  }
}

function liveRanges(side) {
  const [start, end] = windowOf(side);
  const rows = side.ranges.rows.slice(start, end);
  const lines = rows.map((row) => lineOfRow(side, row));
  const stays = side.ranges.stays.filter(([, , from, to]) => to > 2 * start && from < 2 * end);
  const room = codeRoom(lines, facts.sides.length > 1 ? 30 : 52);
  const chart = {
    side,
    start,
    end,
    rows,
    height: HEADING + rows.length * ROW + 4,
    yOf: (half) => HEADING + (half / 2 - start) * ROW,
  };

  let width = placeColumns(chart, stays, 16 + room * CHARACTER);
  const curves = [0, 1]
    .filter((kind) => rows.some(({ live }) => live[kind] > 0))
    .map((kind) => {
      const curve = pressureCurve(chart, kind, width + 14);
      width = curve.right;
      return curve;
    });
  const notes = [
    "A bar is a value in a register or a spill slot: ● written, ○ read.",
    "× marks a register that is destroyed, as by a call.",
    "The curve counts the live values, and the red line the registers.",
    rows.length < side.ranges.rows.length && partOf("Rows", start, rows.length, side.ranges.rows.length),
  ];
  return figure(
    side,
    { title: "Live ranges", notes, width: width + 8, height: chart.height, wide: true },
    rows.map((row, nth) => drawRow(chart, row, start + nth, lines[nth], room, width)),
    [...chart.columns.values()].map(({ x }) => svg("path", { class: "rule", d: `M${x} ${HEADING}V${chart.height}` })),
    stays.map((stay) => drawStay(chart, stay)),
    svg(
      "g",
      { class: "marks" },
      rows.map((row, nth) => drawTouches(chart, row, chart.yOf(2 * (start + nth) + 1))),
    ),
    curves.map(({ marks }) => marks),
    svg(
      "g",
      { class: "heading" },
      svg("rect", { class: "paper", width: width + 8, height: HEADING - 1 }),
      facts.sides.length > 1 && label(7, HEADING - 8, `words strong side side-${side.index}`, side.label),
      columnNames(chart),
      curves.map(({ heading }) => heading),
    ),
  );
}

/** The registers that calls destroy, those that they preserve, and the spill slots. */
const GROUPS = ["scratch", "preserved", "stack"];
const groupOf = (side, place) => (isSlot(side, place) ? 2 : Number(side.ranges.preserved.includes(place)));

function columnNames({ side, columns }) {
  const names = [...columns].map(([place, { x }]) =>
    upwards(x + 4, HEADING - 5, isSlot(side, place) && "small", side.ranges.places[place]),
  );
  const groups = [...Map.groupBy(columns, ([place]) => groupOf(side, place))].map(([group, members]) => {
    const [left, right] = [members[0][1].x - 6, members.at(-1)[1].x + 6];
    const fits = GROUPS[group].length * 5 < right - left + 10;
    return [
      svg("path", { class: "rule", d: `M${left} 16v-3H${right}v3` }),
      fits && label((left + right) / 2, 10, "words small note middle", GROUPS[group]),
    ];
  });
  return [names, groups];
}

/** Gives a column to each place that the window uses, group by group. */
function placeColumns(chart, stays, left) {
  const { side, rows } = chart;
  const used = new Set([...stays.map(([place]) => place), ...rows.flatMap(placesOf)]);
  const places = [...used].sort((a, b) => groupOf(side, a) - groupOf(side, b) || a - b);
  const slotPitch = places.filter((place) => isSlot(side, place)).length > 10 && facts.sides.length > 1 ? 10 : 15;
  chart.columns = new Map();
  places.forEach((place, nth) => {
    const pitch = isSlot(side, place) ? slotPitch : 15;
    if (nth > 0 && groupOf(side, place) !== groupOf(side, places[nth - 1])) left += 8;
    chart.columns.set(place, { x: left + pitch / 2, width: pitch - 3 });
    left += pitch;
  });
  return left;
}

function drawRow({ yOf, side }, row, index, line, room, width) {
  const y = yOf(2 * index);
  const isLabel = row.kind === "label";
  return svg(
    "g",
    { class: row.kind },
    tooltip(textOf(line).trim()),
    isLabel && svg("rect", { class: "band", y, width, height: ROW }),
    index === focusRow(side) && svg("path", { class: "here pointer", d: `M0 ${y + 3}l5 4.5l-5 4.5z` }),
    codeLabel(7, y + 11, isLabel && "strong", line, isLabel ? room - 8 : room),
    isLabel && label(10 + room * CHARACTER, y + 11, "small note end", `×${amount(row.block.frequency)}`),
  );
}

function drawStay({ side, start, end, columns, yOf }, [place, value, from, to]) {
  [from, to] = [Math.max(from, 2 * start), Math.min(to, 2 * end)];
  const { x, width } = columns.get(place);
  const touches = (index) => placesOf(side.ranges.rows[index]).includes(place);
  // A name needs two rows together that have no mark.
  const names = [];
  for (let row = Math.ceil(from / 2); 2 * (row + 2) <= to; row += 1) {
    if (touches(row) || touches(row + 1)) continue;
    names.push(upwards(x + 3, yOf(2 * (row + 1)), "small middle inside", `%${value}`));
    row += NAME_INTERVAL;
  }
  return svg(
    "g",
    { class: hue(value), "data-id": side.ranges.values[value] },
    tooltip(`${valueTitle(side, value)} in ${side.ranges.places[place]}`),
    svg("rect", { class: "tint", x: x - width / 2, y: yOf(from) + 0.5, width, height: yOf(to) - yOf(from) - 1, rx: 3 }),
    names,
  );
}

/** The dots of a row's operands, the crosses of what it destroys, and the arrow of a move. */
function drawTouches({ side, columns }, { kind, reads, writes, clobbers }, y) {
  const xOf = ([place]) => columns.get(place).x;
  const touched = placesOf({ reads, writes });
  const destroyed = side.ranges.clobbers[clobbers].filter((place) => columns.has(place) && !touched.includes(place));
  const arrow = (from, to, tone) => {
    const sign = Math.sign(to - from);
    return svg(
      "g",
      { class: tone },
      svg("path", { class: "edge", "stroke-width": 1.6, d: `M${from} ${y}H${to - sign * 6}` }),
      arrowhead([to - sign * 2, y], [sign, 0]),
    );
  };
  return [
    destroyed.map((place) => svg("path", { class: "clobber", d: `M${xOf([place]) - 2.5} ${y - 2.5}l5 5m0 -5l-5 5` })),
    kind !== "instruction" && reads.map((read, nth) => arrow(xOf(read), xOf(writes[nth]), kind)),
    reads.map((read) =>
      svg("circle", {
        class: ["read", kind === "instruction" && isSlot(side, read[0]) && "folded"],
        cx: xOf(read),
        cy: y,
        r: 2.8,
      }),
    ),
    writes.map((write) => svg("circle", { class: "write", cx: xOf(write), cy: y, r: 2.8 })),
  ];
}

/** The values of one class that are live in each row. What exceeds the registers must be somewhere else. */
function pressureCurve({ side, start, end, rows, yOf, height }, kind, left) {
  const limit = side.ranges.registers[kind].length;
  const peak = most(rows, ({ live }) => live[kind]);
  const width = facts.sides.length > 1 ? 48 : 80;
  const xOf = (count) => left + (width * count) / Math.max(peak, limit);
  const area = (least) => {
    const steps = rows.map(({ live }, nth) => `H${xOf(Math.max(live[kind], least))}V${yOf(2 * (start + nth + 1))}`);
    return `M${xOf(least)} ${yOf(2 * start)}${steps.join("")}L${xOf(least)} ${yOf(2 * end)}z`;
  };
  return {
    right: left + width + 4,
    marks: [
      svg("path", { class: "pressure", d: area(0) }),
      svg("path", { class: "excess", d: area(limit) }),
      svg("path", { class: "limit", d: `M${xOf(limit)} ${HEADING}V${height}` }),
    ],
    heading: [
      label(left, 22, "words", CLASS_NAMES[kind]),
      label(left, 35, "words note", `peak ${peak}`),
      label(xOf(limit), HEADING - 5, "small middle spill", limit),
    ],
  };
}
