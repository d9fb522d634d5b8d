// Panning and zooming a board. The browser's own scrolling pans it, which keeps a large one smooth.
//
// Places are in squares from the board's top left corner. A redraw would drop an element's style,
// so the zoom is kept on the document.

// As in tabletop/formats/boards/drawing.py: before the first square, and on both sides together.
const [MARGIN, MARGINS] = [0.7, 1];
const PIXELS_A_SQUARE = { atFirst: 34, toTap: 27, toClick: 20, most: 120, mostAtFirst: 64 };
const PIXELS_IN_A_DRAG = 6;
const MILLISECONDS_AT_REST = 200;

export const viewport = () => document.getElementById("viewport");
export const size = () => viewport().dataset.size.split(" ").map(Number);
const map = () => viewport().querySelector("svg");
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

let pixels = 0;
let sized = "";

const letter = (index) => String.fromCharCode(65 + index);
export const nameOf = ([x, y]) => `${x > 25 ? letter(Math.floor(x / 26) - 1) : ""}${letter(x % 26)}${y + 1}`;

export function squareNamed(name) {
  const [, letters, row] = name.match(/([A-Z]+)(\d+)/);
  return [[...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1, row - 1];
}

export function placeOf({ clientX, clientY }) {
  const { left, top } = map().getBoundingClientRect();
  return [(clientX - left) / pixels - MARGIN, (clientY - top) / pixels - MARGIN];
}

export const squareAt = (place) => place.map((each, axis) => clamp(Math.floor(each), 0, size()[axis] - 1));

function fitting() {
  const [width, height] = size();
  const tallest = parseFloat(getComputedStyle(viewport()).maxHeight) - 2;
  return Math.min((viewport().offsetWidth - 2) / (width + MARGINS), tallest / (height + MARGINS), PIXELS_A_SQUARE.mostAtFirst);
}

// What is under `about` stays there.
function zoomTo(wanted, about) {
  const { left, top, width, height } = viewport().getBoundingClientRect();
  about ??= { clientX: left + width / 2, clientY: top + height / 2 };
  const before = pixels && placeOf(about);
  pixels = clamp(wanted, fitting(), PIXELS_A_SQUARE.most);
  document.documentElement.style.setProperty("--square", `${pixels}px`);
  document.documentElement.style.setProperty("--board-width", `${pixels * (size()[0] + MARGINS)}px`);
  if (before) viewport().scrollBy(...placeOf(about).map((after, axis) => (before[axis] - after) * pixels));
}

// Scrolls only if the place is near an edge, or out of sight.
export function bringIntoView([x, y], { centred = false } = {}) {
  const view = viewport();
  const scrolled = (place, from, length) => {
    const at = (place + MARGIN) * pixels;
    const spare = centred ? length / 2 : Math.min(1.5 * pixels, length / 2);
    return clamp(from, at + spare - length, at - spare);
  };
  view.scrollTo(scrolled(x, view.scrollLeft, view.clientWidth), scrolled(y, view.scrollTop, view.clientHeight));
}

export function drawPointer(...paths) {
  const drawn = paths.filter(Boolean).map(([look, d]) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", look);
    path.setAttribute("d", d);
    return path;
  });
  document.getElementById("pointer").replaceChildren(...drawn);
}

export const say = (words) => (document.getElementById("board-says").textContent = words);

export function send(form, fields) {
  const inputs = Object.entries(fields).map(([name, value]) => Object.assign(document.createElement("input"), { name, value }));
  form.replaceChildren(...inputs);
  form.requestSubmit();
}

export const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const inViewport = (event) => Boolean(event.target.closest?.("#viewport"));

// Returns whether the board is new to the page.
export function fitIfNew() {
  const now = viewport()?.offsetWidth ? viewport().dataset.size : "";
  if (now === sized) return false;
  sized = now;
  pixels = 0;
  const least = matchMedia("(pointer: fine)").matches ? PIXELS_A_SQUARE.toClick : PIXELS_A_SQUARE.toTap;
  if (now) zoomTo(fitting() >= least ? 0 : PIXELS_A_SQUARE.atFirst);
  return Boolean(now);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-zooms]");
  if (button) zoomTo(pixels * button.dataset.zooms);
});

document.addEventListener("keydown", (event) => {
  const factor = { "+": 1.4, "=": 1.4, "-": 0.7 }[event.key];
  if (factor && inViewport(event) && !event.ctrlKey && !event.metaKey) zoomTo(pixels * factor);
});

// Laying a large board out takes several frames, so a gesture only stretches it until it rests.
let stretch = null;
function stretchBy(factor, about) {
  const sheet = viewport().firstElementChild;
  if (!stretch) {
    const { left, top } = sheet.getBoundingClientRect();
    stretch = { factor: 1, least: fitting() / pixels, about: { clientX: about.clientX, clientY: about.clientY } };
    Object.assign(sheet.style, { willChange: "transform", transformOrigin: `${about.clientX - left}px ${about.clientY - top}px` });
  }
  stretch.factor = clamp(stretch.factor * factor, stretch.least, PIXELS_A_SQUARE.most / pixels);
  sheet.style.transform = `scale(${stretch.factor})`;
  clearTimeout(stretch.timer);
  stretch.timer = setTimeout(rest, MILLISECONDS_AT_REST);
}

function rest() {
  if (!stretch) return;
  const { factor, about } = stretch;
  stretch = null;
  if (!viewport()) return;
  viewport().firstElementChild.style.cssText = "";
  zoomTo(pixels * factor, about);
}

// A touchpad's pinch comes as Ctrl and the wheel.
function wheel(event) {
  if (!event.ctrlKey) return;
  event.preventDefault();
  stretchBy(Math.exp(-clamp(event.deltaY, -40, 40) / 150), event);
}

let pinch = null;
function touch(event) {
  const [one, other] = event.touches;
  if (!other) {
    pinch = null;
    return rest();
  }
  if (event.cancelable) event.preventDefault();
  const now = {
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
  };
  if (pinch?.spread) stretchBy(now.spread / pinch.spread, now);
  pinch = now;
}

// On the board alone, since a listener that may cancel them slows all scrolling under it.
export function listen() {
  viewport()?.addEventListener("wheel", wheel, { passive: false });
  for (const name of ["touchstart", "touchmove", "touchend"]) viewport()?.addEventListener(name, touch, { passive: false });
}

// A mouse drags the board, unless `takes` wants what it went down on. A drag is no click.
export function onPointer({ takes = () => null, dragged = () => {}, dropped = () => {}, tapped }) {
  let drag = null;
  let wasDrag = false;
  document.addEventListener("pointerdown", (event) => {
    wasDrag = false;
    if (event.pointerType !== "mouse" || event.button || !event.target.closest("#viewport svg")) return;
    drag = { x: event.clientX, y: event.clientY, thing: takes(event) };
  });
  document.addEventListener("pointermove", (event) => {
    if (!drag || !viewport()) return;
    const [across, down] = [drag.x - event.clientX, drag.y - event.clientY];
    if (!(wasDrag ||= Math.hypot(across, down) > PIXELS_IN_A_DRAG)) return;
    if (drag.thing) return dragged(drag.thing, placeOf(event));
    viewport().scrollBy(across, down);
    Object.assign(drag, { x: event.clientX, y: event.clientY });
  });
  document.addEventListener("pointerup", (event) => {
    if (wasDrag && drag?.thing) dropped(drag.thing, inViewport(event) ? placeOf(event) : null);
    drag = null;
  });
  document.addEventListener("click", (event) => {
    if (!wasDrag && event.target.closest("#viewport svg")) tapped(placeOf(event));
  });
}

addEventListener("resize", () => viewport() && pixels && zoomTo(pixels));
