// What every page does: notices, focus and times.

const SECONDS_TO_READ_A_NOTICE = 8;

function fadeNotices() {
  for (const toast of document.querySelectorAll("[data-fades]")) {
    toast.removeAttribute("data-fades");
    const timer = setInterval(() => {
      if (toast.matches(":hover, :focus-within")) return;
      clearInterval(timer);
      toast.remove();
    }, SECONDS_TO_READ_A_NOTICE * 1000);
  }
}

document.addEventListener("click", (event) => {
  event.target.closest("[data-dismiss]")?.closest(".toast").remove();
  if (event.target.closest("[data-prints]")) print();
  const copier = event.target.closest("[data-copies]");
  if (copier) {
    // Not navigator.clipboard, which a browser withholds over plain HTTP.
    document.getElementById(copier.dataset.copies).select();
    copier.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    copier.focus();
  }
});

// When the focused control is removed, the keyboard carries on from what held it.
let aroundFocus = [];
document.addEventListener("htmx:before:swap", () => {
  aroundFocus = [];
  for (let each = document.activeElement; each && each !== document.body; each = each.parentElement) {
    aroundFocus.push(each);
  }
});
document.addEventListener("htmx:after:swap", () => {
  const heir = aroundFocus.find((each) => each.isConnected);
  if (heir && document.activeElement === document.body) {
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
  fadeNotices();
  localizeTimes();
});

function localizeTimes() {
  for (const time of document.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    const dateStyle = moment.toDateString() === new Date().toDateString() ? undefined : "medium";
    time.textContent = moment.toLocaleString(undefined, { dateStyle, timeStyle: "short" });
  }
}
localizeTimes();

// What was tapped stays under the finger when lines come and go above it.
let tapped, tappedTop;
document.addEventListener("click", (event) => (tapped = event.target.closest("main button")), true);
document.addEventListener("htmx:before:swap", () => (tappedTop = tapped?.getBoundingClientRect().top));
document.addEventListener("htmx:after:swap", () => {
  if (tapped?.checkVisibility() && tappedTop > 0 && tappedTop < innerHeight) {
    scrollBy(0, tapped.getBoundingClientRect().top - tappedTop);
  }
});

// A search belongs in the address, so that Reload and the next redraw keep it.
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.origin?.hasAttribute("data-address")) {
    history.replaceState(null, "", ctx.request.action);
  }
});

addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  fadeNotices();
});
