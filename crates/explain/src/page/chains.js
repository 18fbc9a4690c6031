// The chains into which placement put the blocks, in the order of memory.

const PLACED = { left: 60, width: 166, pitch: 22, gap: 10 };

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
      const exit = {
        from,
        to,
        chance,
        frequency: from.frequency * chance,
        falls: from.fallsThrough && to.position === from.position + 1,
      };
      to.arrivals.push(exit);
      return exit;
    });
  }
  return placed;
}

function memoryOrder(side, centre) {
  const { flow } = side;
  const first = clamp(centre.position - MOST_BLOCKS / 4, 0, Math.max(0, flow.length - MOST_BLOCKS));
  const blocks = flow.slice(first, first + MOST_BLOCKS);
  const yOf = ({ position, chain }) => 18 + (position - first) * PLACED.pitch + (chain - blocks[0].chain) * PLACED.gap;
  const jumps = blocks.flatMap((block) => block.exits).filter(({ to, falls }) => !falls && blocks.includes(to));
  const heads = blocks.filter((block, nth) => blocks[nth - 1]?.chain !== block.chain);
  const nameOf = ({ isCold, chain }) => (isCold ? "cold" : `chain ${chain + 1}`);
  const notes = [
    `The order in memory: ${plural(flow.at(-1).chain + 1, "chain")}. Arcs are taken branches.`,
    blocks.length < flow.length && partOf("Blocks", first, blocks.length, flow.length),
  ];
  return figure(
    side,
    { title: "Chains", notes, width: PLACED.left + PLACED.width + 90, height: yOf(blocks.at(-1)) + 20 },
    jumps.map(({ from, to, frequency }) => drawJump(yOf(from) + 4, yOf(to) - 3, heatOf(side, frequency))),
    heads.map((head) => label(PLACED.left - 8, yOf(head) + 4, "words note end", nameOf(head))),
    blocks.map((block) => drawPlaced(side, block, yOf(block), block === centre)),
  );
}

function drawPlaced(side, block, y, isCentre) {
  const { left, width, pitch } = PLACED;
  const title = label(left + 7, y + 4, "inside", blockTitle(block));
  const frequency = label(left + width - 7, y + 4, "small end inside", `×${amount(block.frequency)}`);
  return blockBox(side, block, { x: left + width / 2, y, width, height: pitch - 4 }, isCentre, title, frequency);
}

/** An arc that bulges further for a longer jump, so that it passes outside the shorter ones. */
function drawJump(from, to, heat) {
  const x = PLACED.left + PLACED.width + 2;
  const reach = x + 14 + 3.6 * Math.sqrt(Math.abs(to - from));
  const d = `M${x} ${from}C${reach} ${from} ${reach} ${to} ${x + 6} ${to}`;
  return [svg("path", { class: "edge", "stroke-width": 0.7 + 2.3 * heat, d }), arrowhead([x, to], [-1, 0], 7)];
}
