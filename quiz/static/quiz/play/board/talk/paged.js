/** Nobody can scroll a projector, so a long list turns its own pages until somebody turns one. */

import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { whileShown } from "#rooms/ui/while-shown.js";

const PAGE_MS = 15_000;

/** Outlasts the scene, which is made again whenever the host hides an entry. */
let reading = { name: "", page: 0, byHand: false };

/**
 * @template T
 * @param {string} name Of what is listed.
 * @param {HTMLElement} body
 * @param {number} size
 * @param {(page: T[]) => void} draw
 */
export function paged(name, body, size, draw) {
  /** @type {T[]} */
  let all = [];
  if (reading.name !== name) reading = { name, page: 0, byHand: false };
  const place = h("span", { class: "numeric" });
  /** @type {(label: string, icon: string, by: number) => HTMLElement} */
  const arrow = (label, icon, by) =>
    button(label, () => turn(by, true), { kind: "small quiet", icon, iconOnly: true });
  const controls = h(
    "div",
    { class: "row center", hidden: true },
    arrow(gettext("Previous page"), "back", -1),
    place,
    arrow(gettext("Next page"), "next", 1),
  );

  /** @type {(by: number, byHand?: boolean) => void} */
  function turn(by, byHand = reading.byHand) {
    const pages = Math.ceil(all.length / size) || 1;
    const page = (reading.page + by + pages) % pages;
    reading = { name, page, byHand };
    controls.hidden = pages === 1;
    place.textContent = gettext("%(page)s of %(pages)s", { page: page + 1, pages });
    draw(all.slice(page * size, (page + 1) * size));
  }

  const element = whileShown(h("div", { class: "paged" }, body, controls), (signal) => {
    const timer = setInterval(() => reading.byHand || controls.hidden || turn(1), PAGE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  });

  /** @param {T[]} items */
  function show(items) {
    all = items;
    turn(0);
  }

  return { element, show };
}
