const log = [];
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const visible = (selector, root) => all(selector, root).filter((element) => element.checkVisibility());
const column = (root, index) => visible("tbody tr", root).map((row) => row.cells[index].textContent.split(" (")[0]);

log.push(`title: ${document.title}`);
log.push(`requests: ${performance.getEntriesByType("resource").length + all("[src], link").length}`);

const workload = document.querySelector(".workload");
log.push(`functions before opening: ${column(workload, 0)}`);
workload.querySelector("summary").click();
log.push(`workload: ${workload.querySelector("strong").textContent}`);
log.push(`functions: ${column(workload, 0)}`);

const focus = (value) => {
  document.getElementById("focus").value = value;
  document.getElementById("focus").dispatchEvent(new Event("change"));
};
focus("slow");
log.push(`changes for slow: ${column(workload, 2)}`);
focus("");

const summary = document.querySelector("#answer table");
const runTime = all("button", summary).find((button) => button.textContent === "run time");
runTime.click();
log.push(`by run time: ${column(summary, 0)}`);
runTime.click();
log.push(`reversed: ${column(summary, 0)}`);

// A text's box includes some blank above and below its letters.
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
const inside = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
for (const details of all("#plots details")) details.open = true;
const clashes = all("svg").flatMap((plot) => {
  const box = (element) => element.getBoundingClientRect();
  const texts = all("text", plot);
  const clash = (a) => !inside(box(a), box(plot)) || texts.some((b) => a !== b && overlap(box(a), box(b)));
  return texts.filter(clash).map((text) => text.textContent.trim());
});
log.push(`texts that overlap or are cut off: ${clashes}`);

document.body.replaceChildren(`\n${log.join("\n")}\n`);
