// A block's reservation table: a row for each cycle, and a square for each unit.

const UNIT = 16;
/** The table skips the middle of a longer wait. */
const LONGEST_WAIT = 6;

function reservationTable(side, { operations, timetable, cycles, name, part }) {
  const table = fillTable(operations, timetable.resources);
  const room = codeRoom(
    operations.map(({ line }) => line),
    34,
  );
  const { columns, right } = resourceColumns(table, timetable.resources, 66 + room * CHARACTER);
  const top = 12 + most(columns, ({ name }) => name.length) * 5.5;
  let bottom = top;
  table.forEach((row, nth) => {
    row.followsGap = nth > 0 && table[nth - 1].cycle < row.cycle - 1;
    row.y = bottom + (row.followsGap ? 12 : 0);
    bottom = row.y + Math.max(1, row.issued.length) * UNIT + 2;
  });
  const notes = [
    `${plural(cycles, "cycle")} until the last result, issuing in order on the machine ${timetable.cpu}.`,
    "A square is one unit for one cycle, with the number of its holder.",
    "A use of a unit also counts against each set of alternatives that includes it.",
    part,
  ];
  return figure(
    side,
    { title: `Reservations of ${name}`, notes, width: right + 4, height: bottom + 2 },
    label(4, top - 6, "words note", "cycle"),
    columns.map(({ name, capacity, x }) => upwards(x + (capacity * UNIT) / 2 + 3, top - 5, "small", name)),
    table.map((row) => drawCycle(row, columns, room, right)),
  );
}

/** For each cycle, what issues in it and who holds each resource. */
function fillTable(operations, resources) {
  const first = operations[0].cycle;
  const count = most(operations, ({ cycle, rows }) => cycle + Math.max(1, rows.length)) - first;
  const table = indices(count).map((nth) => ({ cycle: first + nth, issued: [], holders: resources.map(() => []) }));
  for (const operation of operations) {
    table[operation.cycle - first].issued.push(operation);
    operation.rows.forEach((row, later) =>
      row.forEach((taken, resource) => {
        table[operation.cycle - first + later].holders[resource].push(...Array(taken).fill(operation));
      }),
    );
  }
  // A long wait, in which nothing issues and nothing is released, keeps only its ends.
  const isIdle = (nth) =>
    table[nth]?.issued.length === 0 && table[nth].holders.flat().length === table[nth - 1].holders.flat().length;
  const isInLongWait = (nth) =>
    indices(LONGEST_WAIT - 1).some((back) => indices(LONGEST_WAIT + 1).every((step) => isIdle(nth - 1 - back + step)));
  return table.filter((_, nth) => !isInLongWait(nth));
}

/** A column for each resource that the block uses, from `left` on. */
function resourceColumns(table, resources, left) {
  const columns = [];
  resources.forEach(([name, capacity], index) => {
    if (table.every(({ holders }) => holders[index].length === 0)) return;
    columns.push({ name, capacity, index, x: left + 5 });
    left += 5 + capacity * UNIT;
  });
  return { columns, right: left };
}

function drawCycle({ cycle, issued, holders, y, followsGap }, columns, room, right) {
  const drawIssued = ({ index, line, isCritical }, nth) =>
    svg(
      "g",
      { class: isCritical && "spill", "data-cycle": cycle },
      tooltip(textOf(line).trim()),
      label(56, y + 12 + nth * UNIT, "strong end", index + 1),
      codeLabel(58, y + 12 + nth * UNIT, null, line, room),
    );
  return [
    followsGap && label(22, y - 3, "note end", "⋮"),
    svg("path", { class: "rule", d: `M0 ${y - 0.5}H${right}` }),
    label(24, y + 12, "note end", cycle),
    issued.map(drawIssued),
    columns.map(({ index, capacity, x }) =>
      indices(capacity).map((unit) => drawUnit(holders[index][unit], x + unit * UNIT, y)),
    ),
  ];
}

function drawUnit(holder, x, y) {
  const square = { x, y: y + 1, width: UNIT - 1, height: UNIT - 1, rx: 2 };
  if (!holder) return svg("rect", { ...square, class: "band" });
  return svg(
    "g",
    { class: hue(holder.index), "data-id": resultIds(holder), "data-cycle": holder.cycle },
    svg("rect", { ...square, class: "tint" }),
    label(x + UNIT / 2 - 0.5, y + 12, "small middle inside", (holder.index + 1) % 100),
  );
}
