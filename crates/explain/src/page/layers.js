// Draws a directed graph in layers (Sugiyama, Tagawa and Toda): rank the nodes, give each long edge a point in every
// layer that it crosses, order each layer by barycentres, then pull everything towards its neighbours.

const LAYER_GAP = 30;
const NODE_GAP = 16;
const EDGE_GAP = 11;
const SWEEPS = 12;
const MARGIN = 12;

/**
 * Gives each node `x` and `y`, its centre, and each edge `points`, from its upper end to its lower. Returns the size.
 * Nodes have a `width`, are all `height` high, and are listed so that `upper` precedes `lower` in every edge.
 */
function layOut(nodes, edges, height) {
  rank(nodes, edges);
  const layers = fillLayers(nodes, edges);
  for (let sweep = 0; sweep < SWEEPS; sweep++) reorder(layers, sweep % 2 === 0);
  for (let sweep = 0; sweep < 2 * SWEEPS; sweep++) (sweep % 2 ? layers.toReversed() : layers).forEach(settle);
  for (const edge of edges) straighten(edge.path.slice(1, -1), layers);

  const all = layers.flat();
  const left = Math.min(...layers.map(([first]) => first.x - first.width / 2)) - MARGIN;
  for (const node of all)
    Object.assign(node, { x: node.x - left, y: MARGIN + height / 2 + node.rank * (height + LAYER_GAP) });
  for (const edge of edges) route(edge, height);
  return {
    width: most(all, (node) => node.x + node.width / 2) + MARGIN,
    height: most(all, (node) => node.y) + height / 2 + MARGIN,
  };
}

/** By the longest path from the top. A node with nothing above it then sinks to just above its first user. */
function rank(nodes, edges) {
  const [into, outOf] = [Map.groupBy(edges, ({ lower }) => lower), Map.groupBy(edges, ({ upper }) => upper)];
  for (const node of nodes) node.rank = most(into.get(node) ?? [], ({ upper }) => upper.rank + 1);
  for (const node of nodes.filter((node) => !into.has(node) && outOf.has(node))) {
    node.rank = Math.min(...outOf.get(node).map(({ lower }) => lower.rank)) - 1;
  }
}

function fillLayers(nodes, edges) {
  const layers = indices(most(nodes, (node) => node.rank) + 1).map(() => []);
  const add = (node) => (layers[node.rank].push(Object.assign(node, { above: [], below: [] })), node);
  nodes.forEach(add);
  for (const edge of edges) {
    const bends = indices(edge.lower.rank - edge.upper.rank - 1).map((nth) =>
      add({ rank: edge.upper.rank + 1 + nth, width: 0 }),
    );
    edge.path = [edge.upper, ...bends, edge.lower];
    edge.path.slice(1).forEach((node, index) => {
      node.above.push({ node: edge.path[index], edge });
      edge.path[index].below.push({ node, edge });
    });
  }
  layers.forEach(pack);
  return layers;
}

/** How far each node of a layer must be from the first, at the least. */
function leastOffsets(layer) {
  let offset = 0;
  return layer.map((node, index) => {
    const before = layer[index - 1];
    return before
      ? (offset += (before.width + node.width) / 2 + (before.width && node.width ? NODE_GAP : EDGE_GAP))
      : 0;
  });
}

function pack(layer) {
  const offsets = leastOffsets(layer);
  layer.forEach((node, index) => (node.x = offsets[index] - offsets.at(-1) / 2));
}

/** The mean position of some neighbours. An edge that has a `pull` counts for more, and so runs straighter. */
function barycentre(node, links) {
  const pull = ({ edge }) => edge.pull ?? 1;
  return links.length > 0 ? sum(links, (link) => pull(link) * link.node.x) / sum(links, pull) : node.x;
}

function reorder(layers, downwards) {
  for (const layer of downwards ? layers : layers.toReversed()) {
    for (const node of layer) node.wish = barycentre(node, downwards ? node.above : node.below);
    pack(layer.sort((a, b) => a.wish - b.wish));
  }
}

/** Moves a layer's nodes as near to their neighbours as their order allows, by pooling adjacent violators. */
function settle(layer) {
  const [offsets, pools] = [leastOffsets(layer), []];
  const mean = (pool) => pool.total / pool.count;
  layer.forEach((node, index) => {
    const pool = { total: barycentre(node, [...node.above, ...node.below]) - offsets[index], count: 1 };
    while (pools.length > 0 && mean(pools.at(-1)) > mean(pool)) {
      const { total, count } = pools.pop();
      Object.assign(pool, { total: pool.total + total, count: pool.count + count });
    }
    pools.push(pool);
  });
  pools
    .flatMap((pool) => Array(pool.count).fill(mean(pool)))
    .forEach((x, index) => (layer[index].x = x + offsets[index]));
}

/** Lines up an edge's bends, in runs that are as long as their neighbours allow. */
function straighten(bends, layers) {
  let [run, left, right] = [[], -Infinity, Infinity];
  const finish = () => {
    const x = clamp(sum(run, ({ x }) => x) / run.length, left, right);
    for (const bend of run) bend.x = x;
  };
  for (const bend of bends) {
    const [before, after] = [-1, 1].map((step) => layers[bend.rank][layers[bend.rank].indexOf(bend) + step]);
    const low = before ? before.x + before.width / 2 + EDGE_GAP : -Infinity;
    const high = after ? after.x - after.width / 2 - EDGE_GAP : Infinity;
    if (low > right || high < left) {
      finish();
      [run, left, right] = [[], low, high];
    }
    [run, left, right] = [[...run, bend], Math.max(left, low), Math.min(right, high)];
  }
  finish();
}

/** An edge leaves and meets nodes at ports, which are spread along them in the order of their far ends. */
function route(edge, height) {
  const port = (node, links) => {
    const nth = links.toSorted((a, b) => a.node.x - b.node.x).findIndex((link) => link.edge === edge);
    return node.x + ((nth + 0.5) / links.length - 0.5) * node.width * 0.7;
  };
  const { upper, lower, path } = edge;
  const bends = path.slice(1, -1).flatMap(({ x, y }) => [
    [x, y - height / 2],
    [x, y + height / 2],
  ]);
  edge.points = [
    [port(upper, upper.below), upper.y + height / 2],
    ...bends,
    [port(lower, lower.above), lower.y - height / 2],
  ];
}

/** An edge that is laid out, as a curve with an arrowhead at its lower end or, if it `climbs`, at its upper. */
function layeredEdge({ points, climbs }, attributes) {
  const [ordered, sign] = climbs ? [points.toReversed(), -1] : [points, 1];
  const tip = ordered.at(-1);
  const [first, ...rest] = [...ordered.slice(0, -1), [tip[0], tip[1] - sign * 6]];
  const curves = rest.map(([x, y], index) => {
    const [fromX, fromY] = rest[index - 1] ?? first;
    return `C${fromX} ${(fromY + y) / 2} ${x} ${(fromY + y) / 2} ${x} ${y}`;
  });
  return [svg("path", { ...attributes, d: `M${first.join(" ")}${curves.join("")}` }), arrowhead(tip, [0, sign], 7)];
}
