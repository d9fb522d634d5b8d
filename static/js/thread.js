// Reading a thread: where it opens, what has been read, and holding still as posts arrive.

const POSTS_KEPT = 25;
const SECONDS_TO_READ = 0.7;

function follow(thread) {
  const byId = (id) => document.getElementById(id);
  const posts = () => [...document.querySelectorAll("[data-post]")];
  const topOf = (element) => element.getBoundingClientRect().top;
  const inSight = (element) => element.getBoundingClientRect().bottom > 0 && topOf(element) < innerHeight;
  const below = (post) => post && topOf(post) > innerHeight - 40;

  // The address says which posts are on show, so that a redraw adds to them and takes none away.
  function pin() {
    const [all, address] = [posts(), new URL(location)];
    const passed = byId("newer").hidden ? Math.min(all.length - POSTS_KEPT, all.findIndex(inSight) - 3) : 0;
    address.searchParams.set("from", all[Math.max(passed, 0)]?.dataset.post ?? "end");
    if (thread.dataset.new) address.searchParams.set("new", thread.dataset.new);
    address.hash = "";
    history.replaceState(null, "", address);
  }

  let marked, timer;
  function markRead(leaving) {
    const post = posts().findLast((each) => !below(each))?.dataset.post;
    if (document.hidden || !post || !thread.dataset.marks || post === marked) return;
    marked = post;
    const request = { method: "POST", keepalive: Boolean(leaving), headers: { "X-CSRFToken": document.body.dataset.csrf } };
    fetch(thread.dataset.marks.replace("/_/", `/${post}/`), request).catch(() => (marked = null));
  }

  function looked() {
    if (!below(posts().at(-1))) byId("more-below").hidden = true;
    clearTimeout(timer);
    timer = setTimeout(markRead, SECONDS_TO_READ * 1000);
  }

  let held, heldAt, last;
  document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
    const writing = byId("composing");
    const typing = writing?.contains(document.activeElement) && inSight(writing);
    // After one's own tap, page.js holds the button that was tapped.
    held = ctx.intent ? null : typing ? writing : posts().find(inSight);
    heldAt = held && topOf(held);
    last = posts().at(-1);
  });
  document.addEventListener("htmx:after:swap", () => {
    if (held?.isConnected) scrollBy(0, topOf(held) - heldAt);
    if (posts().at(-1) !== last && below(posts().at(-1))) byId("more-below").hidden = false;
    pin();
    looked();
  });

  byId("more-below").addEventListener("click", () => posts().at(-1).scrollIntoView({ block: "center" }));
  addEventListener("scroll", looked, { passive: true });
  addEventListener("pagehide", markRead);
  document.addEventListener("visibilitychange", looked);

  const wanted = new URLSearchParams(location.search).get("from");
  const opening = wanted && wanted !== "end" ? byId(location.hash.slice(1)) : (byId("unread") ?? posts().at(-1));
  if (opening && topOf(opening) > innerHeight / 2) opening.scrollIntoView();
  pin();
  looked();
}

const thread = document.getElementById("thread");
if (thread) follow(thread);
