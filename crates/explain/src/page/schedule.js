// The view of one block's schedule: which block, after which stage, and up to which cycle.

const MOST_OPERATIONS = 48;

/** The name of the stage whose code is timed; by default each side's last. */
let timedStage = null;

views.push({
  name: "schedule",
  title: "Schedule",
  draw: () =>
    sideBySide((side) => {
      const block = timedBlock(side);
      return [dependenceGraph(side, block), reservationTable(side, block)];
    }),
  tools() {
    const names = [
      ...new Set(facts.sides.flatMap((side) => side.timetables.map(({ stage }) => side.stages[stage].name))),
    ];
    const onchange = ({ target }) => ((timedStage = target.value || null), redraw());
    const options = names.map((name) =>
      html("option", { value: name, selected: name === timedStage }, `after ${name}`),
    );
    const cycles = facts.sides.flatMap((side) => timedBlock(side).operations.map(({ cycle }) => cycle));
    const oninput = ({ target }) => showUpTo(target.valueAsNumber);
    const slider = {
      type: "range",
      min: Math.min(...cycles),
      max: Math.max(...cycles),
      value: Math.max(...cycles),
      oninput,
    };
    return [
      navigatorTools(),
      names.length > 1 &&
        html(
          "select",
          { id: "timed", "aria-label": "Stage", onchange },
          html("option", { value: "" }, "final code"),
          options,
        ),
      html("label", {}, "Up to cycle", html("output", { id: "cycle" }, slider.max), html("input", slider)),
    ];
  },
  step(direction) {
    const { side, row } = state.focus;
    const { start, end, number } = focusBlock(side);
    const further = row + direction * MOST_OPERATIONS;
    if (further >= start && further < end) return moveFocus(side, further);
    const numbers = timetableOf(side)
      .blocks.map((block) => block.number)
      .sort((a, b) => a - b);
    moveFocus(side, side.ranges.blocks[following(numbers, number, direction)]?.start ?? 0);
  },
});

function showUpTo(cycle) {
  byId("cycle").value = cycle;
  for (const element of document.querySelectorAll("[data-cycle]"))
    element.classList.toggle("later", Number(element.dataset.cycle) > cycle);
}

const timetableOf = (side) =>
  side.timetables.find(({ stage }) => side.stages[stage].name === timedStage) ?? side.timetables.at(-1);

/** The block in focus or, if it has no code, the last before it that has. Only a part of a long one is given. */
function timedBlock(side) {
  const [timetable, wanted] = [timetableOf(side), focusBlock(side)];
  const nearest = () =>
    greatest(
      timetable.blocks.filter(({ number }) => number <= wanted.number),
      1,
      ({ number }) => number,
    )[0];
  const block =
    timetable.blocks.find(({ id }) => id === wanted.id) ?? findById(timetable.blocks, wanted.id) ?? nearest();
  const firstLine =
    2 + sum(timetable.blocks.slice(0, timetable.blocks.indexOf(block)), ({ operations }) => operations.length + 1);
  const listing = facts.listings[side.stages[timetable.stage].listing];
  const all = block.operations.map(([cycle, height, pattern, edges], index) => ({
    index,
    cycle,
    height,
    edges,
    line: listing[firstLine + index],
    ...timetable.patterns[pattern],
  }));
  const path = markCriticalPath(all);
  const first = clamp(focusRow(side) - wanted.start - 1, 0, Math.max(0, all.length - MOST_OPERATIONS));
  const operations = all.slice(first, first + MOST_OPERATIONS);
  const part = operations.length < all.length && partOf("Instructions", first, operations.length, all.length);
  return {
    ...block,
    timetable,
    operations,
    path,
    part,
    name: `b${block.number}`,
    stage: side.stages[timetable.stage].name,
  };
}

const resultIds = ({ line }) => (textOf(line).includes(" = ") ? idsOf(line).slice(0, 1) : null);
