// Writing a post. The draft is kept in the browser at each keystroke, and is the same in every tab.
//
// Each state of a draft has its own key, so the same words sent twice, or from two tabs, are one post.

import { pathOf } from "./choices.js";
import { outbox } from "./outbox.js";
import { freshKey, records } from "./storage.js";

const [drafts, intents] = [records("draft"), records("intent")];
const byId = (id) => document.getElementById(id);
const addressOf = (form) => pathOf(form.getAttribute("hx-post"));
const nameOf = (form) => `${form.dataset.seat} ${addressOf(form)}`;
const listeners = () => [...byId("listeners").querySelectorAll("input")];
const blank = () => ({ key: freshKey(), text: "", whisper: false, to: [], quotes: "", quoted: "" });

// Also here, in case the browser has no room for it.
let draft = null;

function showWhatIsLeft() {
  const left = byId("left-draft");
  const text = left && drafts.get(left.dataset.draft)?.text;
  if (!text) return;
  left.hidden = false;
  left.querySelector("textarea").value = text;
}

function show() {
  const form = byId("composer");
  if (!form) return showWhatIsLeft();
  draft ??= drafts.get(nameOf(form)) ?? blank();
  const { key, text, quotes, whisper, voice } = form.elements;
  if (text.value !== draft.text) text.value = draft.text;
  if ([...voice.options].some((each) => each.value === draft.voice)) voice.value = draft.voice;
  [key.value, quotes.value, whisper.checked] = [draft.key, draft.quotes, draft.whisper];
  for (const box of listeners()) box.checked = draft.whisper && draft.to.includes(box.value);
  byId("quoting").hidden = !draft.quotes;
  byId("quoting").querySelector("span").textContent = draft.quoted;
  // What was sent can no longer be changed, or a lost answer would lead to a second post.
  text.readOnly = [...outbox, ...intents.all()].some((intent) => pathOf(intent.url) === addressOf(form));
  for (const part of form.querySelectorAll(":scope > :is(div, fieldset)")) part.inert = text.readOnly;
  byId("waiting-pictures").inert = text.readOnly;
}

function keep(changes = {}) {
  const form = byId("composer");
  const { text, whisper, voice } = form.elements;
  if (text.readOnly) return;
  const to = listeners().flatMap((box) => (box.checked ? [box.value] : []));
  const now = { text: text.value, whisper: whisper.checked, voice: voice.value, to };
  draft = { ...draft, ...now, ...changes, id: nameOf(form), url: addressOf(form), key: freshKey() };
  drafts.put(draft);
  show();
}

function insert(words, selected = "") {
  const text = byId("post-text");
  if (text.readOnly) return;
  const gap = /\S$/.test(text.value.slice(0, text.selectionStart)) ? " " : "";
  const start = text.selectionStart + gap.length + (selected ? words.indexOf(selected) : words.length);
  text.setRangeText(gap + words);
  keep();
  text.focus();
  text.setSelectionRange(start, start + selected.length);
}

function quote({ quotes, words, whisper }) {
  // An answer to a whisper goes to the same people, unless its own have been chosen.
  const hushed = whisper === undefined || draft.whisper ? {} : { whisper: true, to: whisper.split(" ") };
  keep({ quotes, quoted: words, ...hushed });
  byId("post-text").focus();
}

document.addEventListener("input", ({ target }) => target.form === byId("composer") && target.form && keep());

document.addEventListener("click", ({ target }) => {
  const { dataset } = target.closest("[data-inserts], [data-quotes]") ?? {};
  if (dataset?.inserts) insert(dataset.inserts, dataset.selects);
  if (dataset?.quotes) quote(dataset);
  if (target.closest("#quoting button")) keep({ quotes: "", quoted: "" });
});

document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (target.id === "post-text" && key === "Enter" && (ctrlKey || metaKey)) target.form.requestSubmit();
});

// On any page, since any may be the one that sends what a closed tab has left.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (!ctx.intent?.fields || ctx.nothingToDraw || ctx.response.status !== 200) return;
  const { key } = Object.fromEntries(ctx.intent.fields);
  const posted = (each) => each?.key === key && each.url === pathOf(ctx.intent.url);
  for (const each of drafts.all().filter(posted)) drafts.remove(each.id);
  if (draft?.key === key && (posted(draft) || !draft.url)) draft = null;
});

document.addEventListener("htmx:after:swap", () => {
  show();
  const words = byId("composer")?.dataset.insert;
  if (!words) return;
  delete byId("composer").dataset.insert;
  insert(words);
});
document.addEventListener("htmx:config:request", show);
document.addEventListener("htmx:finally:request", show);

addEventListener("storage", ({ key }) => {
  const form = byId("composer");
  if (form && key === `draft ${nameOf(form)}`) draft = null;
  show();
});
show();
