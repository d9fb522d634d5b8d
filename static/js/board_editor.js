// Drawing walls, doors and cover. Each stroke is sent by itself.

import * as view from "./viewport.js";

const editing = () => Boolean(view.viewport()?.hasAttribute("data-editing"));
const tool = () => document.querySelector("#tools :checked").value;
const drawsLines = () => ["wall", "door"].includes(tool());
const hundredths = (place) => place.map((each) => Math.round(each * 100));
const onBoard = (place) => place.map((each, axis) => Math.min(view.size()[axis], Math.max(0, each)));

let start = null;
let cursor = null;
// Sent, and not yet on the server's drawing.
let waiting = [];

function snapped(place) {
  if (drawsLines()) return onBoard(place.map(Math.round));
  return tool() === "erase" ? onBoard(place) : view.squareAt(place).map((each) => each + 0.5);
}

function show() {
  const line = (...places) => `M${places.map((each) => hundredths(each).join(" ")).join("L")}`;
  view.drawPointer(
    waiting.length && ["stroke", waiting.map((ends) => line(...ends)).join("")],
    start && cursor && ["route", line(start, cursor)],
    start && ["corner held", line(start, start)],
    cursor && ["corner", line(cursor, cursor)],
  );
}

function use(place) {
  cursor = snapped(place);
  const [x, y] = hundredths(cursor);
  const form = (id) => document.getElementById(id);
  if (tool() === "erase") view.send(form("erase_from_board"), { x, y });
  else if (!drawsLines()) view.send(form("mark_cover"), { square: view.nameOf(view.squareAt(cursor)), level: tool() });
  else if (!start || String(start) === String(cursor)) {
    start = start ? null : cursor;
    view.say(start ? "Begun. Choose its other end." : "Ended.");
  } else {
    const [x1, y1] = hundredths(start);
    view.send(form("draw_line"), { kind: tool(), x1, y1, x2: x, y2: y });
    waiting.push([start, cursor]);
    start = tool() === "wall" ? cursor : null;
    view.say("Drawn.");
  }
  show();
}

view.onPointer({ tapped: (place) => editing() && use(place) });

document.addEventListener("pointermove", (event) => {
  if (!editing() || event.pointerType !== "mouse" || !view.inViewport(event)) return;
  cursor = snapped(view.placeOf(event));
  show();
});

function describe(place) {
  const square = view.squareAt(place);
  const [across, down] = place.map((each, axis) => each - square[axis]);
  const part = [{ 0: "top", 1: "bottom" }[down], { 0: "left", 1: "right" }[across]].filter(Boolean).join(" ");
  return `${view.nameOf(square)} ${part}`;
}

document.addEventListener("keydown", (event) => {
  if (!editing()) return;
  const step = view.inViewport(event) && view.STEPS[event.key];
  if (step) {
    // The eraser must be able to stop on a line as well as in a square.
    const stride = (event.shiftKey ? 5 : 1) / (tool() === "erase" ? 2 : 1);
    cursor = snapped((cursor ?? [0, 0]).map((each, axis) => Math.round(2 * each) / 2 + step[axis] * stride));
    view.bringIntoView(cursor);
    view.say(describe(cursor));
  } else if (view.inViewport(event) && ["Enter", " "].includes(event.key)) use(cursor ?? [0, 0]);
  else if (event.key === "Escape" && start) start = null;
  else return;
  event.preventDefault();
  show();
});

function putDown({ target }) {
  if (!editing() || !target.closest("#tools, #undo")) return;
  start = null;
  show();
}
document.addEventListener("change", putDown);
document.addEventListener("click", putDown);

document.addEventListener("htmx:finally:request", () => {
  if (!editing() || document.body.hasAttribute("data-unsaved")) return;
  waiting = [];
  show();
});
