// The interference graph, its bit matrix, and the pieces into which clique separators cut it.
//
// Two nodes interfere if their live ranges meet. Positions are the allocator's own: four for each instruction.

const POINTS = 4;
const MOST_NODES = 36;
const MOST_MATRIX_ROWS = 480;

views.push({
  name: "interference",
  title: "Interference",
  draw: () => sideBySide((side) => [0, 1].map((kind) => {
    const [start, end] = windowOf(side).map((row, isEnd) => POINTS * (side.ranges.rows[row - isEnd].at + isEnd));
    const pieces = side.interference.pieces.filter((piece) => piece.class === kind);
    const piece = pieces.find(({ range }) => POINTS * side.ranges.rows[focusRow(side)].at + 1 < range[1]);
    const members = nodesOf(side, kind, piece ? [piece] : []);
    const inWindow = within(members, [start, end]);
    const neighbours = pieces.slice(Math.max(0, pieces.indexOf(piece) - 1), pieces.indexOf(piece) + 2);
    return [
      pieces.length > 1 && pieceChart(side, kind, pieces, piece),
      inWindow.length > 0 && circleOfNodes(side, kind, inWindow, members.length, pieces, piece),
      inWindow.length > 1 && bitMatrix(side, kind, piece ? nodesOf(side, kind, neighbours) : inWindow, neighbours),
    ];
  })),
  tools: () => navigatorTools(),
  step: stepByWindow,
});

/** The nodes of some consecutive pieces or, given none, of a class. */
function nodesOf(side, kind, pieces) {
  const all = side.interference.nodes.map((node, index) => Object.assign(node, { index }));
  if (pieces.length === 0) return all.filter((node) => node.class === kind);
  return within([...new Set(pieces.flatMap(({ nodes }) => nodes))].map((index) => all[index]), [pieces[0].range[0], pieces.at(-1).range[1]]);
}

/** The nodes that are live between two positions, with only the ranges that reach there, in order of birth. */
function within(nodes, [start, end]) {
  const clipped = nodes.map((node) => ({ ...node, birth: node.birth ?? node.ranges[0][0], ranges: node.ranges.filter(([from, to]) => to > start && from < end) }));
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

/** The allocator's own colour for a node. Otherwise the register in which its value stays longest, unless it is spilled. */
function registerOf(side, node) {
  if (side.interference.isOwn) return node.register;
  side.staysByValue ??= Map.groupBy(side.ranges.stays, ([, value]) => value);
  const stays = side.staysByValue.get(node.values[0]) ?? [];
  const byPlace = Map.groupBy(stays, ([place]) => place);
  const [place] = greatest(byPlace.keys(), 1, (place) => sum(byPlace.get(place), ([, , from, to]) => to - from));
  return stays.some(([place]) => isSlot(side, place)) ? null : (place ?? null);
}

function circleOfNodes(side, kind, candidates, total, pieces, piece) {
  const isSelected = (node) => nodeIds(side, node).includes(state.selected);
  const nodes = greatest(candidates, MOST_NODES, (node) => (isSelected(node) ? Number.MAX_VALUE : node.cost)).sort((a, b) => a.birth - b.birth);
  const [before, after] = [-1, 1].map((step) => shared(piece, pieces[pieces.indexOf(piece) + step]));
  const radius = Math.max(70, nodes.length * 5.8);
  const centre = radius + 72;
  const at = (nth, distance) => [Math.sin, (angle) => -Math.cos(angle)].map((of) => centre + distance * of((2 * Math.PI * nth) / nodes.length));

  const chords = nodes.flatMap((node, nth) => nodes.slice(0, nth).map((other, earlier) => interfere(node, other)
    && svg("path", { class: "chord", "data-id": [...nodeIds(side, node), ...nodeIds(side, other)], d: `M${at(nth, radius)}L${at(earlier, radius)}` })));
  const drawNode = (node, nth) => {
    const [[x, y], [outerX, outerY], register] = [at(nth, radius), at(nth, radius + 24), registerOf(side, node)];
    const circle = { cx: x, cy: y, r: 14 };
    const anchor = Math.abs(outerX - centre) < radius / 5 ? "middle" : outerX < centre && "end";
    return svg("g", { class: register !== null && hue(side.ranges.registers[kind].indexOf(register) + 10), "data-id": nodeIds(side, node) },
      tooltip(`${clip(node.values.map((value) => valueTitle(side, value)).join(", "), 200)}; cost in memory ${amount(node.cost)}`),
      svg("circle", { ...circle, class: ["box", register === null && "dashed"] }),
      register !== null && svg("circle", { ...circle, class: "tint" }),
      (before.has(node.index) || after.has(node.index)) && svg("circle", { ...circle, r: 16.5, class: "separator" }),
      label(x, y + 3, "small middle inside", side.ranges.places[register] ?? ""),
      label(outerX, outerY + 3, ["small", anchor], nodeTitle(node)));
  };
  const own = `The allocator's own graph, in which values joined by copies are one node${pieces.length === 1 ? ", and in one piece" : ""}. A dashed node was split or spilled.`;
  const implied = "This allocator builds no graph, so these are its SSA values, each with the register that it has longest. A dashed one is spilled or rematerialised.";
  const part = nodes.length < total ? ` Of ${piece ? "this piece's" : "the"} ${whole(total)} nodes, these are the ${nodes.length} ${nodes.length < candidates.length ? "costliest " : ""}in the window.` : "";
  const note = `${side.interference.isOwn ? own : implied}${before.size + after.size > 0 ? " A ringed node is in a separator." : ""}${part}`;
  return figure(side, { title: `Interference: ${CLASS_NAMES[kind]}`, note, width: 2 * centre, height: 2 * centre - 30, fits: true },
    svg("g", { transform: "translate(0 -15)" }, chords, nodes.map(drawNode)));
}

function bitMatrix(side, kind, all, pieces) {
  const nodes = all.slice(0, MOST_MATRIX_ROWS);
  const cell = clamp(480 / nodes.length, 1, 13);
  const left = cell >= 8 ? 54 : 4;
  const members = pieces.map((piece) => new Set(piece.nodes));
  // One path, with a rectangle for each run of cells in a row.
  const cells = (test) => nodes.map((node, row) => {
    const bits = nodes.slice(0, row).map((other) => Number(test(node, other))).join("");
    return [...bits.matchAll(/1+/g)].map((run) => `M${run.index} ${row}h${run[0].length}v1h-${run[0].length}z`).join("");
  }).join("");
  const inOnePiece = (node, other) => pieces.length === 0 || members.some((set) => set.has(node.index) && set.has(other.index));
  const drawName = (node, row) => label(left - 5, (row + 0.5) * cell + 5, "small end", svg("tspan", { "data-id": nodeIds(side, node) }, nodeTitle(node)));
  const cut = pieces.length > 1 ? " Only the tinted bits exist: those of this piece and its neighbours. The blank ones are what cutting saves." : "";
  const note = `The lower triangle for ${plural(nodes.length, "node")}, in order of birth; a solid bit is an edge.${cut}`;
  return figure(side, { title: `Bit matrix: ${CLASS_NAMES[kind]}`, note, width: left + nodes.length * cell + 4, height: nodes.length * cell + 6, fits: true },
    svg("g", { transform: `translate(${left} 2) scale(${cell})` }, svg("path", { class: "allotted", d: cells(inOnePiece) }), svg("path", { class: "bits", d: cells(interfere) }),
      cell >= 8 && svg("path", { class: "grid", d: indices(nodes.length).map((nth) => `M0 ${nth}H${nth}V${nodes.length}`).join("") })),
    cell >= 8 && nodes.map(drawName));
}

function pieceChart(side, kind, pieces, current) {
  const [width, top, base] = [640, 16, 86];
  const largest = most(pieces, ({ nodes }) => nodes.length);
  const pitch = (width - 8) / pieces.length;
  const heightOf = (count) => ((base - top) * count) / largest;
  const drawPiece = (piece, nth) => {
    const [x, count, separator] = [4 + nth * pitch, piece.nodes.length, shared(piece, pieces[nth - 1]).size];
    const onclick = () => moveFocus(side, side.rowOfInstruction[Math.floor(piece.range[0] / POINTS)]);
    return svg("g", { class: ["piece", hue(piece === current ? 1 : 0)], onclick },
      tooltip(`Piece ${nth + 1}: ${plural(count, "node")}, of which it shares ${separator} with the one before`),
      svg("rect", { class: "tint", x, y: base - heightOf(count), width: pitch * 0.9, height: heightOf(count) }),
      svg("rect", { class: "head", x, y: base - heightOf(separator), width: pitch * 0.9, height: heightOf(separator) }),
      (pitch > 22 || piece === current) && label(clamp(x + pitch * 0.45, 14, width - 14), base - heightOf(count) - 4, "small middle halo", count));
  };
  const bits = (count) => (count * (count - 1)) / 2;
  const total = side.interference.nodes.filter((node) => node.class === kind).length;
  const note = `${plural(total, "node")} in ${plural(pieces.length, "piece")}, whose matrices have ${amount(sum(pieces, ({ nodes }) => bits(nodes.length)))} bits `
    + `in place of ${amount(bits(total))}. The dark part of a bar is its separator: the nodes that it shares with the piece before. Click a piece to see it.`;
  return figure(side, { title: `Clique pieces: ${CLASS_NAMES[kind]}`, note, width, height: base + 4, fits: true, wide: true }, pieces.map(drawPiece));
}
