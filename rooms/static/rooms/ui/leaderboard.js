/** A ranked list whose rows slide to their new places. */

import { avatar } from "./avatar.js";
import { fill, h, reducedMotion } from "./dom.js";
import { formatScore, gettext, isolate } from "./i18n.js";

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} rank
 * @property {number} score
 * @property {number | null} [seat] A team has none.
 * @property {string | null} [picture]
 * @property {number} [tint] Which of the six colours is a team's own.
 * @property {string} [about]
 * @property {number} [gain] Points just won.
 * @property {string} [note] A short badge, such as a streak.
 * @property {boolean} [out]
 * @property {Node} [shown] In place of the name as plain text.
 */

/**
 * @param {Standing[]} [rows]
 * @param {{you?: number | string | null, compact?: boolean, label?: string}} [options] `you` is a
 *   seat, or a team's name.
 */
export function leaderboard(rows = [], { you, compact, label = gettext("Leaderboard") } = {}) {
  const element = h("ol", {
    class: `leaderboard ${compact ? "compact" : ""}`,
    "aria-label": label,
  });
  /** @type {Map<number | string, {item: HTMLElement, drawn: string}>} */
  let shown = new Map();

  /** @param {Standing[]} standings */
  function update(standings) {
    const before = shown;
    const moving = element.isConnected && !reducedMotion();
    const tops = new Map(moving ? [...before].map(([key, { item }]) => [key, item.offsetTop]) : []);
    shown = new Map();
    for (const row of standings) {
      const key = row.seat ?? row.name;
      const drawn = JSON.stringify(row);
      const item = before.get(key)?.item ?? h("li");
      if (before.get(key)?.drawn !== drawn) draw(item, row, key === you);
      shown.set(key, { item, drawn });
    }
    const items = [...shown.values()].map(({ item }) => item);
    const unmoved = items.every((item, index) => element.children[index] === item);
    if (unmoved && items.length === before.size) return;
    fill(element, items);
    for (const [key, top] of tops) {
      const item = shown.get(key)?.item;
      const transform = [`translateY(${top - (item?.offsetTop ?? top)}px)`, "none"];
      item?.animate({ transform }, { duration: 600, easing: "ease-in-out" });
    }
  }

  update(rows);
  return { element, update };
}

/**
 * @param {HTMLElement} item
 * @param {Standing} row
 * @param {boolean} yours
 */
function draw(item, row, yours) {
  item.classList.toggle("you", yours);
  item.classList.toggle("out", Boolean(row.out));
  fill(
    item,
    h("span", { class: "rank", "data-rank": row.rank }, row.rank),
    avatar(row),
    h("bdi", { class: "truncate" }, row.shown ?? row.name),
    row.note && h("span", { class: "badge" }, row.note),
    (row.gain ?? 0) > 0 &&
      h("span", { class: "badge good" }, isolate(`+${formatScore(row.gain ?? 0)}`)),
    h("span", { class: "numeric" }, formatScore(row.score)),
    yours && h("span", { class: "visually-hidden" }, gettext("(you)")),
  );
}
