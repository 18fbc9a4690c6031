// One block's dependence graph with its critical path, and its reservation table cycle by cycle.

const MOST_OPERATIONS = 48;
const OPERATION_HEIGHT = 20;
const DEPENDENCES = ["true", "anti", "output", "memory", "order"];
/** The table skips the middle of a longer wait. */
const LONGEST_WAIT = 6;

/** The name of the stage whose code is timed; by default each side's last. */
let timedStage = null;

views.push({
  name: "schedule",
  title: "Schedule",
  draw: () => sideBySide((side) => {
    const block = timedBlock(side);
    return [dependenceGraph(side, block), reservationTable(side, block)];
  }),
  tools() {
    const names = [...new Set(facts.sides.flatMap((side) => side.timetables.map(({ stage }) => side.stages[stage].name)))];
    const onchange = ({ target }) => ((timedStage = target.value || null), redraw());
    const options = names.map((name) => html("option", { value: name, selected: name === timedStage }, `after ${name}`));
    const cycles = facts.sides.flatMap((side) => timedBlock(side).operations.map(({ cycle }) => cycle));
    const oninput = ({ target }) => showUpTo(target.valueAsNumber);
    const slider = { type: "range", min: Math.min(...cycles), max: Math.max(...cycles), value: Math.max(...cycles), oninput };
    return [
      navigatorTools(),
      names.length > 1 && html("select", { id: "timed", "aria-label": "Stage", onchange }, html("option", { value: "" }, "final code"), options),
      html("label", {}, "Up to cycle", html("output", { id: "cycle" }, slider.max), html("input", slider)),
    ];
  },
  step(direction) {
    const { side, row } = state.focus;
    const { start, end, number } = focusBlock(side);
    const further = row + direction * MOST_OPERATIONS;
    if (further >= start && further < end) return moveFocus(side, further);
    const numbers = timetableOf(side).blocks.map((block) => block.number).sort((a, b) => a - b);
    moveFocus(side, side.ranges.blocks[following(numbers, number, direction)]?.start ?? 0);
  },
});

function showUpTo(cycle) {
  byId("cycle").value = cycle;
  for (const element of document.querySelectorAll("[data-cycle]")) element.classList.toggle("later", Number(element.dataset.cycle) > cycle);
}

const timetableOf = (side) => side.timetables.find(({ stage }) => side.stages[stage].name === timedStage) ?? side.timetables.at(-1);

/** The block in focus or, if it has no code, the last before it that has. Only a part of a long one is given. */
function timedBlock(side) {
  const [timetable, wanted] = [timetableOf(side), focusBlock(side)];
  const nearest = () => greatest(timetable.blocks.filter(({ number }) => number <= wanted.number), 1, ({ number }) => number)[0];
  const block = timetable.blocks.find(({ id }) => id === wanted.id) ?? findById(timetable.blocks, wanted.id) ?? nearest();
  const firstLine = 2 + sum(timetable.blocks.slice(0, timetable.blocks.indexOf(block)), ({ operations }) => operations.length + 1);
  const listing = facts.listings[side.stages[timetable.stage].listing];
  const all = block.operations.map(([cycle, height, pattern, edges], index) => (
    { index, cycle, height, edges, line: listing[firstLine + index], ...timetable.patterns[pattern] }));
  const path = markCriticalPath(all);
  const first = clamp(focusRow(side) - wanted.start - 1, 0, Math.max(0, all.length - MOST_OPERATIONS));
  const operations = all.slice(first, first + MOST_OPERATIONS);
  const part = operations.length < all.length ? ` Instructions ${first + 1} to ${first + operations.length} of ${whole(all.length)}.` : "";
  return { ...block, timetable, operations, path, part, name: `b${block.number}`, stage: side.stages[timetable.stage].name };
}

/** Marks one longest path, and returns its cycles. */
function markCriticalPath(operations) {
  const [top] = greatest(operations, 1, ({ height }) => height);
  for (let step = top; step; step = step.next) {
    const { height } = Object.assign(step, { isCritical: true });
    const tight = step.edges.filter(([to, latency]) => latency + operations[to].height === height);
    step.next = operations[greatest(tight, 1, ([, latency]) => latency)[0]?.[0]];
  }
  return top.height;
}

/** One edge for each pair, without those that say nothing but what a longer path does. */
function essentialEdges(operations) {
  const [first, below] = [operations[0].index, new Map()];
  return operations.toReversed().flatMap((upper) => {
    const all = upper.edges.map(([to, latency, kind]) => ({ upper, lower: operations[to - first], latency, kind: DEPENDENCES[kind] }));
    const edges = [...Map.groupBy(all.filter(({ lower }) => lower), ({ lower }) => lower).values()].map((same) => greatest(same, 1, ({ latency }) => latency)[0]);
    const distant = new Set(edges.flatMap(({ lower }) => [...below.get(lower)]));
    below.set(upper, new Set([...distant, ...edges.map(({ lower }) => lower)]));
    return edges.filter(({ lower, latency }) => latency > 0 || upper.next === lower || !distant.has(lower));
  });
}

const mnemonicOf = ({ line }) => textOf(line).trim().replace(/^[^[@]* = /, "").split(" ")[0].replace(/\.\d+$/, "");
const resultIds = ({ line }) => (textOf(line).includes(" = ") ? idsOf(line).slice(0, 1) : null);

function dependenceGraph(side, { operations, name, stage, path, part }) {
  const titleOf = (operation) => `${operation.index + 1} ${mnemonicOf(operation)}`;
  for (const operation of operations) operation.width = titleOf(operation).length * CHARACTER + 12;
  const edges = essentialEdges(operations).map((edge) => ({ ...edge, pull: edge.upper.next === edge.lower ? 6 : 1 }));
  // A node's `height` is its priority, so the layout gets copies.
  const nodes = new Map(operations.map((operation) => [operation, { operation, width: operation.width }]));
  const drawn = edges.map((edge) => ({ ...edge, isCritical: edge.pull > 1, upper: nodes.get(edge.upper), lower: nodes.get(edge.lower) }));
  const size = layOut([...nodes.values()], drawn, OPERATION_HEIGHT);

  // The edges out of a node mostly have one latency, which is written once.
  const alike = ({ upper, latency }) => greatest(drawn.filter((each) => each.upper === upper && each.latency === latency), 1, ({ pull }) => pull)[0];
  const drawEdge = (edge) => {
    const [[x, y], [towards]] = edge.points;
    return svg("g", { class: edge.isCritical && "critical", "data-cycle": edge.lower.operation.cycle },
      tooltip(`${edge.kind} dependence, latency ${edge.latency}`),
      layeredEdge(edge, { class: ["edge", edge.kind !== "true" && "dashed", edge.isCritical && "thick"] }),
      edge.latency > 0 && edge === alike(edge) && label(x + (towards - x) * 0.2 + 4, y + 12, "small halo", edge.latency));
  };
  const drawNode = ({ operation, x, y, width }) => svg("g", { class: operation.isCritical && "critical", "data-id": resultIds(operation), "data-cycle": operation.cycle },
    tooltip(`${textOf(operation.line).trim()}\nissues in cycle ${operation.cycle}; latency ${operation.latency}; critical path ${operation.height}`),
    svg("rect", { class: ["box", operation.isCritical && "thick"], x: x - width / 2, y: y - OPERATION_HEIGHT / 2, width, height: OPERATION_HEIGHT, rx: 10 }),
    label(x, y + 4, "middle inside", titleOf(operation)));
  const note = `As it is after ${stage}. The critical path, in red, takes ${plural(path, "cycle")}. A solid edge carries a value, and a number is a latency. A dashed edge only keeps an order.${part}`;
  return figure(side, { title: `Dependences of ${name}`, note, ...size, fits: size.width < 900 }, drawn.map(drawEdge), [...nodes.values()].map(drawNode));
}

/** For each cycle, what issues in it and who holds each resource. */
function fillTable(operations, resources) {
  const first = operations[0].cycle;
  const count = most(operations, ({ cycle, rows }) => cycle + Math.max(1, rows.length)) - first;
  const table = indices(count).map((nth) => ({ cycle: first + nth, issued: [], holders: resources.map(() => []) }));
  for (const operation of operations) {
    table[operation.cycle - first].issued.push(operation);
    operation.rows.forEach((row, later) => row.forEach((taken, resource) => {
      table[operation.cycle - first + later].holders[resource].push(...Array(taken).fill(operation));
    }));
  }
  // A long wait, in which nothing issues and nothing is released, keeps only its ends.
  const isIdle = (nth) => table[nth]?.issued.length === 0 && table[nth].holders.flat().length === table[nth - 1].holders.flat().length;
  const isInLongWait = (nth) => indices(LONGEST_WAIT - 1).some((back) => indices(LONGEST_WAIT + 1).every((step) => isIdle(nth - 1 - back + step)));
  return table.filter((_, nth) => !isInLongWait(nth));
}

function reservationTable(side, { operations, timetable, cycles, name, part }) {
  const table = fillTable(operations, timetable.resources);
  const room = codeRoom(operations.map(({ line }) => line), 34);
  const cell = 16;
  let right = 66 + room * CHARACTER;
  const columns = timetable.resources.map(([name, capacity], index) => ({ name, capacity, index }))
    .filter(({ index }) => table.some(({ holders }) => holders[index].length > 0))
    .map((column) => ({ ...column, x: (right += column.capacity * cell + 5) - column.capacity * cell }));
  let y = 12 + most(columns, ({ name }) => name.length) * 5.5;
  const heading = [label(4, y - 6, "words note", "cycle"),
    columns.map(({ name, capacity, x }) => upwards(x + (capacity * cell) / 2 + 3, y - 5, "small", name))];

  const drawUnit = (holder, x, top) => svg("g", { class: holder && hue(holder.index), "data-id": holder && resultIds(holder), "data-cycle": holder?.cycle },
    svg("rect", { class: holder ? "tint" : "band", x, y: top + 1, width: cell - 1, height: cell - 1, rx: 2 }),
    holder && label(x + cell / 2 - 0.5, top + 12, "small middle inside", (holder.index + 1) % 100));
  const drawCycle = ({ cycle, issued, holders }, nth) => {
    const top = (y += nth > 0 && table[nth - 1].cycle < cycle - 1 ? 12 : 0);
    y += Math.max(1, issued.length) * cell + 2;
    return [
      nth > 0 && table[nth - 1].cycle < cycle - 1 && label(22, top - 3, "note end", "⋮"),
      svg("path", { class: "rule", d: `M0 ${top - 0.5}H${right}` }),
      label(24, top + 12, "note end", cycle),
      issued.map((operation, line) => svg("g", { class: operation.isCritical && "spill", "data-cycle": cycle },
        tooltip(textOf(operation.line).trim()),
        label(56, top + 12 + line * cell, "strong end", operation.index + 1), codeLabel(58, top + 12 + line * cell, null, operation.line, room))),
      columns.map(({ index, capacity, x }) => indices(capacity).map((unit) => drawUnit(holders[index][unit], x + unit * cell, top))),
    ];
  };
  const marks = table.map(drawCycle);
  const note = `${plural(cycles, "cycle")} until the last result, issuing in order on the machine ${timetable.cpu}. A square is one unit for one cycle, with the number of its holder. A use of a unit also counts against each set of alternatives that includes it.${part}`;
  return figure(side, { title: `Reservations of ${name}`, note, width: right + 4, height: y + 2 }, heading, marks);
}
