// What a GM puts on every screen opens once in each browser, when no other dialog is in use.

const dialog = document.getElementById("dialog");

function showIt() {
  const { onScreen, campaign } = document.getElementById("page").dataset;
  const name = `shown ${document.body.dataset.user} ${campaign}`;
  if (!onScreen || dialog.open || document.hidden || localStorage.getItem(name) === onScreen) return;
  localStorage.setItem(name, onScreen);
  htmx.ajax("GET", onScreen, { source: document.getElementById("sender") });
}

document.addEventListener("htmx:finally:request", () => setTimeout(showIt));
dialog.addEventListener("close", showIt);
showIt();
