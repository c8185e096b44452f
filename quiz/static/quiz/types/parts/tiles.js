/** Options as coloured tiles: to look at, to tap, or to tap several and then send. */

import { announce } from "#rooms/ui/announce.js";
import { button, h, icon, shape } from "#rooms/ui/dom.js";
import { direction, gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { authored, plain, spoken } from "../../markup/text.js";
import { picture } from "./picture.js";

/** @import { Draft, Shown, Submit } from "../type.js" */

/** Beyond this many characters an option needs a phone's whole width. */
const SHORT_TEXT = 24;
/** Formulas and code cannot wrap as words do. */
const SHORT_MARKUP = 14;
/** Half a phone's width would break such a word in two. */
const LONG_WORD = /[a-zà-ÿ]{12}/i;
/** The shapes of the tiles, as in css/tokens.css. */
const SHAPES = "★●⚡▲■◆";

/** @type {(question: Shown, position: number) => NonNullable<Shown["options"]>[number]} */
function optionAt({ options, true_at }, position) {
  const option = options?.[position] ?? {};
  if (true_at === undefined) return option;
  return { ...option, text: position === true_at ? gettext("True") : gettext("False") };
}

/** @type {(question: Shown, position: number) => HTMLElement | string} */
export function label(question, position) {
  const { text, image } = optionAt(question, position);
  if (text) return authored(question, text);
  return image?.alt || gettext("Picture %(shape)s", { shape: SHAPES[position] });
}

/** Between answers that are each right. A slash would read as a fraction. */
export const OR = ` ${gettext("or")} `;

/** @type {(question: Shown, positions: number[], joint: string) => HTMLElement} */
export function labels(question, positions, joint) {
  const texts = positions.flatMap((position) => [joint, h("bdi", null, label(question, position))]);
  return h("span", { dir: direction }, texts.slice(1));
}

/**
 * An option's picture and words. The words are there for screen readers even when it has none.
 * @param {Shown} question
 * @param {number} position
 */
export function face(question, position) {
  const { text, image } = optionAt(question, position);
  const framed = picture(question, image);
  const named = text || !framed || !image?.alt;
  const kind = text || !framed ? "words" : "visually-hidden";
  return [framed, named && h("bdi", { class: kind }, label(question, position))];
}

/**
 * @param {Shown} question
 * @param {(position: number, event: Event) => void} [tap] Without it, the tiles are not buttons.
 */
export function tiles(question, tap) {
  const options = question.options ?? [];
  const short = question.markup ? SHORT_MARKUP : SHORT_TEXT;
  const texts = options.map(({ text = "" }) => plain(question, text));
  const kinds = [
    options.some(({ image }) => image) && question.url && "pictured",
    texts.some((text) => text.length > short || LONG_WORD.test(text)) && "lengthy",
  ];
  const items = options.map(({ image }, position) => {
    const kind = image ? "option with-picture" : "option";
    const look = { class: kind, "data-option": position, vars: { "--nth": position } };
    const content = [shape(position), ...face(question, position)];
    if (!tap) return h("div", look, content);
    const onclick = (/** @type {Event} */ event) => tap(position, event);
    const acts = { type: "button", "aria-keyshortcuts": position + 1, onclick };
    return h("button", { ...look, ...acts }, content);
  });
  const kind = ["options", ...kinds.filter(Boolean)].join(" ");
  return h("div", { class: kind, "data-count": options.length }, items);
}

/**
 * Tiles that toggle, and a button that sends those picked.
 * @param {Shown} question
 * @param {Submit<number[]>} submit Gets positions in the order of picking.
 * @param {{picked?: number[], ordered?: boolean, action?: string, draft?: Draft}} [rules]
 *   `ordered` numbers the picks, and wants all of the options.
 */
export function pickSeveral(question, submit, { picked = [], ordered, action, draft } = {}) {
  picked = draft?.saved ?? picked;
  const grid = tiles(question, toggle);
  const marks = [...grid.children].map((tile) => tile.appendChild(h("span", { class: "mark" })));
  const send = button(action ?? gettext("Lock it in"), (event) => submit(picked, event), {
    kind: "primary big",
  });

  /** @param {number} position */
  function toggle(position) {
    const adding = !picked.includes(position);
    picked = adding ? [...picked, position] : picked.filter((other) => other !== position);
    play("tap");
    draw();
    if (ordered) announce(spoken(labels(question, picked, ", ")) || gettext("Nothing picked"));
  }

  function draw() {
    for (const [position, mark] of marks.entries()) {
      const place = picked.indexOf(position) + 1;
      mark.parentElement?.setAttribute("aria-pressed", String(place > 0));
      mark.replaceChildren(place ? (ordered ? String(place) : icon("check")) : "");
    }
    send.disabled = picked.length < (ordered ? marks.length : 1);
    draft?.keep(picked, asAnswer());
  }

  /** With one option left there is only one place for it. Any other gap would be a guess. */
  function asAnswer() {
    if (!ordered) return picked.length ? picked : undefined;
    const rest = [...marks.keys()].filter((position) => !picked.includes(position));
    return rest.length <= 1 ? [...picked, ...rest] : undefined;
  }

  draw();
  return h("div", { class: "picking" }, grid, send);
}
