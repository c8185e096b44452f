import { dialog } from "#rooms/ui/dialog.js";
import { fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** Waits for a pause in typing, so that a search is not made for every letter. */
const TYPING_PAUSE = 200;

/**
 * Ask for one player of many, by name.
 * @template {{name: string}} Player
 * @param {string} title
 * @param {(name: string) => Promise<Player[]>} search
 * @returns {Promise<Player | null>}
 */
export function pickPlayer(title, search) {
  const input = h("input", { type: "search", maxlength: 40, autofocus: true, dir: "auto" });
  const list = h("div", { class: "row", "aria-live": "polite" });
  const element = dialog(title, [h("label", { class: "field" }, gettext("Name"), input), list]);
  let timer = 0;

  return new Promise((resolve) => {
    /** @param {Player} player */
    function choice(player) {
      const onclick = () => {
        resolve(player);
        element.close();
      };
      const name = h("bdi", { class: "truncate" }, player.name);
      return h("button", { type: "button", class: "button small pick", onclick }, name);
    }

    async function refresh() {
      const name = input.value;
      const players = await search(name);
      if (name !== input.value) return;
      fill(list, players.length ? players.map(choice) : gettext("Nobody has that name."));
    }

    input.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, TYPING_PAUSE);
    });
    element.addEventListener("close", () => resolve(null));
    refresh();
  });
}
