/** Open text as a wall of cards. A card keeps its place for as long as it is on the wall. */

import { h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { tintOf } from "../../../types/parts/said.js";
import { measured } from "./measured.js";
import { paged } from "./paged.js";

/** @import { Bar } from "../../../types/type.js" */

/** As `on_screen` in the rules. */
const CARDS = 12;
const SHRINK_BY = 0.9;
const SMALLEST = 0.3;

/**
 * @param {number} turn
 * @returns {import("./results.js").View}
 */
export function wall(turn) {
  const list = h("ul", { class: "card-list plain", "aria-label": gettext("What people said") });
  /** @type {Map<number, HTMLElement>} */
  const cards = new Map();

  /** @param {Bar[]} bars */
  function draw(bars) {
    const leaving = [...cards].filter(([id]) => !bars.some(({ value }) => value === id));
    for (const [id] of leaving) cards.delete(id);
    for (const bar of bars) {
      const card = cards.get(bar.value) ?? h("li", { class: "pop", "data-option": tintOf(bar) });
      if (!cards.has(bar.value)) list.insertBefore(card, leaving.pop()?.[1] ?? null);
      cards.set(bar.value, card);
      card.replaceChildren(
        h("bdi", null, bar.label),
        bar.count > 1 ? h("small", null, ` ×${formatNumber(bar.count)}`) : "",
      );
    }
    const staying = new Set(cards.values());
    for (const card of list.querySelectorAll("li")) if (!staying.has(card)) card.remove();
    const across = Math.ceil(Math.sqrt(Math.max(bars.length, 1)));
    setVars(list, { "--across": across });
    fit();
  }

  /** The wall never outgrows the screen: each card's text shrinks until it fits. */
  function fit() {
    let tight = [...cards.values()];
    for (let scale = 1; tight.length && scale > SMALLEST; scale *= SHRINK_BY) {
      for (const card of tight) setVars(card, { "--scale": scale });
      tight = tight.filter((card) => card.scrollHeight > card.clientHeight);
    }
  }

  const pages = paged(`wall ${turn}`, measured("card-wall", list, fit), CARDS, draw);
  return { element: pages.element, update: ({ spread }) => pages.show(spread) };
}
