// Nothing that was clicked or typed is lost, and a failure is said.
//
// A click waits in the outbox until the server has answered it. Each has its own key, so sending
// one twice is harmless. A text field is unsaved while its value differs from its default value,
// which is what the server last confirmed.

import { sayInDialog } from "./dialog.js";
import { refreshPage, showThatPageIsGone } from "./refresh.js";

const REFUSED = 422;
const outbox = new Map(JSON.parse(sessionStorage.getItem("outbox") ?? "[]"));
const trouble = document.getElementById("trouble");
const csrf = { "X-CSRFToken": document.body.dataset.csrf };

// Not randomUUID(), which a browser withholds over plain HTTP.
const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const isUnsaved = (field) => field.value !== field.defaultValue;
const unsavedFields = () => [...document.querySelectorAll("[data-saves]")].filter(isUnsaved);
const textIntent = (field) =>
  new URLSearchParams({ do: field.dataset.saves, text: field.value, previous: field.defaultValue });

function showProgress() {
  sessionStorage.setItem("outbox", JSON.stringify([...outbox]));
  const waiting = outbox.size > 0 || unsavedFields().length > 0;
  document.body.toggleAttribute("data-unsaved", waiting);
  const line = document.getElementById("saving");
  if (line) line.textContent = waiting ? "Not saved yet…" : "All changes saved";
}

function sayTrouble(status, words = "") {
  const reasons = {
    403: "You have signed in or out since this page was opened. Reload it.",
    404: "It has been deleted, or you are signed out.",
    413: words || "It is too large.",
    429: words || "Too many tries: wait a minute.",
  };
  const reason = status ? (reasons[status] ?? "The server had a problem.") : "The server cannot be reached.";
  trouble.querySelector("p").textContent = `That did not go through, and is not saved. ${reason}`;
  trouble.querySelector("button").hidden = !outbox.size && !unsavedFields().length;
  trouble.hidden = false;
  sayInDialog(trouble.querySelector("p").textContent);
}

const post = ({ url, body }, keepalive = false) =>
  fetch(url, { method: "POST", headers: csrf, body: new URLSearchParams(body), keepalive });

async function sendOutbox() {
  for (const [key, intent] of [...outbox]) {
    const status = await post(intent).then((response) => response.status, () => 0);
    if (!status || status >= 500) return sayTrouble(status);
    outbox.delete(key);
    showProgress();
    if (status >= 400 && status !== REFUSED) return sayTrouble(status);
  }
  trouble.hidden = true;
  for (const field of unsavedFields()) htmx.trigger(field, "change");
  refreshPage();
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { request, sourceElement } = ctx;
  if (request.method !== "POST") return;
  Object.assign(request.headers, csrf);
  if (sourceElement.hasAttribute("data-every-click")) {
    ctx.key = freshKey();
    request.body.set("key", ctx.key);
    outbox.set(ctx.key, { url: request.action, body: [...request.body] });
    showProgress();
  } else if (!request.body.has("key")) {
    request.body.set("key", document.getElementById("page").dataset.key);
  }
  if (sourceElement.hasAttribute("data-clears")) {
    // With the amount gone, the second half of a double click would add 1 more.
    sourceElement.sentAnAmount = request.body.get("amount") !== "";
    sourceElement.reset();
  }
});

// A text is read when its turn in the queue comes, so that `previous` is up to date.
document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  const field = ctx.sourceElement;
  if (!field.dataset.saves) return;
  if (!isUnsaved(field)) return event.preventDefault();
  ctx.request.body = textIntent(field);
  field.sent = field.value;
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { status } = ctx.response;
  if (status < 500) outbox.delete(ctx.key);
  if (status >= 400 && status !== REFUSED) {
    event.preventDefault();
    // A proxy may refuse too, with a whole page.
    const plain = ctx.response.headers.get("Content-Type")?.startsWith("text/plain");
    if (ctx.sourceElement.id !== "refresher") sayTrouble(status, plain ? ctx.text : "");
    // What was on show has been deleted, or closed to this viewer, and the page should say so.
    else if (status === 404) showThatPageIsGone();
    return;
  }
  const field = ctx.sourceElement;
  if (ctx.key || field.dataset.saves) sessionStorage.setItem("savedAt", Date.now());
  if (field.dataset.saves && status === 200) {
    const { value, selectionStart, selectionEnd } = field;
    field.defaultValue = field.sent;
    field.justSaved = true;
    if (field.value !== value) Object.assign(field, { value, selectionStart, selectionEnd });
  }
  if (trouble.hidden || ctx.request.method !== "POST") return;
  // Sending the outbox ends in a redraw, which would take away an import's preview.
  if (outbox.size || unsavedFields().length) sendOutbox();
  else trouble.hidden = true;
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx && ctx.sourceElement.id !== "refresher") sayTrouble(0);
});
document.addEventListener("htmx:finally:request", showProgress);
document.addEventListener("input", showProgress);

// A redraw never replaces what is being typed.
htmx.registerExtension("keep-typing", {
  htmx_before_morph_node(_, { oldNode: field, newNode: drawn }) {
    if (!field.matches("input:not([type=hidden], [type=radio], [type=checkbox], [type=file]), textarea")) return;
    const { justSaved } = field;
    field.justSaved = false;
    if (!isUnsaved(field)) return;
    if (justSaved && drawn.defaultValue !== field.sent && drawn.defaultValue.endsWith(field.sent)) {
      // The server put another tab's version before this one, and more has been typed since.
      field.value = drawn.defaultValue.slice(0, -field.sent.length) + field.value;
      field.defaultValue = drawn.defaultValue;
    } else if (field.dataset.saves || field === document.activeElement) {
      drawn.defaultValue = field.defaultValue;
      // htmx empties a field that gains a value attribute, even an empty one.
      if (!field.hasAttribute("value")) drawn.removeAttribute("value");
    }
  },
});

// Leaving sends what is waiting, and the next page of this tab checks that it arrived.
addEventListener("pagehide", () => {
  for (const field of unsavedFields()) {
    const key = freshKey();
    outbox.set(key, { url: field.getAttribute("hx-post"), body: [...textIntent(field), ["key", key]] });
  }
  showProgress();
  for (const intent of outbox.values()) post(intent, true).catch(() => {});
});
addEventListener("online", sendOutbox);
trouble.querySelector("button").addEventListener("click", sendOutbox);
showProgress();
if (outbox.size) sendOutbox();
// The last page's save may have landed after the server had drawn this one.
else if (sessionStorage.getItem("savedAt") > performance.timeOrigin) refreshPage();
