// Unpacks what the compiler recorded, and works out the totals that several views need.
//
// A line of a listing is a list of pieces: a string, or a name with its id. A side's `ranges.rows` are its instructions
// in the working order, with labels and moves between them; they are the axis along which figures take their windows.

let facts;

async function unpack() {
  const text = atob(byId("facts").textContent);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const packed = new ReadableStream({ start: (queue) => (queue.enqueue(bytes), queue.close()) });
  const reader = packed
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  facts = JSON.parse(parts.join(""));
  facts.listings = facts.listings.map((numbers) => numbers.map((number) => facts.lines[number]));
  facts.blocks = new Set(facts.blocks);
  facts.sides.forEach(prepare);
}

function prepare(side, index) {
  const { blocks, rows } = side.ranges;
  side.index = index;
  side.ssa = side.stages.findLast((stage) => stage.form === "virtual").listing;
  side.rowOfInstruction = [];
  blocks.forEach((block, number) => {
    Object.assign(block, { number, name: `b${number}`, ...noTraffic() });
    block.work = block.frequency * (block.end - block.start - 1);
    for (let at = block.start; at < block.end; at++) {
      Object.assign(rows[at], { block, reads: rows[at].reads ?? [], writes: rows[at].writes ?? [] });
      side.rowOfInstruction[rows[at].at] = at;
    }
  });
  countTraffic(side);
  side.loops = findLoops(blocks);
}

const noTraffic = () => ({ spills: 0, reloads: 0, copies: 0, accesses: 0 });

/** Counts what allocation added, by block and by value. `accesses` are spills and reloads for each call. */
function countTraffic(side) {
  side.traffic = new Map();
  side.ranges.rows.forEach((row, index) => {
    const count = (what, value) => {
      if (!side.traffic.has(value)) side.traffic.set(value, { value, row: index, ...noTraffic() });
      const [ofValue, accesses] = [side.traffic.get(value), what === "copies" ? 0 : row.block.frequency];
      if (accesses > (ofValue.hottest ?? 0)) Object.assign(ofValue, { hottest: accesses, row: index });
      for (const total of [ofValue, row.block]) {
        total[what] += 1;
        total.accesses += accesses;
      }
    };
    if (row.kind === "spill") count("spills", row.writes[0][1]);
    if (row.kind === "copy" || row.kind === "swap") count("copies", row.writes[0][1]);
    // An instruction that reads a slot itself is a reload too.
    for (const [place, value] of row.reads) if (isSlot(side, place)) count("reloads", value);
  });
  side.traffic.delete(null);
}

/** The loops by the work of their own blocks, hottest first. */
function findLoops(blocks) {
  const inLoops = blocks.filter((block) => block.header != null);
  const loops = [...Map.groupBy(inLoops, (block) => block.header)];
  const described = loops.map(([header, own]) => ({ header: blocks[header], own, work: sum(own, ({ work }) => work) }));
  return described.sort((a, b) => b.work - a.work);
}

const isSlot = (side, place) => place >= side.ranges.slots;
/** The places that a row reads or writes. */
const placesOf = ({ reads, writes }) => [...reads, ...writes].map(([place]) => place);
const isName = (piece) => typeof piece !== "string";
const textOf = (line) => line.map((piece) => (isName(piece) ? piece[0] : piece)).join("");
/** Why allocation added an instruction, if it did. */
const purposeOf = (line) => textOf(line).match(/; (spill|reload|copy|remat)(erialisation)?$/)?.[1];
const idsOf = (line) => line.filter(isName).map(([, id]) => id);

/** What the source calls something, unless that is only a number. */
function sourceName(id) {
  const name = facts.names[facts.origins[id]];
  return name === undefined || /^\d+$/.test(name) ? "" : name;
}

/** A virtual register's number, with its name in the source. */
const valueTitle = (side, value) => `%${value} ${sourceName(side.ranges.values[value])}`.trim();

/** The line of a row: from the listing that the allocator was given, or made up for a move. */
function lineOfRow(side, { kind, at, block, reads, writes }) {
  const listing = facts.listings[side.ssa];
  if (kind === "label") return listing[at + block.number + 1];
  if (kind === "instruction") return listing[at + block.number + 2];
  const name = ([, value]) => (value === null ? "(never read)" : [`%${value}`, side.ranges.values[value]]);
  const place = ([place]) => side.ranges.places[place];
  if (kind === "swap") return ["    swap ", name(writes[0]), ", ", name(writes[1])];
  return [`    ${kind} `, name(writes[0]), ` ${reads.map(place).join("")} → ${place(writes[0])}`.replace("  ", " ")];
}

const badge = (side) => facts.sides.length > 1 && html("span", { class: `badge side-${side.index}` }, side.label);
