// Focusing on one configuration, and sorting by a column. The page is complete without either.

document.getElementById("focus").addEventListener("change", ({ target: { value } }) => {
  for (const row of document.querySelectorAll("[data-configuration]")) {
    row.hidden = value !== "" && ![value, document.body.dataset.baseline].includes(row.dataset.configuration);
  }
  for (const table of document.querySelectorAll(".table")) {
    table.hidden = !table.querySelector("tbody tr:not([hidden])");
  }
});

for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const table = heading.closest("table");
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
    heading.ariaSort = sign > 0 ? "ascending" : "descending";

    // Cells without a figure go last either way.
    const order = (a, b) => {
      const [x, y] = [a.dataset.value, b.dataset.value];
      if (x && y) return sign * (x - y);
      return x || y ? !x - !y : sign * a.textContent.localeCompare(b.textContent);
    };
    const cell = (row) => row.cells[heading.cellIndex];
    table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => order(cell(a), cell(b))));
  });
}
