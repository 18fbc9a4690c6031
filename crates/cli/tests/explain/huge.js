// A function of 25,000 instructions, in which only the block `hot` is a loop.

visit(() => {
  checkFacts(facts.sides[0]);
  expect("the size", facts.listings[0].length > 25000);
  expect("the first focus", sourceName(focusBlock(facts.sides[0]).id), "hot");
  for (const view of "123456") {
    key(view);
    expect(`view ${view} is small`, all("#view *").length < 10000);
  }
  expect("the schedule is the loop's", texts("figure h2")[0], `Dependences of ${focusBlock(facts.sides[0]).name}`);
  key("5");
  expect("the graph is cut", all("svg .piece").length > 10);

  key("2");
  search("x1200.5");
  expect(
    "a far value is brought into sight",
    all(".column.open").every((column) => all(".chosen", column).length > 0),
  );
  key("4");
  expect("and the figures follow", texts("g.chosen > title")[0], /x1200\.5 in r/);
  key("]");
  expect("to the next window", all("g.chosen").length, 0);
  key("h");
  expect("and back", sourceName(focusBlock(facts.sides[0]).id), "hot");
});
