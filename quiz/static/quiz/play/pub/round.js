/** Before a round's first question, and after its last. */

import { announce } from "#rooms/ui/announce.js";
import { fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { titleScene } from "../show/title.js";
import { roundTitle, sentences } from "../words.js";
import { jokerChoice, jokersPlayed } from "./joker.js";
import { sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */
/** @import { Scene } from "../scenes.js" */

/**
 * The title card, which stays up while tables think about their jokers.
 * @type {(game: Game, loud: boolean) => Scene}
 */
export function roundScene(game, loud) {
  const { element, update } = titleScene(game, loud);
  const jokers = (game.room.seat ? jokerChoice : jokersPlayed)(game);
  element.append(jokers.element);
  return {
    element,
    update() {
      update?.();
      jokers.update?.();
    },
  };
}

/**
 * @param {Game} game
 * @param {() => import("#rooms/ui/dom.js").Child} [own] What a table is told of its sheet.
 * @returns {Scene}
 */
export function markingScene(game, own) {
  const [title, doing] = [gettext("Pens down!"), gettext("The host is marking the answers.")];
  const more = h("div", { class: "stack" });
  const element = h(
    "section",
    { class: "interval stack" },
    icon("edit"),
    h("bdi", { class: "hint" }, roundTitle(game, sheetOf(game).round)),
    h("h1", null, title),
    h("p", { class: "display" }, doing),
    more,
  );
  announce(sentences(title, doing));
  return { element, update: () => fill(more, own?.()) };
}
