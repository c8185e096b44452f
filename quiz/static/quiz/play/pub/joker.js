/** The joker, on a round's title card. */

import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { command } from "../host/moves.js";
import { roundTitle } from "../words.js";
import { namesOf, sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */
/** @import { Scene } from "../scenes.js" */

const MOST_NAMED = 15;

/** @type {(game: Game) => boolean} */
const takesJokers = (game) => sheetOf(game).joker_rounds.includes(sheetOf(game).round);

export const jokerBadge = () => h("span", { class: "badge warning" }, gettext("Joker × 2"));

/** @type {(game: Game) => Scene} */
export function jokerChoice(game) {
  const isPlayed = () => game.state.written?.joker === sheetOf(game).round;
  const note = h("p", { role: "status" });
  const choice = button("", () => {
    command(game, "JOKER", { round: isPlayed() ? null : sheetOf(game).round });
    play("tap");
  });
  const element = h("div", { class: "joker card stack" }, note, choice);

  function update() {
    const { joker = null, joker_spent = false } = game.state.written ?? {};
    element.hidden = !takesJokers(game);
    choice.hidden = joker_spent;
    choice.className = isPlayed() ? "button small" : "button primary big";
    choice.textContent = isPlayed() ? gettext("Take it back") : gettext("Play our joker");
    let text = gettext("Your joker doubles one round. You have only one.");
    if (isPlayed()) text = gettext("Joker played! This round counts double.");
    else if (joker_spent && joker !== null)
      text = gettext("You played your joker on %(round)s.", { round: roundTitle(game, joker) });
    else if (sheetOf(game).joker_rounds.at(-1) === sheetOf(game).round)
      text = gettext("This is the last chance to play your joker.");
    if (note.textContent !== text) note.textContent = text;
  }

  return { element, update };
}

/** @type {(game: Game) => Scene} */
export function jokersPlayed(game) {
  const element = h("div", { class: "joker card stack" });

  function update() {
    const seats = game.state.jokers?.seats ?? [];
    const names = namesOf(game, seats).slice(0, MOST_NAMED);
    const more = seats.length - names.length;
    element.hidden = !takesJokers(game);
    fill(
      element,
      h("p", null, gettext("Playing your joker? Now is the time.")),
      seats.length > 0 &&
        h(
          "p",
          { class: "row center" },
          names.map((name) => h("bdi", { class: "badge warning" }, name)),
          more > 0 && ngettext("and %(count)s more", "and %(count)s more", more),
        ),
    );
  }

  return { element, update };
}
