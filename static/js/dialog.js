// The one dialog of a page: the server fills it, and it closes when its form has been accepted.

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:after:swap", () => {
  const form = dialog.querySelector("form:not([data-shown])");
  if (!form) return;
  form.dataset.shown = "";
  document.querySelector(":popover-open")?.hidePopover();
  if (!dialog.open) dialog.showModal();
  // A phone's keyboard comes up only if something must be typed.
  const wanted = [...form.elements].find((field) => field.required && !field.value);
  (wanted ?? form.querySelector(".dialog-foot button") ?? form).focus({ preventScroll: true });
});

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  if (!ctx.intent || !isInDialog(ctx.origin) || ctx.hx.retarget) return;
  if (ctx.response.status === 200) return dialog.close();
  // The page's notices are behind the dialog, so the reason is said in it.
  const at = tasks.findIndex((task) => task.fragment.querySelector(".toast"));
  const [notice] = at < 0 ? [] : tasks.splice(at, 1);
  sayInDialog(notice?.fragment.querySelector("p").textContent ?? "");
});

export const isInDialog = (element) => dialog.open && dialog.contains(element ?? null);

export function closeDialogOf(element) {
  if (isInDialog(element)) dialog.close();
}

export function sayInDialog(text, { waiting = false } = {}) {
  if (!dialog.open) return;
  const line = document.getElementById("dialog-refusal");
  line.textContent = text;
  line.className = waiting ? "flag warning" : "flag illegal";
  // What was sent can no longer be changed.
  for (const part of dialog.querySelectorAll("form > :not(.dialog-head, .dialog-foot)")) part.inert = waiting;
}

// Safari has no `closedby`. A tap on the backdrop lands on the dialog itself, as does the end of a
// drag that began in a field, which must not close it.
const outside = ({ clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
};
let beganOutside = false;
dialog.addEventListener("pointerdown", (event) => (beganOutside = event.target === dialog && outside(event)));
dialog.addEventListener("click", (event) => {
  if (event.target.closest("[data-close]") || (beganOutside && event.target === dialog)) dialog.close();
});

// What unfolds at the end of a long form would otherwise be behind the button.
dialog.addEventListener("click", (event) => {
  const folded = event.target.closest("summary")?.parentElement;
  if (folded) requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" }));
});
