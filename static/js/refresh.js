// Drawing the page again, as the server now has it.

const SECONDS_BETWEEN_TRIES = 3;
let nextTry;

export function refreshPage() {
  clearTimeout(nextTry);
  if (!document.querySelector("[data-live]")) return null;
  // htmx.ajax() does not wait for a request that is queued behind others.
  return new Promise((done) => {
    const source = document.getElementById("refresher");
    source.addEventListener("htmx:finally:request", done, { once: true });
    htmx.ajax("GET", location.href, { source, target: "#page" });
  });
}

export function refreshSoon() {
  clearTimeout(nextTry);
  nextTry = setTimeout(() => document.hidden || refreshPage(), SECONDS_BETWEEN_TRIES * 1000);
}

// Whoever leaves a campaign is sent on by the server, and a reload would cancel that.
let sentOn = false;
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => (sentOn ||= Boolean(ctx.hx.redirect)));

export function showThatPageIsGone() {
  if (!sentOn) location.reload();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) refreshPage();
});
