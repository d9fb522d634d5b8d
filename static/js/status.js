// Saying that something is waiting, or has gone wrong.

import { sayInDialog } from "./dialog.js";

const trouble = document.getElementById("trouble");
const waiting = document.getElementById("held-up");

export function sayTrouble(words) {
  trouble.querySelector("p").textContent = words;
  trouble.hidden = false;
  sayInDialog(words);
}

export const clearTrouble = () => (trouble.hidden = true);
trouble.querySelector("button").addEventListener("click", clearTrouble);

export function sayWaiting(reason, { mayGiveUp = false } = {}) {
  const words = `Waiting to save. ${reason} There is no need to do it again.`;
  waiting.querySelector("p").textContent = words;
  document.getElementById("give-up").hidden = !mayGiveUp;
  waiting.hidden = false;
  sayInDialog(words, { waiting: true });
}

export function clearWaiting() {
  if (!waiting.hidden) sayInDialog("");
  waiting.hidden = true;
}

export function reasonOf({ status, headers, text }) {
  // A proxy may answer too, with a whole page.
  if (headers.get("Content-Type")?.startsWith("text/plain") && text && status !== 500) return text;
  if (status === 422) {
    return new DOMParser().parseFromString(text, "text/html").querySelector(".toast p")?.textContent ?? "";
  }
  const reasons = {
    403: "You have signed in or out since this page was opened. Reload it.",
    404: "It has been deleted, or you are signed out.",
    413: "It is too large.",
    429: "Too many tries: wait a minute.",
  };
  return reasons[status] ?? "The server had a problem.";
}
