// A spoiler is covered until it is tapped. `open` is an attribute that a redraw leaves alone.

function touching(one, next) {
  const between = new Range();
  between.setStartAfter(one);
  between.setEndBefore(next);
  return !between.toString().trim();
}

function unlabel() {
  for (const piece of document.querySelectorAll(".spoiler[open]")) {
    piece.removeAttribute("role");
    piece.removeAttribute("aria-label");
  }
}

// One spoiler is several pieces if it has bold or a link in it.
function uncover(event) {
  const piece = event.target.closest(".spoiler:not([open])");
  if (!piece) return;
  event.preventDefault();
  const all = [...piece.closest(".markdown").querySelectorAll(".spoiler")];
  let [first, last] = [all.indexOf(piece), all.indexOf(piece)];
  while (first > 0 && touching(all[first - 1], all[first])) first--;
  while (last < all.length - 1 && touching(all[last], all[last + 1])) last++;
  for (const each of all.slice(first, last + 1)) each.setAttribute("open", "");
  unlabel();
}

document.addEventListener("click", uncover);
document.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && uncover(event));
document.addEventListener("htmx:after:swap", unlabel);
