// Sending one intent, with the same key and body, until it is answered.

import { answeredInAnotherTab, markTried } from "./outbox.js";
import { clearWaiting, reasonOf, sayWaiting } from "./status.js";
import { files } from "./storage.js";

const SECONDS_UNTIL_SLOW = 3;
const SECONDS_TO_ANSWER = 20;
const SLOWEST_BYTES_A_SECOND = 1000;
const FIRST_PAUSE_SECONDS = 0.25;
const LONGEST_PAUSE_SECONDS = 15;
const DAY = 24 * 60 * 60 * 1000;

export const UNREACHABLE = "The server cannot be reached.";

// Null if no whole answer came.
export async function exchange(url, request) {
  try {
    const response = await fetch(url, request);
    return { status: response.status, headers: new Headers(response.headers), text: await response.text() };
  } catch {
    return null;
  }
}

// A closing tab may send only 64 KiB. The longest text fits if it is not percent-encoded, and if
// what it replaces leaves out the beginning and the end that the two share.
function textFields({ id, typed }) {
  const [text, previous] = [[...typed.text], [...typed.previous]];
  const most = Math.min(text.length, previous.length);
  let [start, end] = [0, 0];
  while (start < most && text[start] === previous[start]) start++;
  while (start + end < most && text.at(-1 - end) === previous.at(-1 - end)) end++;
  const replaced = previous.slice(start, previous.length - end).join("");
  return Object.entries({ key: id, do: typed.saves, text: typed.text, previous: replaced, shared: `${start} ${end}` });
}

function post(intent, options) {
  const body = intent.multipart ? new FormData() : new URLSearchParams();
  for (const [name, value] of intent.typed ? textFields(intent) : intent.fields) body.append(name, value);
  if (intent.file) body.append(intent.fileField, intent.file);
  const headers = {
    "X-CSRFToken": document.body.dataset.csrf,
    "HX-Request": "true",
    "HX-Current-URL": intent.origin ? location.href : intent.page,
  };
  return exchange(intent.url, { method: "POST", mode: "same-origin", headers, body, ...options });
}

export function sendOnLeaving(intent) {
  if (intent.fileField || answeredInAnotherTab(intent)) return;
  markTried(intent);
  post(intent, { keepalive: true });
}

// A browser will not read a file that has changed since it was chosen, and fetch() does not say so.
const readable = (file) => file?.slice(0, 1).arrayBuffer().then(Boolean, () => false);

async function whyNotToSend(intent) {
  if (Date.now() - intent.at > document.body.dataset.retryDays * DAY) return "It waited too long to be sent.";
  if (!intent.fileField) return "";
  intent.file ??= await files.get(intent.id);
  return (await readable(intent.file)) ? "" : "The file has changed or gone since you chose it. Choose it again.";
}

let attempt = null;
let endPause = null;
let givenUp = false;

export const hurry = () => endPause?.();

function startAgain() {
  attempt?.abort();
  hurry();
}

addEventListener("online", startAgain);
document.getElementById("try-now").addEventListener("click", startAgain);
document.getElementById("give-up").addEventListener("click", () => {
  givenUp = true;
  startAgain();
});

async function tryOnce(intent, failures) {
  const bytes = (intent.file?.size ?? 0) + new Blob([JSON.stringify(intent.typed ?? intent.fields)]).size;
  const seconds = SECONDS_TO_ANSWER * Math.min(failures + 1, 6) + bytes / SLOWEST_BYTES_A_SECOND;
  const sayItIsSlow = () => failures || sayWaiting("It is on its way.", { mayGiveUp: Boolean(intent.file) });
  attempt = new AbortController();
  const timers = [
    setTimeout(sayItIsSlow, SECONDS_UNTIL_SLOW * 1000),
    // A longer delay overflows, and is taken for none.
    setTimeout(() => attempt.abort(), Math.min(seconds * 1000, DAY)),
  ];
  const answer = await post(intent, { signal: attempt.signal });
  timers.forEach(clearTimeout);
  return answer;
}

async function keepTrying(intent) {
  const triedBefore = intent.tried;
  markTried(intent);
  givenUp = false;
  for (let failures = 0; ; failures++) {
    if (answeredInAnotherTab(intent)) return {};
    if (givenUp) return { dropped: "You stopped waiting for it." };
    const dropped = await whyNotToSend(intent);
    if (dropped) return { dropped };
    const answer = await tryOnce(intent, failures);
    // A rate limit says nothing of what became of an earlier try.
    const putOff = answer?.status === 408 || (answer?.status === 429 && (triedBefore || failures));
    if (answer && answer.status < 500 && !putOff) return { answer, retried: triedBefore || failures > 0 };
    if (givenUp) continue;
    // What always breaks the server would otherwise hold up all that follows it.
    sayWaiting(answer ? reasonOf(answer) : UNREACHABLE, { mayGiveUp: Boolean(answer || intent.file) });
    await new Promise((done) => {
      endPause = done;
      setTimeout(done, Math.min(FIRST_PAUSE_SECONDS * 2 ** failures, LONGEST_PAUSE_SECONDS) * 1000);
    });
  }
}

// Gives the `answer`, or why it was `dropped`, or neither if another tab has had the answer.
export const send = (intent) => keepTrying(intent).finally(clearWaiting);
