// unoptimised.ll, for AArch64, without and with the optimiser.

visit(() => {
  facts.sides.forEach(checkFacts);
  expect("the summary", texts(".headline"), /^The two part ways at ssa\./);
  key("2");
  expect("a pass belongs to one side", texts(".badge", columnsNamed("ssa")[0]), "passes=full");
  search("sum");
  expect("the variable is a slot on one side", texts(".trail")[0], /allocated slot0$/);
  expect("and in a register on the other", texts(".trail")[1], /IR v\d+→ selected %\d+→ allocated x\d+/);
  for (const view of "3456") {
    key(view);
    checkSaving();
  }
});
