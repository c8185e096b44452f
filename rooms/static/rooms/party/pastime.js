/** Odd one out: something to play while a round goes on without you. It earns no points. */

import { fill, h, setVars, shape } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { play } from "../ui/sound.js";
import { load, save } from "../ui/storage.js";

/** @import { Child } from "../ui/dom.js" */

const NAMES = [
  gettext("Star"),
  gettext("Circle"),
  gettext("Bolt"),
  gettext("Triangle"),
  gettext("Square"),
  gettext("Diamond"),
];
/** Six across still leaves each tile as wide as a fingertip. */
const WIDEST = 6;
const FIRST_MS = 5000;
const SHORTEST_MS = 1500;

const below = (/** @type {number} */ count) => Math.floor(Math.random() * count);

/** @param {Child} [actions] */
export function pastime(actions) {
  const score = h("p", { class: "numeric" });
  const fuse = h("div", { class: "fuse" });
  const tiles = h("div", { class: "tiles" });
  const title = h("h2", { class: "grow" }, gettext("Tap the odd shape"));
  const head = h("div", { class: "row" }, title, actions);
  let [streak, burning] = [0, 0];

  /** @param {boolean} right */
  function answer(right) {
    streak = right ? streak + 1 : 0;
    if (streak > load("pastime", 0)) save("pastime", streak);
    deal();
  }

  function deal() {
    const across = Math.min(3 + Math.floor(streak / 4), WIDEST);
    const [usual, odd] = [below(NAMES.length), below(across ** 2)];
    const other = (usual + 1 + below(NAMES.length - 1)) % NAMES.length;
    /** @param {number} index */
    function tile(index) {
      const option = index === odd ? other : usual;
      const onclick = () => {
        play(index === odd ? "tap" : "wrong");
        answer(index === odd);
      };
      // After the first few, colours mislead.
      const tint = streak < 3 ? usual : below(NAMES.length);
      const look = { type: "button", class: "tinted", "data-option": tint, onclick };
      return h("button", { ...look, "aria-label": NAMES[option] }, shape(option));
    }
    setVars(tiles, { "--across": across });
    fill(tiles, [...Array(across ** 2).keys()].map(tile));
    const best = load("pastime", 0);
    score.textContent = gettext("In a row: %(streak)s · Best: %(best)s", { streak, best });
    const time = Math.max(FIRST_MS - 100 * streak, SHORTEST_MS);
    fill(fuse, streak > 0 && h("i", { vars: { "--time": `${time}ms` } }));
    clearTimeout(burning);
    if (streak) burning = setTimeout(() => answer(false), time);
  }

  deal();
  return h("section", { class: "pastime card stack" }, head, score, fuse, tiles);
}
