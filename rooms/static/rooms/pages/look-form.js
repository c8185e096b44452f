/** Keeps the preview in step with the form. The server draws it, as it will the real screens. */

import { fill, find, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/palette.js";

/** A drag in the colour picker is a stream of changes. */
const SETTLE_MS = 250;

const form = /** @type {HTMLFormElement} */ (find("#look"));
const preview = find("#preview");
let waiting = 0;
let asking = new AbortController();

function paintSamples() {
  for (const sample of preview.querySelectorAll("div")) paint(sample);
}

async function redraw() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const body = new FormData(form);
  body.set("preview", "");
  const page = await fetch(location.href, { method: "POST", body, signal, redirect: "error" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (signal.aborted) return;
  if (page === null) {
    fill(preview, h("p", { class: "notice bad" }, gettext("The preview could not be loaded.")));
    return;
  }
  preview.replaceChildren(...new DOMParser().parseFromString(page, "text/html").body.children);
  paintSamples();
}

form.addEventListener("input", ({ target }) => {
  if (target === form.colour) form.coloured.checked = true;
  clearTimeout(waiting);
  waiting = setTimeout(redraw, SETTLE_MS);
});
paintSamples();
