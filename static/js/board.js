// Choosing a square of the board. The server says what can be done there.
//
// The square and the fighter in hand are in the page's address, so that any redraw keeps them.

import * as view from "./viewport.js";

const playing = () => Boolean(document.getElementById("board"));
const outline = ([x, y]) => `M${x * 100} ${y * 100}h100v100h-100z`;
const middleOf = (square) => square.map((each) => each + 0.5);
const pieceOf = (id) => document.getElementById(`piece-${id}`);
const squareOf = (piece) => view.squareNamed(piece.dataset.square);
const inFocus = () => document.querySelector("#pieces .held") ?? document.querySelector("#pieces .acts");
const inAddress = (name) => new URL(location).searchParams.get(name) ?? "";

let cursor = null;
let shown = {};

function keepInAddress(values) {
  const address = new URL(location);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

function point(square) {
  cursor = square;
  view.drawPointer(square && ["cursor", outline(square)]);
}

function choose(square, hold = inAddress("hold")) {
  point(square);
  const form = document.getElementById("choose-square");
  form.elements.at.value = square ? view.nameOf(square) : "";
  keepInAddress({ hold });
  form.requestSubmit();
}

document.addEventListener(
  "submit",
  ({ target: form }) => {
    if (form.id !== "choose-square") return;
    keepInAddress({ at: form.elements.at.value });
    form.elements.hold.value = inAddress("hold") || inAddress("as");
  },
  true,
);

document.addEventListener(
  "click",
  ({ target }) => {
    const done = target.closest("[data-lets-go], .now [hx-post], dialog:has(#attack-form) .dialog-foot button");
    if (done) keepInAddress(done.dataset.letsGo === "square" ? { at: "" } : { at: "", hold: "" });
    // The button is about to go, and the arrow keys should carry on.
    if (target.closest("#square :is([hx-post], [data-holds])")) view.viewport().focus({ preventScroll: true });
    const holder = target.closest("[data-holds]");
    if (holder) choose(null, holder.dataset.holds);
  },
  true,
);

view.onPointer({
  takes({ target }) {
    const { puts, movers } = playing() ? view.viewport().dataset : {};
    const id = target.closest("[data-fighter]")?.dataset.fighter;
    return puts || movers?.split(" ").includes(id) ? id : null;
  },
  dragged(id, place) {
    const square = view.squareAt(place);
    const line = [squareOf(pieceOf(id)), square].map((each) => middleOf(each).map((n) => n * 100).join(" "));
    view.drawPointer(["cursor", outline(square)], ["route", `M${line.join("L")}`]);
  },
  dropped(id, place) {
    const square = place && view.squareAt(place);
    const { puts, movers } = view.viewport().dataset;
    if (!square || view.nameOf(square) === pieceOf(id).dataset.square) return point(cursor);
    if (movers.split(" ").includes(id)) return choose(square, id);
    keepInAddress({ at: "", hold: "" });
    point(null);
    const source = document.getElementById("put-down");
    htmx.ajax("POST", puts.replace("/_/", `/${id}/`), { source, values: { to: view.nameOf(square) } });
  },
  tapped: (place) => playing() && choose(view.squareAt(place)),
});

function describe(square) {
  const name = view.nameOf(square);
  const here = [...document.querySelectorAll(`#pieces [data-square="${name}"]`)].map((each) => each.dataset.name);
  const centre = new DOMPoint(...middleOf(square).map((each) => each * 100));
  const within = (look) => document.querySelector(`#ways .${look}`)?.isPointInFill(centre);
  return [name, ...here, within("walks") && "within a move", within("runs") && "within a run"].filter(Boolean).join(", ");
}

document.addEventListener("keydown", (event) => {
  if (!playing() || !view.inViewport(event)) return;
  const first = inFocus() ?? document.querySelector("#pieces .piece");
  const from = cursor ?? (first ? squareOf(first) : [0, 0]);
  const step = view.STEPS[event.key];
  if (step) {
    point(view.squareAt(from.map((each, axis) => each + step[axis] * (event.shiftKey ? 5 : 1))));
    view.bringIntoView(middleOf(cursor));
    view.say(describe(cursor));
  } else if (event.key === "Enter" || event.key === " ") choose(from);
  else if (event.key === "Escape") choose(null, "");
  else return;
  event.preventDefault();
});

// What can be done there sticks to the foot of the window, and must not cover the square itself.
function clearThePanel() {
  const [square, panel] = ["#pointer .cursor", "#square"].map((each) => document.querySelector(each).getBoundingClientRect());
  const covered = Math.min(square.bottom + square.height, view.viewport().getBoundingClientRect().bottom) - panel.top;
  if (covered > 0) scrollBy(0, covered);
}

// Follows the turn, and a square that was typed.
function drawn() {
  const fresh = view.fitIfNew();
  view.listen();
  if (!playing()) return;
  const { chosen } = view.viewport().dataset;
  const acting = inFocus() ?? (fresh ? document.querySelector("#pieces .piece") : null);
  const now = { chosen, acting: acting && `${acting.id} ${acting.dataset.square}` };
  if (acting && (fresh || now.acting !== shown.acting)) view.bringIntoView(middleOf(squareOf(acting)), { centred: true });
  if (fresh || chosen !== shown.chosen) {
    point(chosen ? view.squareNamed(chosen) : null);
    if (cursor) view.bringIntoView(middleOf(cursor));
    if (cursor && !fresh) clearThePanel();
    document.getElementById("at").value = inAddress("at");
  }
  shown = now;
}

document.addEventListener("htmx:after:swap", drawn);
drawn();
