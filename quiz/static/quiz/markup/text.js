/** An author's text on a page. Every screen and every type of question shows it through here. */

import { fill, h } from "#rooms/ui/dom.js";
import { loadRenderer } from "./loading.js";
import { rough } from "./rough.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @typedef {{markup?: boolean}} Question */

/** @type {import("./loading.js").Renderer | undefined} */
let renderer;

/** Call this as soon as markup is known to be coming, so that it is drawn at once when it does. */
export async function prepareMarkup() {
  renderer = await loadRenderer();
  return renderer;
}

/**
 * Literal, or formatted if its question has `markup`. Until the renderer has come it is `plain`.
 * @param {Question} question
 * @param {string} text
 * @param {(element: HTMLElement) => void} [drawn] Runs each time the element has been filled.
 */
export function authored(question, text, drawn) {
  const element = h("span", { class: question.markup ? "authored markup" : "authored" });
  /** @param {Child} content */
  function draw(content) {
    fill(element, content);
    const indented = /^[ \t]+\S/m.test(element.textContent ?? "") && text.trim().includes("\n");
    const blocks = element.querySelector("pre, li");
    element.classList.toggle("aligned", Boolean(indented || blocks));
    element.classList.toggle("emphasised", Boolean(element.querySelector("strong, em")));
    drawn?.(element);
  }
  if (question.markup && renderer) draw(renderer.render(text));
  else {
    draw(plain(question, text));
    if (question.markup) prepareMarkup().then(({ render }) => draw(render(text)));
  }
  return element;
}

/**
 * The same as a string, for labels and announcements.
 * @param {Question} question
 * @param {string} text
 */
export function plain({ markup }, text) {
  if (!markup) return text;
  return renderer ? spoken(renderer.render(text)) : rough(text);
}

/**
 * Strings and `authored` elements as one string.
 * @param {Child} content
 * @returns {string}
 */
export function spoken(content) {
  if (Array.isArray(content)) return content.map(spoken).join("");
  if (!(content instanceof Node)) return content || content === 0 ? String(content) : "";
  if (content instanceof Text) return content.data;
  const inside = () => spoken([...content.childNodes]);
  if (!(content instanceof Element)) return inside().replace(/\n+$/, "");
  if (content.matches("p, pre")) return `${inside()}\n`;
  if (content.matches("sup")) return `^${inside()}`;
  return content.getAttribute("aria-label") ?? inside();
}

/**
 * A translated phrase with an answer in it, which may be formatted.
 * @param {string} phrase With its `%(answer)s` still unfilled.
 * @param {Child} answer
 */
export function around(phrase, answer) {
  const [before, after] = phrase.split("%(answer)s");
  return h("span", null, before, h("bdi", null, answer), after);
}
