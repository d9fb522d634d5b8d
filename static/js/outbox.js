// The intents that have no answer yet, oldest first.
//
// Any tab sends what another has left, and their keys make that harmless. So that it stays harmless,
// an intent never changes once a tab has tried it.

import { files, freshKey, records } from "./storage.js";

// Enough for any portrait. A large archive is not copied, and its page warns against leaving.
const LARGEST_FILE_KEPT = 20_000_000;
const stored = records("intent");

export const outbox = [];

export function store(intent) {
  if (intent.file?.size > LARGEST_FILE_KEPT) return;
  const { id, at, url, page, fields, multipart, fileField, typed, tried } = intent;
  intent.stored = stored.put({ id, at, url, page, fields, multipart, fileField, typed, tried });
}

// Returns those that this page did not know of.
export function adopt() {
  const found = stored.all().filter(({ id }) => !outbox.some((known) => known.id === id));
  for (const intent of found) intent.stored = true;
  outbox.push(...found);
  return found;
}

export function add(details) {
  adopt();
  const at = Math.max(Date.now(), ...outbox.map((earlier) => earlier.at + 1));
  const intent = { id: freshKey(), at, page: location.href, ...details };
  outbox.push(intent);
  store(intent);
  if (intent.file && intent.stored) files.put(intent.id, intent.file).then((id) => (intent.fileAtRisk = !id));
  return intent;
}

export function remove(intent) {
  outbox.splice(outbox.indexOf(intent), 1);
  stored.remove(intent.id);
  if (intent.fileField) files.remove(intent.id);
}

export const answeredInAnotherTab = (intent) => intent.stored && !stored.get(intent.id);

export const mayChange = (intent) => !intent.tried && !answeredInAnotherTab(intent) && !stored.get(intent.id)?.tried;

export function markTried(intent) {
  if (intent.tried || answeredInAnotherTab(intent)) return;
  // The tab that it was typed in may have added to it.
  Object.assign(intent, stored.get(intent.id), { tried: true });
  store(intent);
}

// Only when the browser has no room for it would leaving lose anything.
addEventListener("beforeunload", (event) => {
  if (outbox.some((intent) => !intent.stored || intent.fileAtRisk)) event.preventDefault();
});
