// What all figures share: the frame with its caption, saving as a file of its own, and a few marks.

/** The width of one character of a figure's code. */
const CHARACTER = 6.65;

/** With no second side, there is room to draw larger. */
const ALONE_SCALE = 1.25;

/** The properties that figures.css sets. A saved figure has them as attributes, which any program can read. */
const SAVED_PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** A figure of one side, under some sentences of `notes`. With `fits` it shrinks where it would otherwise scroll. */
function figure(side, { title, notes, width, height, fits, wide }, ...marks) {
  [width, height] = [Math.ceil(width), Math.ceil(height)];
  const scale = facts.sides.length > 1 ? 1 : ALONE_SCALE;
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale), viewBox: [0, 0, width, height] };
  const attributes = { ...size, class: fits && "fits", role: "img", "aria-label": title };
  const drawing = svg("svg", attributes, svg("rect", { class: "paper", width, height }), marks);
  const name = `${clip(facts.function, 80)} ${side.label} ${title}`.replace(/[^\w.]+/g, "-");
  const save = html("button", { onclick: () => download(`${name}.svg`, standAlone(drawing)) }, "Save SVG");
  return html(
    "figure",
    { class: wide && "wide" },
    html(
      "figcaption",
      {},
      html("div", {}, html("h2", {}, title), badge(side), save),
      html("p", {}, notes.filter(Boolean).join(" ")),
    ),
    html("div", { class: "canvas" }, drawing),
  );
}

/** A note that says which part of a list a figure shows. */
const partOf = (noun, first, count, total) =>
  `${noun} ${whole(first + 1)} to ${whole(first + count)} of ${whole(total)}.`;

/** One column of figures for each side. */
function sideBySide(figuresOf) {
  return html(
    "div",
    { class: "sides" },
    facts.sides.map((side) => html("section", {}, html("div", { class: "figures" }, figuresOf(side)))),
  );
}

/** Scrolls to the mark of the focus, unless it is well in sight. */
function revealFocus() {
  const view = byId("view");
  const mark = view.querySelectorAll(".sides > section")[state.focus.side.index].querySelector(".here");
  const { top, left } = mark.getBoundingClientRect();
  const depth = top - view.getBoundingClientRect().top;
  if (depth < 80 || depth > 0.7 * view.clientHeight) view.scrollTop += depth - view.clientHeight / 3;
  const canvas = mark.closest(".canvas");
  canvas.scrollLeft = left - canvas.getBoundingClientRect().left - canvas.clientWidth / 2;
}

/** The text of a file that looks as the drawing does now, and needs no style sheet. */
function standAlone(drawing) {
  const copy = drawing.cloneNode(true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((element, index) => {
    const [own, inherited] = [element, element.parentElement].map((each) => getComputedStyle(each));
    for (const name of SAVED_PROPERTIES) {
      const value = own.getPropertyValue(name);
      if (element === drawing || value !== inherited.getPropertyValue(name)) copies[index].setAttribute(name, value);
    }
    for (const name of ["class", "style", "data-id", "data-cycle"]) copies[index].removeAttribute(name);
  });
  for (const text of copy.querySelectorAll("text")) text.setAttribute("xml:space", "preserve");
  // XML has no way to write a control character.
  return new XMLSerializer().serializeToString(copy).replace(/[\0-\x08\x0b-\x1f]/g, "\ufffd");
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

const label = (x, y, classes, ...text) => svg("text", { x, y, class: classes }, text);
const tooltip = (text) => svg("title", {}, text);
const hue = (number) => `hue-${number % 10}`;

/** Text that reads upwards from a point. */
const upwards = (x, y, classes, text) =>
  svg("text", { class: classes, transform: `translate(${x} ${y}) rotate(-90)` }, text);

/** Code with less indentation, and no comment. */
const compact = (text) => text.replace(/^ {4}/, " ").replace(/ +; .*/, "");

/** A compact line of code whose names can be clicked, cut to `room` characters. */
function codeLabel(x, y, classes, line, room) {
  const pieces = [];
  for (const piece of line) {
    if (room <= 0) break;
    const text = clip(isName(piece) ? piece[0] : compact(piece), room);
    pieces.push(isName(piece) ? svg("tspan", { "data-id": piece[1] }, text) : text);
    room -= text.length;
  }
  return label(x, y, classes, pieces);
}

/** The characters that `codeLabel` needs for the longest of some lines, up to a limit. */
function codeRoom(lines, limit) {
  const longest = most(lines, (line) => compact(textOf(line)).length);
  return Math.min(longest, limit);
}

/** An arrowhead whose tip is at a point. It points along `[dx, dy]`, a vector of length one. */
function arrowhead([x, y], [dx, dy], size = 6) {
  const [back, side] = [
    [x - dx * size, y - dy * size],
    [dy * size * 0.55, -dx * size * 0.55],
  ];
  return svg("path", {
    class: "head",
    d: `M${x} ${y}L${back[0] + side[0]} ${back[1] + side[1]}L${back[0] - side[0]} ${back[1] - side[1]}z`,
  });
}
