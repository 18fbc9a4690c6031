// Making elements, and writing numbers and lists. Strings only ever become text, so a symbol cannot become markup.

const SVG = "http://www.w3.org/2000/svg";

/** Gives a new element its attributes, listeners and children. Whatever is false or absent is left out. */
function fill(element, attributes, children) {
  const isPresent = (item) => item !== false && item != null;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, [value].flat().filter(isPresent).join(" "));
  }
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const byId = (id) => document.getElementById(id);
const replace = (element, ...children) => element.replaceChildren(fill(new DocumentFragment(), {}, children));

/** A number to three significant digits, or fewer if it is small. */
function amount(number) {
  const notation = Math.abs(number) >= 1e5 ? "compact" : "standard";
  if (number !== 0 && Math.abs(number) < 0.001) return number.toExponential(0);
  return number.toLocaleString("en-US", { notation, maximumSignificantDigits: Math.abs(number) < 1 ? 2 : 3 });
}

const whole = (number) => number.toLocaleString("en-GB");
const plural = (count, noun) => `${whole(count)} ${count === 1 ? noun : noun.replace(/y$/, "ie") + "s"}`;
const clip = (text, room) => (text.length > room ? `${text.slice(0, room - 1)}…` : text);
const clamp = (number, low, high) => Math.max(low, Math.min(number, high));
const indices = (count) => Array.from({ length: count }, (_, index) => index);
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
const most = (items, measure) => items.reduce((best, item) => Math.max(best, measure(item)), 0);

/** The `count` items that measure most, greatest first. */
function greatest(items, count, measure) {
  const measured = [...items].map((item) => [measure(item), item]);
  return measured
    .sort((a, b) => b[0] - a[0])
    .slice(0, count)
    .map(([, item]) => item);
}
