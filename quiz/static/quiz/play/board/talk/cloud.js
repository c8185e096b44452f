/** A word cloud that fills its space, and glides to each new count. */

import { h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { tintOf } from "../../../types/parts/said.js";
import { layOut } from "./layout.js";
import { measured } from "./measured.js";

/** @import { Bar } from "../../../types/type.js" */

const MEASURED_AT = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/** The latest cloud's places, which outlast its scene: closing the question must not stir it. */
let latest = { turn: 0, places: new Map() };

/**
 * @param {number} turn
 * @returns {import("./results.js").View}
 */
export function cloud(turn) {
  const list = h("ul", { class: "plain", "aria-label": gettext("What people said") });
  /** @type {Map<number, HTMLElement>} */
  let items = new Map();
  /** @type {Bar[]} */
  let bars = [];
  if (latest.turn !== turn) latest = { turn, places: new Map() };

  function draw() {
    const space = { width: list.clientWidth, height: list.clientHeight };
    if (!space.width || !space.height) return;
    const { fontWeight, fontFamily } = getComputedStyle(list);
    ruler.font = `${fontWeight} ${MEASURED_AT}px ${fontFamily}`;
    const words = bars.map(({ value, count, label }) => ({
      id: value,
      count,
      width: ruler.measureText(label).width / MEASURED_AT,
    }));
    const known = latest.places;
    latest.places = layOut(words, space, known);
    const before = items;
    items = new Map(bars.map((bar) => [bar.value, place(bar, before.get(bar.value), known)]));
    for (const [id, item] of before) if (!items.has(id)) item.remove();
  }

  /** @type {(bar: Bar, item: HTMLElement | undefined, known: Map<number, unknown>) => HTMLElement} */
  function place(bar, item, known) {
    const look = { class: known.has(bar.value) ? "" : "new", "data-option": tintOf(bar) };
    item ??= list.appendChild(h("li", look));
    const { x, y, size } = latest.places.get(bar.value);
    setVars(item, { "--x": x, "--y": y, "--size": `${size}px` });
    item.replaceChildren(
      h("bdi", null, bar.label),
      h("span", { class: "visually-hidden" }, ` ×${formatNumber(bar.count)}`),
    );
    return item;
  }

  return {
    element: measured("cloud", list, draw),
    update({ spread }) {
      bars = spread;
      draw();
    },
  };
}
