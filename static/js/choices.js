// A redraw never resets a tick box, radio or select that has been changed and not yet sent.
//
// A choice is kept by its form's address and its name, since a redraw may replace the control. Those of
// a form with `data-keeps-choices` are also there on coming back to its page.

const CONTROLS = "form :is(input[type=checkbox], input[type=radio], select)";
const unsent = new Map();

// The query may say which state was seen, and so change with a redraw.
export const pathOf = (url) => url?.split("?")[0];
const addressOf = (form) => pathOf(form.getAttribute("hx-post") ?? form.getAttribute("hx-get"));
const nameOf = (control) => (control.type === "checkbox" ? `${control.name} ${control.value}` : control.name);

document.addEventListener("change", ({ target: control }) => {
  if (!control.matches(CONTROLS)) return;
  const address = addressOf(control.form);
  if (!unsent.has(address)) unsent.set(address, new Map());
  unsent.get(address).set(nameOf(control), control.type === "checkbox" ? control.checked : control.value);
  if (control.form.hasAttribute("data-keeps-choices")) {
    sessionStorage.setItem(`choices ${address}`, JSON.stringify([...unsent.get(address)]));
  }
});

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  if (ctx.intent && ctx.response.status === 200 && !ctx.hx.retarget) {
    unsent.delete(pathOf(ctx.intent.url));
    sessionStorage.removeItem(`choices ${pathOf(ctx.intent.url)}`);
  }
  // A dialog that is asked anew starts from what the server says.
  const replaced = ctx.hx.retarget === "#dialog" && document.querySelector("#dialog form");
  if (replaced) unsent.delete(addressOf(replaced));
});

function putBack() {
  const addresses = [...document.forms].map(addressOf);
  for (const address of unsent.keys()) if (!addresses.includes(address)) unsent.delete(address);
  for (const address of addresses) {
    const kept = sessionStorage.getItem(`choices ${address}`);
    if (kept) unsent.set(address, new Map(JSON.parse(kept)));
  }
  for (const control of document.querySelectorAll(CONTROLS)) {
    const chosen = unsent.get(addressOf(control.form))?.get(nameOf(control));
    if (chosen === undefined) continue;
    if (control.type === "checkbox") control.checked = chosen;
    else if (control.type === "radio") control.checked ||= control.value === chosen;
    else if ([...control.options].some((option) => option.value === chosen)) control.value = chosen;
  }
}

document.addEventListener("htmx:after:swap", putBack);
putBack();
