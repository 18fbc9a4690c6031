// The pieces into which clique separators cut an interference graph, and the bit matrices that they need.

const MOST_MATRIX_ROWS = 480;
const PIECES = { width: 640, top: 16, base: 86 };

function pieceChart(side, kind, pieces, current) {
  const { width, top, base } = PIECES;
  const [pitch, unit] = [(width - 8) / pieces.length, (base - top) / most(pieces, ({ nodes }) => nodes.length)];
  const drawPiece = (piece, nth) => {
    const [x, count, separator] = [4 + nth * pitch, piece.nodes.length, shared(piece, pieces[nth - 1]).size];
    const bar = (count) => ({ x, y: base - count * unit, width: pitch * 0.9, height: count * unit });
    const onclick = () => moveFocus(side, side.rowOfInstruction[Math.floor(piece.range[0] / POINTS)]);
    const isNumbered = pitch > 22 || piece === current;
    return svg(
      "g",
      { class: ["piece", hue(piece === current ? 1 : 0)], onclick },
      tooltip(`Piece ${nth + 1}: ${plural(count, "node")}, of which it shares ${separator} with the one before`),
      svg("rect", { class: "tint", ...bar(count) }),
      svg("rect", { class: "head", ...bar(separator) }),
      isNumbered && label(clamp(x + pitch * 0.45, 14, width - 14), bar(count).y - 4, "small middle halo", count),
    );
  };
  const bits = (count) => (count * (count - 1)) / 2;
  const total = side.interference.nodes.filter((node) => node.class === kind).length;
  const notes = [
    `${plural(total, "node")} in ${plural(pieces.length, "piece")}, whose matrices have`,
    `${amount(sum(pieces, ({ nodes }) => bits(nodes.length)))} bits in place of ${amount(bits(total))}.`,
    "The dark part of a bar is its separator: the nodes that it shares with the piece before.",
    "Click a piece to see it.",
  ];
  const title = `Clique pieces: ${CLASS_NAMES[kind]}`;
  return figure(side, { title, notes, width, height: base + 4, fits: true, wide: true }, pieces.map(drawPiece));
}

/** One triangle for the nodes of some neighbouring pieces, in which the bits that a piece really has are tinted. */
function bitMatrix(side, kind, all, pieces) {
  const nodes = all.slice(0, MOST_MATRIX_ROWS);
  const cell = clamp(MOST_MATRIX_ROWS / nodes.length, 1, 13);
  const [hasNames, size] = [cell >= 8, nodes.length * cell];
  const left = hasNames ? 54 : 4;
  const members = pieces.map((piece) => new Set(piece.nodes));
  const inOnePiece = (a, b) => pieces.length === 0 || members.some((set) => set.has(a.index) && set.has(b.index));
  const grid = indices(nodes.length).map((nth) => `M0 ${nth}H${nth}V${nodes.length}`);
  const name = (node) => svg("tspan", { "data-id": nodeIds(side, node) }, nodeTitle(node));
  const notes = [
    `The lower triangle for ${plural(nodes.length, "node")}, in order of birth; a solid bit is an edge.`,
    pieces.length > 1 && "Only the tinted bits exist: those of this piece and its neighbours. Cutting saves the rest.",
  ];
  const title = `Bit matrix: ${CLASS_NAMES[kind]}`;
  return figure(
    side,
    { title, notes, width: left + size + 4, height: size + 6, fits: true },
    svg(
      "g",
      { transform: `translate(${left} 2) scale(${cell})` },
      svg("path", { class: "allotted", d: cellsWhere(nodes, inOnePiece) }),
      svg("path", { class: "bits", d: cellsWhere(nodes, interfere) }),
      hasNames && svg("path", { class: "grid", d: grid }),
    ),
    hasNames && nodes.map((node, row) => label(left - 5, (row + 0.5) * cell + 5, "small end", name(node))),
  );
}

/** A path with a rectangle for each run of cells, below the diagonal, whose pair of nodes passes a test. */
function cellsWhere(nodes, test) {
  return nodes.flatMap((node, row) => {
    const bits = nodes.slice(0, row).map((other) => Number(test(node, other)));
    const runs = [...bits.join("").matchAll(/1+/g)];
    return runs.map(({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`);
  });
}
