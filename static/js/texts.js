// Texts that are saved as they are typed. A field's default value is what the server last confirmed.

import { add, mayChange, outbox, store } from "./outbox.js";
import { records } from "./storage.js";

const refused = records("refused");
const allFields = () => [...document.querySelectorAll("[data-saves]")];
const isEdited = (field) => field.value !== field.defaultValue;

export const anyTextIsRefused = () => allFields().some((field) => field.refusal?.isConnected);

export function noteTyping(field) {
  const last = outbox.findLast((intent) => intent.origin === field);
  if (last && mayChange(last)) {
    last.typed.text = field.value;
    return store(last);
  }
  const typed = {
    saves: field.dataset.saves,
    label: field.labels[0].textContent,
    text: field.value,
    previous: last?.typed.text ?? field.defaultValue,
  };
  add({ url: field.getAttribute("hx-post"), multipart: true, typed, origin: field });
}

// The answer to the text before it may have brought someone else's words.
export function bringUpToDate(intent) {
  const field = intent.origin;
  if (!field?.isConnected || !mayChange(intent)) return;
  Object.assign(intent.typed, { text: field.value, previous: field.defaultValue });
  store(intent);
}

// On a new page, which was drawn without it.
export function putBack(intent) {
  const { saves, text, previous } = intent.typed;
  const field = allFields().find((each) => each.dataset.saves === saves && each.getAttribute("hx-post") === intent.url);
  if (!field) return;
  if (!outbox.some((earlier) => earlier.origin === field)) field.defaultValue = previous;
  field.value = text;
  intent.origin = field;
}

export function textIsSaved({ origin: field, typed }) {
  if (!field) return;
  const { value, selectionStart, selectionEnd } = field;
  field.defaultValue = field.justSaved = typed.text;
  if (field.value !== value) Object.assign(field, { value, selectionStart, selectionEnd });
  forget(field.refusal);
}

// Its field may be gone, or its whole page, so the words stay on show until they are discarded.
export function textIsRefused({ id, at, origin: field, typed }, reason, { certain }) {
  const news = `“${typed.label}” ${certain ? "is not" : "may not be"} saved. ${reason}`;
  const record = { id, at, text: typed.text, news };
  forget(field?.refusal);
  refused.put(record);
  const panel = showRefused(record, field);
  if (field) field.refusal = panel;
}

function forget(panel) {
  if (panel) refused.remove(panel.dataset.id);
  panel?.remove();
}

function showRefused({ id, text, news }, field) {
  const panel = document.getElementById("refused-text").content.firstElementChild.cloneNode(true);
  const words = panel.querySelector("textarea");
  panel.dataset.id = id;
  panel.querySelector("p").textContent = news;
  words.value = text;
  words.id = panel.querySelector("[data-copies]").dataset.copies = `refused-${id}`;
  panel.querySelector("[data-discards]").addEventListener("click", () => {
    forget(panel);
    if (field?.value === text) field.value = field.defaultValue;
  });
  document.getElementById("refused-texts").append(panel);
  return panel;
}

for (const record of refused.all()) showRefused(record);

// A redraw never replaces what is being typed.
htmx.registerExtension("keep-typing", {
  htmx_before_morph_node(_, { oldNode: field, newNode: drawn }) {
    if (!field.matches("input:not([type=hidden], [type=radio], [type=checkbox], [type=file]), textarea")) return;
    const { justSaved } = field;
    field.justSaved = "";
    if (!isEdited(field)) return;
    if (justSaved && drawn.defaultValue !== justSaved && drawn.defaultValue.endsWith(justSaved)) {
      // The server put another tab's version before this one, and more has been typed since.
      field.value = drawn.defaultValue.slice(0, -justSaved.length) + field.value;
      field.defaultValue = drawn.defaultValue;
    } else if (field.dataset.saves || field === document.activeElement) {
      drawn.defaultValue = field.defaultValue;
      // htmx empties a field that gains a value attribute, even an empty one.
      if (!field.hasAttribute("value")) drawn.removeAttribute("value");
    }
  },
});
