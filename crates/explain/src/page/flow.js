// The final flow graph, with its frequencies and the edges that fall through.

const MOST_BLOCKS = 24;
const BLOCK_HEIGHT = 34;

views.push({
  name: "flow",
  title: "Flow graph",
  draw: () =>
    sideBySide((side) => {
      side.placed ??= findChains(side.flow);
      const centre = placedAtFocus(side);
      return [flowGraph(side, centre), memoryOrder(side, centre)];
    }),
  drawn: revealFocus,
  tools: () => navigatorTools(),
  step(direction) {
    const { side } = state.focus;
    focusOnPlaced(side, side.flow[placedAtFocus(side).position + direction]);
  },
});

/** The block in focus or, if placement removed it, the last one before it that is left. */
function placedAtFocus(side) {
  return side.placed.get(indices(focusBlock(side).number + 1).findLast((number) => side.placed.has(number)));
}

function focusOnPlaced(side, block) {
  const rows = side.ranges.blocks[block?.number];
  if (rows) moveFocus(side, rows.start);
}

/** The blocks that the hottest edges lead to from `centre`, in either direction. */
function neighbourhood(centre) {
  const members = new Set([centre]);
  let frontier = [...centre.exits, ...centre.arrivals];
  while (members.size < MOST_BLOCKS) {
    frontier = frontier.filter(({ from, to }) => !members.has(from) || !members.has(to));
    const [edge] = greatest(frontier, 1, ({ frequency }) => frequency);
    if (!edge) break;
    const block = members.has(edge.from) ? edge.to : edge.from;
    members.add(block);
    frontier = frontier.concat(block.exits, block.arrivals);
  }
  return [...members].sort((a, b) => a.number - b.number);
}

/** How hot a frequency is among a side's, from 0 to 1. */
function heatOf(side, frequency) {
  side.hottest ??= most(side.flow, (block) => block.frequency);
  return Math.sqrt(frequency / side.hottest);
}

/** Orange is left to the heat. */
const chainHue = ({ chain }) => hue([0, 2, 4, 5, 6, 3][chain % 6]);
const blockTitle = (block) => `b${block.number} ${clip(sourceName(block.id), 12)}`.trim();
const blockCosts = (block) => `×${amount(block.frequency)}  ${block.size} inst`;

function blockBox(side, block, { x, y, width, height }, isCentre, ...text) {
  const box = { x: x - width / 2, y: y - height / 2, width, height, rx: 5 };
  return svg(
    "g",
    { class: chainHue(block), "data-id": block.id },
    tooltip(`b${block.number}: runs ${amount(block.frequency)} times for each call; chain ${block.chain + 1}`),
    isCentre && svg("rect", { class: "here", x: box.x - 4, y: box.y - 3, width: width + 8, height: height + 6, rx: 8 }),
    svg("rect", { ...box, class: ["box", "thick", block.isCold && "dashed"] }),
    svg("rect", { ...box, class: "heat", "fill-opacity": 0.5 * heatOf(side, block.frequency) }),
    text,
  );
}

function flowGraph(side, centre) {
  const blocks = neighbourhood(centre);
  const widthOf = (block) => 14 + CHARACTER * Math.max(blockTitle(block).length, 0.82 * blockCosts(block).length);
  const nodes = new Map(blocks.map((block) => [block, { block, width: widthOf(block), height: BLOCK_HEIGHT }]));
  const exits = blocks.flatMap((block) => block.exits).filter(({ to }) => nodes.has(to));
  const edges = exits.filter(({ from, to }) => from !== to).map((exit) => orient(exit, nodes));
  const { width, height } = layOut([...nodes.values()], edges, BLOCK_HEIGHT);

  const notes = [
    "× is how often a block runs for each call.",
    "Solid edges fall through, in their chain's colour; dashed ones are taken branches.",
    blocks.length < side.flow.length &&
      `These are the ${blocks.length} of ${whole(side.flow.length)} blocks that the hottest edges join to ` +
        `b${centre.number}; +n counts a block's edges to the rest.`,
  ];
  return figure(
    side,
    { title: "Flow graph", notes, width: width + 40, height },
    edges.map((edge) =>
      svg("g", { class: edge.falls && chainHue(edge.from) }, layeredEdge(edge, exitStyle(side, edge))),
    ),
    exits.filter(({ from, to }) => from === to).map((exit) => drawSelfLoop(side, exit, nodes.get(exit.from))),
    blocks.map((block) => drawFlowNode(side, nodes, block, block === centre)),
    [...Map.groupBy(edges, ({ from }) => from).values()].map(drawChances),
  );
}

/** In the working order, only the edges that close loops lead backwards. They are laid out the other way round. */
function orient(exit, nodes) {
  const climbs = exit.to.number < exit.from.number;
  const [upper, lower] = (climbs ? [exit.to, exit.from] : [exit.from, exit.to]).map((block) => nodes.get(block));
  return { ...exit, upper, lower, climbs, pull: exit.falls ? 4 : 1 };
}

function exitStyle(side, { falls, frequency }) {
  return { class: ["edge", !falls && "dashed"], "stroke-width": (falls ? 2 : 1) + 2 * heatOf(side, frequency) };
}

const percent = ({ chance }) => (chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`);

/** The probabilities of one block's edges, if it has a choice and they have room. */
function drawChances(edges) {
  if (edges[0].from.exits.length === 1 || edges.length > 3) return [];
  return edges.map((edge) => {
    const [[x, y], [towards]] = edge.climbs ? edge.points.toReversed() : edge.points;
    return label(x + (towards - x) * 0.15, y + (edge.climbs ? -5 : 12), "small note halo middle", percent(edge));
  });
}

function drawSelfLoop(side, exit, { x, y, width }) {
  const right = x + width / 2;
  return [
    svg("path", { ...exitStyle(side, exit), d: `M${right} ${y + 9}c28 10 28 -28 6 -18` }),
    arrowhead([right, y - 7], [-0.94, 0.34], 7),
    label(right + 25, y + 3, "small note halo", percent(exit)),
  ];
}

function drawFlowNode(side, nodes, block, isCentre) {
  const { x, y, width, height } = nodes.get(block);
  const neighbours = [...block.exits.map(({ to }) => to), ...block.arrivals.map(({ from }) => from)];
  const unseen = neighbours.filter((other) => !nodes.has(other)).length;
  const title = label(x, y - 2, "strong middle inside", blockTitle(block));
  const costs = label(x, y + 11, "small middle inside", blockCosts(block));
  return [
    blockBox(side, block, nodes.get(block), isCentre, title, costs),
    unseen > 0 && label(x + width / 2, y - height / 2 - 4, "small note halo end", `+${unseen}`),
  ];
}
