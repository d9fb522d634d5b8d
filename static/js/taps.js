// The second half of a double tap does nothing, whatever has come under the finger meanwhile.

const SLOWEST_DOUBLE_TAP = 1000;
const TIME_TO_SEE_A_REDRAW = 500;
const TIME_TO_LOAD_A_PAGE = 10_000;

const countsEveryClick = (button) =>
  button.type === "submit" && button.form?.matches("[data-every-click]") && !button.form.sentAnAmount;
const posterOf = (button) =>
  [button, button?.type === "submit" ? button.form : null].find((each) => each?.matches("[hx-post]"));

let tap = null;
let resting = null;
let timer;

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const double = event.detail > 1 && button?.matches("form *, [hx-post], [hx-get]") && !countsEveryClick(button);
    if (double || (event.detail && button && button === resting)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      // A key press has no place on the screen.
      const origin = event.detail && posterOf(button);
      tap = origin && { button, origin, x: event.clientX, y: event.clientY, at: Date.now(), drawn: 0 };
    }
  },
  true,
);

function wake() {
  clearTimeout(timer);
  resting?.removeAttribute("aria-disabled");
  resting = null;
}

// A browser does not count a slow second tap, nor one on another element, as a double click.
document.addEventListener("htmx:before:swap", wake);
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!tap) return;
  if (ctx.origin === tap.origin) tap.drawn = Date.now();
  const left = Math.max(tap.at + SLOWEST_DOUBLE_TAP, tap.drawn + TIME_TO_SEE_A_REDRAW) - Date.now();
  const under = left > 0 && document.elementFromPoint(tap.x, tap.y)?.closest("button:not([aria-disabled])");
  if (!under || !posterOf(under) || (under === tap.button && countsEveryClick(under))) return;
  resting = under;
  resting.setAttribute("aria-disabled", "true");
  timer = setTimeout(wake, left);
});

// The account's forms are sent by the browser itself, which would drop the answer to the first tap.
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[method=post]")) return;
  if (Date.now() - sentAt.get(form) < TIME_TO_LOAD_A_PAGE) event.preventDefault();
  else sentAt.set(form, Date.now());
});
