// dot.ll under two allocators, with a scheduler.

visit(() => {
  facts.sides.forEach(checkFacts);
  expect("the title", document.title, "dot: Regatta explains");
  expect("the summary", texts(".headline"), /^The two part ways at regalloc\./);

  key("2");
  expect("the stages", texts(".column strong").slice(0, 2), "source,read");
  expect("each side has its allocation", texts(".badge", all(".columns")[0]).slice(0, 2), "chordal,greedy");
  mouse(all("#tools button")[0]);
  const name = (text) => all("[data-id]", columnsNamed("source")[0]).find((each) => each.textContent === text);
  mouse(name("%product"));
  const chosen = (stage) => [...new Set(texts(".chosen", columnsNamed(stage)[0]))].join(" ");
  expect("a value in the source", chosen("source"), "%product");
  expect("in the IR", chosen("read"), /^v\d+$/);
  expect("as a virtual register", chosen("isel"), /^%\d+$/);
  expect("in a register", chosen("regalloc"), /^r\w+( r\w+)*$/);
  expect("in the encoded code", texts(".line:has(.chosen)", columnsNamed("encode")[0])[0], /imul/);
  mouse(name("%positive"));
  expect("a value that selection folds", byId("inspector").textContent, /has no register/);
  search("bias");
  for (const column of columnsNamed("regalloc")) {
    expect("a spilled value's store", texts(".line.spill .chosen", column), /^spill\d+,r8$/);
  }
  expect(
    "its trail",
    byId("inspector").textContent,
    /source %bias→ IR v4→ selected %\d+→ allocated r8 spill\d+.*1 spill, 1 reload/,
  );
  expect("a symbol is text", texts(".line", columnsNamed("isel")[0]).join(), /@<\/script><img src=x>/);
  expect("and nothing is loaded", all("img, link, [src]").length + performance.getEntriesByType("resource").length, 0);

  const listing = columnsNamed("source")[0].querySelector(".listing");
  listing.focus();
  key("ArrowRight", listing);
  expect("an arrow goes to the next name", chosen("source"), "%a");
  key("Escape");
  expect("escape selects nothing", all(".chosen").length, 0);

  key("1");
  mouse(all("td button").find((button) => button.textContent.endsWith(" bias")));
  expect("the overview leads to the live ranges", location.hash, "#ranges");
  expect(
    "where the value is in a slot",
    texts("g.chosen > title").filter((title) => /bias in spill/.test(title)).length,
    2,
  );
  expect("beside the pressure", all("svg .pressure").length, 2);
  checkSaving();

  key("3");
  expect("the flow graph and the chains", texts("figure h2"), "Flow graph,Chains,Flow graph,Chains");
  expect("blocks have their names and frequencies", texts("figure text").join(" "), /b\d+ heavy ×\d/);
  checkSaving();
  key("5");
  expect(
    "only greedy has a graph of its own",
    texts("figcaption p").filter((note) => /own graph/.test(note)).length,
    1,
  );
  expect("the selection's edges stand out", all(".chord.chosen").length > 5);
  checkSaving();

  key("6");
  search("heavy");
  expect("the schedule follows a block", texts("figure:first-child .critical text").join(" "), /imul.*imul/);
  const slider = all("input[type=range]")[0];
  slider.value = 0;
  slider.dispatchEvent(new Event("input"));
  expect(
    "cycle by cycle",
    all("[data-cycle]:not(.later)").every((mark) => mark.dataset.cycle === "0") && all(".later").length > 0,
  );
  checkSaving();

  const paper = () => getComputedStyle(document.body).backgroundColor;
  const before = paper();
  key("t");
  expect("the other theme", paper() !== before);
});
