/** A tie-break. The tied teams guess, and everyone else watches. */

import { announce } from "#rooms/ui/announce.js";
import { fill, h, icon } from "#rooms/ui/dom.js";
import { gettext, ordinal } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { typeOf } from "../../types/load.js";
import { command } from "../host/moves.js";
import { heading, wording } from "../question.js";
import { rightAnswer, sentences } from "../words.js";
import { sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */
/** @import { Contender, Playoff } from "../../protocol.js" */

/** @type {(game: Game, tiebreak: Playoff, loud: boolean) => import("../scenes.js").Scene} */
export function tiebreakScene(game, { question, teams, answer }, loud) {
  const type = typeOf(question);
  const decided = answer !== null;
  const guessing = !decided && teams.some(({ seat }) => seat === game.room.seat);
  const place = ordinal(Math.min(...teams.map(({ rank }) => rank)));
  const title = gettext("Tie-break for %(place)s place", { place });
  const solution = decided && rightAnswer(question, { key: answer });
  const status = h("p", { class: "hint", role: "status" });
  const list = h("ul", { class: "contenders plain", "aria-label": gettext("The tied teams") });
  const send = (/** @type {number} */ value) => command(game, "GUESS", { value });
  const element = h(
    "section",
    { class: "tiebreak stack" },
    h("p", { class: "display lead", "data-start": true }, title),
    heading(question),
    solution && h("p", { class: "solution card tinted display pop", "data-option": 3 }, solution),
    guessing && type.ask(question, send),
    status,
    list,
  );

  /** @param {Contender} team */
  function row({ seat, name, guessed, guess, rank }) {
    const said = guess === null ? gettext("No guess") : type.describe(question, guess);
    const waiting = guessed ? [icon("check"), gettext("Has guessed")] : gettext("Thinking…");
    return h(
      "li",
      { class: `plate ${seat === game.room.seat ? "you" : ""}` },
      decided && h("span", { class: "rank", "data-rank": rank }, rank),
      h("bdi", { class: "grow truncate" }, name),
      h("span", { class: decided ? "numeric display" : "badge" }, decided ? said : waiting),
    );
  }

  function update() {
    const now = sheetOf(game).tiebreak?.teams ?? [];
    const own = game.state.written?.guess ?? null;
    let text = gettext("The nearest guess wins. Scores stay as they are.");
    if (guessing && own !== null)
      text = gettext("Saved: %(answer)s", { answer: `${type.describe(question, own)}` });
    else if (!guessing && !decided && game.room.seat)
      text = gettext("Only the tied teams answer this one. No helping!");
    if (status.textContent !== text) status.textContent = text;
    fill(list, [...now].sort((a, b) => a.rank - b.rank).map(row));
  }

  if (loud) play(decided ? "fanfare" : "open");
  announce(sentences(title, wording(question), solution));
  return { element, update };
}
