/** Open text as a wall of cards. A card keeps its place for as long as it is on the wall. */

import { h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { tintOf } from "../../../types/parts/said.js";
import { paged } from "./paged.js";

/** @import { Bar } from "../../../types/type.js" */

/** As `on_screen` in the rules. */
const CARDS = 12;
/** A text shorter than this is no larger for it. */
const SHORT = 45;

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
      setVars(card, { "--length": Math.sqrt(SHORT / Math.max(bar.label.length, SHORT)) });
      card.replaceChildren(
        h("bdi", null, bar.label),
        bar.count > 1 ? h("small", null, ` ×${formatNumber(bar.count)}`) : "",
      );
    }
    const staying = new Set(cards.values());
    for (const card of list.querySelectorAll("li")) if (!staying.has(card)) card.remove();
    const across = Math.ceil(Math.sqrt(Math.max(bars.length, 1)));
    setVars(list, { "--across": across });
  }

  const pages = paged(`wall ${turn}`, list, CARDS, draw);
  return { element: pages.element, update: ({ spread }) => pages.show(spread) };
}
