// The final flow graph with its frequencies, and the chains into which placement put its blocks.

const MOST_BLOCKS = 24;
const BLOCK_HEIGHT = 34;
const PLACED_ROW = 22;

views.push({
  name: "flow",
  title: "Flow graph",
  draw: () => sideBySide((side) => {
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

/** A chain is a run of blocks that fall through into each other. Returns the blocks by number. */
function findChains(flow) {
  const placed = new Map(flow.map((block) => [block.number, Object.assign(block, { arrivals: [] })]));
  let chain = 0;
  flow.forEach((block, position) => {
    Object.assign(block, { position, chain });
    if (!block.fallsThrough) chain += 1;
  });
  for (const from of flow) {
    from.exits = [...Map.groupBy(from.edges, ([to]) => to)].map(([number, edges]) => {
      const [to, chance] = [placed.get(number), sum(edges, ([, chance]) => chance)];
      const exit = { from, to, chance, frequency: from.frequency * chance, falls: from.fallsThrough && to.position === from.position + 1 };
      to.arrivals.push(exit);
      return exit;
    });
  }
  return placed;
}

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
  return svg("g", { class: chainHue(block), "data-id": block.id },
    tooltip(`b${block.number}: runs ${amount(block.frequency)} times for each call; chain ${block.chain + 1}`),
    isCentre && svg("rect", { class: "here", x: box.x - 4, y: box.y - 3, width: width + 8, height: height + 6, rx: 8 }),
    svg("rect", { ...box, class: ["box", "thick", block.isCold && "dashed"] }),
    svg("rect", { ...box, class: "heat", "fill-opacity": 0.5 * heatOf(side, block.frequency) }), text);
}

function flowGraph(side, centre) {
  const blocks = neighbourhood(centre);
  const nodes = new Map(blocks.map((block) => [block, { block, width: 14 + CHARACTER * Math.max(blockTitle(block).length, 0.82 * blockCosts(block).length) }]));
  const exits = blocks.flatMap((block) => block.exits).filter(({ to }) => nodes.has(to));
  // In the working order, only the edges that close loops lead backwards.
  const edges = exits.filter(({ from, to }) => from !== to).map((exit) => {
    const climbs = exit.to.number < exit.from.number;
    const [upper, lower] = (climbs ? [exit.to, exit.from] : [exit.from, exit.to]).map((block) => nodes.get(block));
    return { ...exit, upper, lower, climbs, pull: exit.falls ? 4 : 1 };
  });
  const { width, height } = layOut([...nodes.values()], edges, BLOCK_HEIGHT);

  const stroke = (exit) => ({ class: ["edge", !exit.falls && "dashed"], "stroke-width": (exit.falls ? 2 : 1) + 2 * heatOf(side, exit.frequency) });
  const drawEdge = (edge) => svg("g", { class: edge.falls && chainHue(edge.from) }, layeredEdge(edge, stroke(edge)));
  const percent = ({ chance }) => (chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`);
  const drawChance = (edge) => {
    const [[x, y], [towards]] = edge.climbs ? edge.points.toReversed() : edge.points;
    const isFew = edges.filter(({ from }) => from === edge.from).length <= 3;
    return edge.from.exits.length > 1 && isFew && label(x + (towards - x) * 0.15, y + (edge.climbs ? -5 : 12), "small note halo middle", percent(edge));
  };
  const drawLoop = (exit) => {
    const { x, y, width } = nodes.get(exit.from);
    return [svg("path", { ...stroke(exit), d: `M${x + width / 2} ${y + 9}c28 10 28 -28 6 -18` }), arrowhead([x + width / 2, y - 7], [-0.94, 0.34], 7),
      label(x + width / 2 + 25, y + 3, "small note halo", percent(exit))];
  };
  const drawNode = ({ block, x, y, width }) => {
    const unseen = [...block.exits.map(({ to }) => to), ...block.arrivals.map(({ from }) => from)].filter((other) => !nodes.has(other)).length;
    return [blockBox(side, block, { x, y, width, height: BLOCK_HEIGHT }, block === centre,
      label(x, y - 2, "strong middle inside", blockTitle(block)),
      label(x, y + 11, "small middle inside", blockCosts(block))),
    unseen > 0 && label(x + width / 2, y - BLOCK_HEIGHT / 2 - 4, "small note halo end", `+${unseen}`)];
  };
  const part = blocks.length < side.flow.length ? ` These are the ${blocks.length} of ${whole(side.flow.length)} blocks that the hottest edges join to b${centre.number}; +n counts a block's edges to the rest.` : "";
  const note = `× is how often a block runs for each call. Solid edges fall through, in their chain's colour; dashed ones are taken branches.${part}`;
  return figure(side, { title: "Flow graph", note, width: width + 40, height },
    edges.map(drawEdge), exits.filter(({ from, to }) => from === to).map(drawLoop), [...nodes.values()].map(drawNode), edges.map(drawChance));
}

function memoryOrder(side, centre) {
  const first = clamp(centre.position - MOST_BLOCKS / 4, 0, Math.max(0, side.flow.length - MOST_BLOCKS));
  const blocks = side.flow.slice(first, first + MOST_BLOCKS);
  const [left, width] = [60, 166];
  const yOf = (block) => 18 + (block.position - first) * PLACED_ROW + (block.chain - blocks[0].chain) * 10;
  const drawBlock = (block, nth) => [
    blocks[nth - 1]?.chain !== block.chain && label(left - 8, yOf(block) + 4, "words note end", block.isCold ? "cold" : `chain ${block.chain + 1}`),
    blockBox(side, block, { x: left + width / 2, y: yOf(block), width, height: PLACED_ROW - 4 }, block === centre,
      label(left + 7, yOf(block) + 4, "inside", blockTitle(block)), label(left + width - 7, yOf(block) + 4, "small end inside", `×${amount(block.frequency)}`)),
  ];
  const drawJump = ({ from, to, frequency }) => {
    const [x, start, end] = [left + width + 2, yOf(from) + 4, yOf(to) - 3];
    const reach = x + 14 + 3.6 * Math.sqrt(Math.abs(end - start));
    return [svg("path", { class: "edge", "stroke-width": 0.7 + 2.3 * heatOf(side, frequency), d: `M${x} ${start}C${reach} ${start} ${reach} ${end} ${x + 6} ${end}` }),
      arrowhead([x, end], [-1, 0], 7)];
  };
  const jumps = blocks.flatMap((block) => block.exits).filter(({ to, falls }) => !falls && blocks.includes(to));
  const part = blocks.length < side.flow.length ? ` Blocks ${whole(first + 1)} to ${whole(first + blocks.length)} of ${whole(side.flow.length)}.` : "";
  const note = `The order in memory: ${plural(side.flow.at(-1).chain + 1, "chain")}. Arcs are taken branches.${part}`;
  return figure(side, { title: "Chains", note, width: left + width + 90, height: yOf(blocks.at(-1)) + 20 }, jumps.map(drawJump), blocks.map(drawBlock));
}
