// Every POST is an intent, which is waiting, saved or refused. A lost answer leaves it waiting.
//
// An intent goes into the outbox, and from there into htmx's one queue, which it holds until it is
// answered. So intents arrive in order, and no older drawing of the page can follow a newer one.

import { closeDialogOf, isInDialog } from "./dialog.js";
import { add, adopt, outbox, remove } from "./outbox.js";
import { refreshPage, refreshSoon, showThatPageIsGone } from "./refresh.js";
import { exchange, hurry, send, sendOnLeaving, UNREACHABLE } from "./sending.js";
import { clearTrouble, reasonOf, sayTrouble } from "./status.js";
import { freshKey } from "./storage.js";
import { anyTextIsRefused, bringUpToDate, noteTyping, putBack, textIsRefused, textIsSaved } from "./texts.js";

const REFUSED = 422;
const SECONDS_UNTIL_LATE = 3;
// htmx loses its place in the queue if a request's element leaves the page. This one never does.
const sender = document.getElementById("sender");
const refresher = document.getElementById("refresher");
let pageIsBehind = false;
let lastAsked = null;

function showProgress() {
  document.body.toggleAttribute("data-unsaved", outbox.length > 0);
  const line = document.getElementById("saving");
  if (line) line.textContent = outbox.length ? "Waiting to save…" : anyTextIsRefused() ? "Not saved" : "All changes saved";
}

function queueOutbox() {
  for (const intent of outbox.filter((each) => !each.queued)) {
    intent.queued = true;
    htmx.ajax("POST", intent.url, { source: sender, intent, origin: intent.origin });
  }
  showProgress();
}

const withoutKey = ({ url, fields }) => JSON.stringify([url, fields?.filter(([name]) => name !== "key")]);

function noteClick(origin, { action: url, body, form }) {
  const [fileField, file] = [...body].find(([, value]) => value instanceof File && value.name) ?? [];
  const everyClick = origin.hasAttribute("data-every-click");
  // A file is no part of the server's digest, so another one needs another key.
  if (everyClick || file) body.set("key", freshKey());
  if (!body.has("key")) body.set("key", document.getElementById("page").dataset.key);
  const fields = [...body].filter(([, value]) => typeof value === "string");
  const intent = { url, fields, fileField, file, origin, multipart: form?.enctype === "multipart/form-data" };
  const repeats = (earlier) =>
    (earlier.origin === origin && isInDialog(origin)) || (withoutKey(earlier) === withoutKey(intent) && earlier.file === file);
  if (everyClick || !outbox.some(repeats)) add(intent);
  if (origin.hasAttribute("data-clears")) {
    // With the amount gone, the second half of a double click would add 1 more.
    origin.sentAnAmount = body.get("amount") !== "";
    origin.reset();
  }
}

// Returns the answer, if there is one to draw.
async function settle(intent) {
  const { typed, origin } = intent;
  if (typed) bringUpToDate(intent);
  const needless = typed && !intent.tried && typed.text === typed.previous;
  const { answer, dropped, retried } = needless ? {} : await send(intent);
  const refusal = answer?.status >= 400 ? reasonOf(answer) : dropped;
  if (typed && refusal === undefined) textIsSaved(intent);
  else if (typed) textIsRefused(intent, refusal, { certain: !dropped });
  remove(intent);
  sessionStorage.setItem("savedAt", Date.now());

  if (!answer) {
    pageIsBehind = true;
    closeDialogOf(origin);
    if (dropped && !typed) sayTrouble(`A change may not have been saved. ${dropped}`);
    return null;
  }
  if (typed && refusal !== undefined) return null;
  const asksAgain = answer.headers.has("HX-Retarget");
  // The answers to those behind it would replace its notice before it was read.
  const overtaken = outbox.length > 0 && Date.now() - intent.at > SECONDS_UNTIL_LATE * 1000;
  if (refusal !== undefined && !asksAgain && (answer.status !== REFUSED || overtaken)) {
    sayTrouble(`${overtaken ? "An earlier change" : "That"} was not saved. ${refusal}`);
    return null;
  }
  if (!origin && intent.page !== location.href && !asksAgain) {
    answer.headers.delete("HX-Redirect");
    answer.headers.set("HX-Reswap", "none");
  }
  pageIsBehind ||= (retried || !origin) && answer.headers.get("HX-Reswap") === "none";
  return answer;
}

// Returns the answer to a GET, if there is one to draw.
async function read({ origin, request }) {
  const answer = await exchange(request.action, request);
  if (answer && (answer.status < 400 || answer.status === REFUSED)) return answer;
  if (origin !== refresher) sayTrouble(answer ? reasonOf(answer) : UNREACHABLE);
  // What was on show has been deleted, or closed to this viewer, and the page should say so.
  else if (answer?.status === 404) showThatPageIsGone();
  else refreshSoon();
  return null;
}

const fetchWith = (ctx, getAnswer) => async () => {
  const answer = await getAnswer();
  ctx.nothingToDraw = !answer;
  return new Response(answer?.text || null, answer ?? {});
};

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.intent) {
    ctx.request.timeout = 0;
    ctx.fetch = fetchWith(ctx, () => settle(ctx.intent));
    return;
  }
  const origin = (ctx.origin = ctx.sourceElement);
  if (origin !== refresher) {
    clearTrouble();
    hurry();
  }
  if (ctx.request.method === "POST") {
    event.preventDefault();
    if (!origin.dataset.saves) noteClick(origin, ctx.request);
  } else {
    // Of the dialogs asked for while the queue was held up, only the last is wanted.
    const opensDialog = origin.matches("button");
    if (opensDialog) lastAsked = ctx;
    ctx.fetch = fetchWith(ctx, () => (opensDialog && lastAsked !== ctx ? null : read(ctx)));
    if (origin !== refresher && !origin.hasAttribute("hx-sync")) ctx.sourceElement = sender;
  }
  queueOutbox();
});

document.addEventListener("htmx:after:request", (event) => {
  if (event.detail.ctx.nothingToDraw) event.preventDefault();
});

document.addEventListener("htmx:finally:request", () => {
  // A field that has left the page will not ask for its last typing to be sent.
  if (outbox.some((intent) => !intent.origin?.isConnected)) queueOutbox();
  showProgress();
  if (!pageIsBehind || outbox.length) return;
  pageIsBehind = false;
  refreshPage();
});

// The network's failures never get this far.
document.addEventListener("htmx:error", () => sayTrouble("This page ran into a fault, and may be behind. Reload it."));

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-saves]")) return;
  noteTyping(target);
  showProgress();
});
document.getElementById("refused-texts").addEventListener("click", showProgress);

// Only the oldest, because a closing page cannot keep several in order. The next page sends the rest.
addEventListener("pagehide", () => outbox.length && sendOnLeaving(outbox[0]));
// A phone may end a hidden page without telling it.
document.addEventListener("visibilitychange", () => (document.hidden ? queueOutbox() : hurry()));
addEventListener("online", () => {
  adopt();
  queueOutbox();
});

for (const intent of adopt()) if (intent.typed) putBack(intent);
// The last page's save may have landed after the server had drawn this one.
if (!outbox.length && sessionStorage.getItem("savedAt") > performance.timeOrigin) refreshPage();
queueOutbox();
