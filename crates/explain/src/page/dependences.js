// A block's dependence graph, with its critical path.

const OPERATION_HEIGHT = 20;
const DEPENDENCES = ["true", "anti", "output", "memory", "order"];

function dependenceGraph(side, { operations, name, stage, path, part }) {
  const widthOf = (operation) => operationTitle(operation).length * CHARACTER + 12;
  const nodes = new Map(operations.map((operation) => [operation, { operation, width: widthOf(operation) }]));
  const edges = essentialEdges(operations).map(({ upper, lower, ...edge }) => {
    const isCritical = upper.next === lower;
    return { ...edge, isCritical, pull: isCritical ? 6 : 1, upper: nodes.get(upper), lower: nodes.get(lower) };
  });
  const size = layOut([...nodes.values()], edges, OPERATION_HEIGHT);
  const notes = [
    `As it is after ${stage}. The critical path, in red, takes ${plural(path, "cycle")}.`,
    "A solid edge carries a value, and a number is a latency. A dashed edge only keeps an order.",
    part,
  ];
  return figure(
    side,
    { title: `Dependences of ${name}`, notes, ...size, fits: size.width < 900 },
    edges.map((edge) => drawDependence(edge, edges)),
    [...nodes.values()].map(drawOperation),
  );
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
    const all = upper.edges.map(([to, latency, kind]) => ({
      upper,
      lower: operations[to - first],
      latency,
      kind: DEPENDENCES[kind],
    }));
    const inSight = all.filter(({ lower }) => lower);
    const byTarget = Map.groupBy(inSight, ({ lower }) => lower);
    const edges = [...byTarget.values()].map((same) => greatest(same, 1, ({ latency }) => latency)[0]);
    const distant = new Set(edges.flatMap(({ lower }) => [...below.get(lower)]));
    below.set(upper, new Set([...distant, ...edges.map(({ lower }) => lower)]));
    return edges.filter(({ lower, latency }) => latency > 0 || upper.next === lower || !distant.has(lower));
  });
}

const mnemonicOf = ({ line }) =>
  textOf(line)
    .trim()
    .replace(/^[^[@]* = /, "")
    .split(" ")[0]
    .replace(/\.\d+$/, "");
const operationTitle = (operation) => `${operation.index + 1} ${purposeOf(operation.line) ?? mnemonicOf(operation)}`;

function drawDependence(edge, edges) {
  const { upper, lower, kind, latency, isCritical, points } = edge;
  const [[x, y], [towards]] = points;
  // The edges out of a node mostly have one latency, which is written once.
  const alike = edges.filter((other) => other.upper === upper && other.latency === latency);
  const isLabelled = latency > 0 && edge === (alike.find((other) => other.isCritical) ?? alike[0]);
  return svg(
    "g",
    { class: isCritical && "critical", "data-cycle": lower.operation.cycle },
    tooltip(`${kind} dependence, latency ${latency}`),
    layeredEdge(edge, { class: ["edge", kind !== "true" && "dashed", isCritical && "thick"] }),
    isLabelled && label(x + (towards - x) * 0.2 + 4, y + 12, "small halo", latency),
  );
}

function drawOperation({ operation, x, y, width }) {
  const { line, cycle, latency, height, isCritical } = operation;
  const box = { x: x - width / 2, y: y - OPERATION_HEIGHT / 2, width, height: OPERATION_HEIGHT, rx: 10 };
  return svg(
    "g",
    { class: isCritical && "critical", "data-id": resultIds(operation), "data-cycle": cycle },
    tooltip(`${textOf(line).trim()}\nissues in cycle ${cycle}; latency ${latency}; critical path ${height}`),
    svg("rect", { ...box, class: ["box", isCritical && "thick"] }),
    label(x, y + 4, "middle inside", operationTitle(operation)),
  );
}
