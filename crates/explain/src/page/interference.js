// The interference graph of the window, or of the piece that is in focus.
//
// Two nodes interfere if their live ranges meet. Positions are the allocator's own: four for each instruction.

const POINTS = 4;
const MOST_NODES = 36;

views.push({
  name: "interference",
  title: "Interference",
  draw: () => sideBySide((side) => [0, 1].map((kind) => graphFigures(side, kind))),
  tools: () => navigatorTools(),
  step: stepByWindow,
});

/** The figures of one class of registers. */
function graphFigures(side, kind) {
  const { rows } = side.ranges;
  const [start, end] = windowOf(side);
  const pieces = side.interference.pieces.filter((piece) => piece.class === kind);
  const at = pieces.findIndex(({ range }) => POINTS * rows[focusRow(side)].at + 1 < range[1]);
  const members = nodesOf(side, kind, pieces.slice(at, at + 1));
  const inWindow = within(members, [POINTS * rows[start].at, POINTS * (rows[end - 1].at + 1)]);
  const separators = shared(pieces[at], pieces[at - 1]).union(shared(pieces[at], pieces[at + 1]));
  const nearby = pieces.slice(Math.max(0, at - 1), at + 2);
  return [
    pieces.length > 1 && pieceChart(side, kind, pieces, pieces[at]),
    inWindow.length > 0 && circleOfNodes(side, kind, inWindow, { total: members.length, pieces, separators }),
    inWindow.length > 1 && bitMatrix(side, kind, nearby.length > 0 ? nodesOf(side, kind, nearby) : inWindow, nearby),
  ];
}

/** The nodes of some consecutive pieces or, given none, of a class. */
function nodesOf(side, kind, pieces) {
  const all = side.interference.nodes.map((node, index) => Object.assign(node, { index }));
  if (pieces.length === 0) return all.filter((node) => node.class === kind);
  return within(
    [...new Set(pieces.flatMap(({ nodes }) => nodes))].map((index) => all[index]),
    [pieces[0].range[0], pieces.at(-1).range[1]],
  );
}

/** The nodes that are live between two positions, with only the ranges that reach there, in order of birth. */
function within(nodes, [start, end]) {
  const clipped = nodes.map((node) => ({
    ...node,
    birth: node.birth ?? node.ranges[0][0],
    ranges: node.ranges.filter(([from, to]) => to > start && from < end),
  }));
  return clipped.filter(({ ranges }) => ranges.length > 0).sort((a, b) => a.birth - b.birth);
}

function interfere({ ranges: one }, { ranges: other }) {
  for (let [a, b] = [0, 0]; a < one.length && b < other.length;) {
    if (one[a][1] <= other[b][0]) a += 1;
    else if (other[b][1] <= one[a][0]) b += 1;
    else return true;
  }
  return false;
}

const nodeIds = (side, node) => node.values.map((value) => side.ranges.values[value]);
const nodeTitle = (node) => `%${node.values[0]}${node.values.length > 1 ? `+${node.values.length - 1}` : ""}`;
const shared = (one, other) => (one && other ? new Set(one.nodes).intersection(new Set(other.nodes)) : new Set());

/** The allocator's own colour, or else the register in which the value stays longest, unless it is spilled. */
function registerOf(side, node) {
  if (side.interference.isOwn) return node.register;
  side.staysByValue ??= Map.groupBy(side.ranges.stays, ([, value]) => value);
  const stays = side.staysByValue.get(node.values[0]) ?? [];
  const byPlace = Map.groupBy(stays, ([place]) => place);
  const [place] = greatest(byPlace.keys(), 1, (place) => sum(byPlace.get(place), ([, , from, to]) => to - from));
  return stays.some(([place]) => isSlot(side, place)) ? null : (place ?? null);
}

function circleOfNodes(side, kind, candidates, context) {
  const claim = (node) => (nodeIds(side, node).includes(state.selected) ? Number.MAX_VALUE : node.cost);
  const nodes = greatest(candidates, MOST_NODES, claim).sort((a, b) => a.birth - b.birth);
  const radius = Math.max(70, nodes.length * 5.8);
  const [width, height] = [2 * radius + 144, 2 * radius + 84];
  nodes.forEach((node, nth) => {
    const angle = (2 * Math.PI * nth) / nodes.length;
    const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
    Object.assign(node, { dx, dy, x: width / 2 + radius * dx, y: height / 2 + radius * dy });
  });
  const chord = (one, other) => {
    const ids = [...nodeIds(side, one), ...nodeIds(side, other)];
    return svg("path", { class: "chord", "data-id": ids, d: `M${one.x} ${one.y}L${other.x} ${other.y}` });
  };
  const notes = graphNotes(side, nodes.length, candidates.length, context);
  return figure(
    side,
    { title: `Interference: ${CLASS_NAMES[kind]}`, notes, width, height, fits: true },
    nodes.map((node, nth) => nodes.slice(0, nth).map((other) => interfere(node, other) && chord(node, other))),
    nodes.map((node) => drawGraphNode(side, node, context.separators.has(node.index))),
  );
}

function graphNotes(side, shown, inWindow, { total, pieces, separators }) {
  const own = [
    "The allocator's own graph, in which values that copies join are one node.",
    pieces.length === 1 && "It was coloured in one piece.",
    "A dashed node was split or spilled.",
  ];
  const implied = [
    "This allocator builds no graph, so these are the SSA values, each with the register that it has longest.",
    "A dashed one is spilled or rematerialised.",
  ];
  const [whose, which] = [pieces.length > 1 ? "this piece's" : "the", shown < inWindow ? " costliest" : ""];
  return [
    ...(side.interference.isOwn ? own : implied),
    separators.size > 0 && "A ringed node is in a separator.",
    shown < total && `Of ${whose} ${whole(total)} nodes, these are the ${shown}${which} in the window.`,
  ];
}

function drawGraphNode(side, node, isInSeparator) {
  const { x, y, dx, dy } = node;
  const [register, circle] = [registerOf(side, node), { cx: x, cy: y, r: 14 }];
  const values = clip(node.values.map((value) => valueTitle(side, value)).join(", "), 200);
  const anchor = Math.abs(dx) < 0.2 ? "middle" : dx < 0 && "end";
  const colour = register !== null && hue(side.ranges.registers[node.class].indexOf(register) + 10);
  return svg(
    "g",
    { class: colour, "data-id": nodeIds(side, node) },
    tooltip(`${values}; cost in memory ${amount(node.cost)}`),
    svg("circle", { ...circle, class: ["box", register === null && "dashed"] }),
    register !== null && svg("circle", { ...circle, class: "tint" }),
    isInSeparator && svg("circle", { ...circle, r: 16.5, class: "separator" }),
    label(x, y + 3, "small middle inside", side.ranges.places[register] ?? ""),
    label(x + 24 * dx, y + 24 * dy + 3, ["small", anchor], nodeTitle(node)),
  );
}
