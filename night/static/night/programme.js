/** The games played and the games to come. */

import { fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @import { Board } from "./protocol.js" */
/** @typedef {{title: string, look: string, option: number, symbol?: string, badge?: string}} Item */

const OUTCOMES = {
  counted: gettext("Played"),
  unscored: gettext("No points"),
  called_off: gettext("Called off"),
};

/**
 * How each game is shown, on the host's page and on everyone else's.
 * @param {Board} board
 * @returns {{played: Item[], upcoming: (Item & {id: number})[], undecided: boolean}}
 */
export function items({ games, lineup }) {
  return {
    played: games.map(({ title, outcome }) => ({
      title,
      look: outcome ? "done" : "tinted",
      option: 3,
      symbol: outcome ? (outcome === "called_off" ? "close" : "check") : "play",
      badge: outcome ? OUTCOMES[outcome] : gettext("Playing now"),
    })),
    upcoming: lineup.map(({ id, title }, position) => ({
      id,
      title,
      look: "tinted",
      option: (id + 3) % 6,
      badge: position === 0 ? gettext("Up next") : "",
    })),
    undecided: !lineup.length && games.every((game) => game.outcome),
  };
}

/** The line-up for those who only read it. They see the `nearby` games either side of now. */
export function programme(nearby = 4) {
  const element = h("section", { class: "night-programme card stack" });

  /** @param {Board} board */
  function update(board) {
    const { played, upcoming, undecided } = items(board);
    const rows = [...played.slice(-nearby), ...upcoming.slice(0, nearby)].map(row);
    fill(
      element,
      h("h2", null, gettext("Line-up")),
      rows.length > 0 && h("ol", { class: "plain" }, rows),
      undecided && h("p", { class: "muted" }, gettext("The host is choosing the next game.")),
    );
  }

  return { element, update };
}

/** @param {Item} item */
function row({ title, look, option, symbol, badge }) {
  return h(
    "li",
    { class: look, "data-option": option },
    symbol && icon(symbol),
    h("bdi", { class: "grow" }, title),
    badge && h("span", { class: "badge" }, badge),
  );
}
