/** Where the author is looking: which pane a phone shows, and what has the focus. */

import { signal } from "@preact/signals";

export const pane = signal(/** @type {"form" | "outline"} */ ("form"));
/** The page focuses the first of these selectors that matches, once it has been drawn. */
export const wantedFocus = signal(/** @type {string[]} */ ([]));

/** @param {string} [selector] By default, the first text box. */
export function focusForm(selector = "textarea") {
  pane.value = "form";
  wantedFocus.value = [`#part :is(${selector})`, "#part textarea"];
}

export function focusOutline() {
  pane.value = "outline";
  wantedFocus.value = ['#outline [tabindex="0"]'];
}
