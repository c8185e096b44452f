/** Modal dialogs and passing messages. The browser traps focus and gives it back. */

import { announce } from "./announce.js";
import { button, find, h } from "./dom.js";
import { gettext, isolate } from "./i18n.js";
import { showModal } from "./modal.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

/**
 * Opens a dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child} content
 * @param {{wide?: boolean}} [options]
 */
export function dialog(title, content, { wide = false } = {}) {
  const look = { kind: "quiet", icon: "close", iconOnly: true };
  const close = button(gettext("Close"), () => element.close(), look);
  const heading = h("div", { class: "row" }, h("h2", { class: "grow" }, isolate(title)), close);
  const element = h(
    "dialog",
    { class: `dialog card ${wide ? "wide" : ""}`, "aria-label": title },
    h("div", { class: "stack" }, heading, content),
  );
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  showModal(element);
  return element;
}

/** Ask before opening a dialog that had to load: whoever waits for one presses again. */
export function hasDialog() {
  return document.querySelector("dialog[open]") !== null;
}

/** For when the game needs the screen. */
export function closeDialogs({ all = false } = {}) {
  for (const open of document.querySelectorAll("dialog")) {
    if (all || !open.hasAttribute("data-stays")) open.close();
  }
}

/**
 * @typedef {{title: string, text?: string, action?: string, danger?: boolean, stays?: boolean}} Question
 *   One that `stays` is not closed when the game needs the screen.
 * @param {Question} question
 * @param {Child} [field]
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, action = gettext("OK"), danger, stays = false }, field) {
  const cancel = button(gettext("Cancel"), () => element.close());
  const accept = h("button", { class: `button ${danger ? "danger" : "primary"}` }, action);
  if (!field) (danger ? cancel : accept).toggleAttribute("autofocus");
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    element.close("yes");
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    text && h("p", null, text),
    field,
    h("div", { class: "row" }, accept, cancel),
  );
  const element = dialog(title, form);
  element.toggleAttribute("data-stays", stays);
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

/**
 * @param {Question & {label: string, value?: string | number, input?: Record<string, unknown>}} question
 *   `input` holds attributes for the field, such as `{maxlength: 20}`.
 * @returns {Promise<string | null>} Null if cancelled.
 */
export async function prompt({ label, value, input, ...question }) {
  const field = h("input", { value, required: true, autofocus: true, dir: "auto", ...input });
  const answer = confirm(question, h("label", { class: "field" }, label, field));
  field.select();
  return (await answer) ? field.value : null;
}

/**
 * @param {string} text
 * @param {"" | "good" | "warning" | "bad"} [kind]
 */
export function toast(text, kind = "") {
  const notice = h("p", { class: `notice pop ${kind}` }, isolate(text));
  // A modal dialog covers the page and hides it from screen readers, so the message goes inside.
  const modal = [...document.querySelectorAll("dialog[open] > .stack")].at(-1);
  if (modal) {
    notice.setAttribute("role", "alert");
    modal.firstElementChild?.after(notice);
  } else {
    const shelf = find("#toasts");
    shelf.append(notice);
    if (shelf.childElementCount > MOST_TOASTS) shelf.firstElementChild?.remove();
    announce(text, { urgent: kind === "bad" });
  }
  setTimeout(() => notice.remove(), TOAST_MS);
}
