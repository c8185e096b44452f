/** What a player learns when a question closes. */

import { announce } from "#rooms/ui/announce.js";
import { h, icon } from "#rooms/ui/dom.js";
import {
  formatNumber,
  formatPercent,
  formatScore,
  gettext,
  isolate,
  ordinal,
} from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { plain } from "../../markup/text.js";
import { typeOf } from "../../types/load.js";
import { explanation, wording } from "../question.js";
import { chase, leaders } from "../standings.js";
import { arrow, inARow, points, rightAnswer, seconds, sentences, yourAnswer } from "../words.js";
import { isAnonymous, ownValue } from "./anonymity.js";
import { outcome } from "./outcome.js";
import { reviewButton } from "./review.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Scene } from "../scenes.js" */
/** @import { Game } from "../game.js" */
/** @import { Reveal } from "../../protocol.js" */

/**
 * @param {Game} game
 * @param {Shown} question
 * @param {Reveal} reveal
 * @param {boolean} fresh
 * @returns {Scene}
 */
export function revealScene(game, question, reveal, fresh) {
  const type = typeOf(question);
  const { answer, rank } = game;
  const { score = 0, streak = 0, moved = null } = game.state.me ?? {};
  const { title, symbol, tint } = outcome(answer, reveal.void, isAnonymous(game, question));
  const won = answer?.points ?? 0;
  const yours = answer && yourAnswer(question, answer.value);
  const place = rank && gettext("You are %(place)s", { place: ordinal(rank) });
  const run = answer?.right && !reveal.void && streak > 1 && inARow(streak);
  const credit = answer?.right === false && !reveal.void && answer.credit;
  const share =
    credit &&
    !game.state.sheet &&
    gettext("%(share)s of the points", { share: formatPercent(credit) });
  const notes = [
    share,
    place && `${place} ${arrow(type.scored && !reveal.void ? (moved ?? 0) : 0)}`,
    run,
    answer?.bonus && gettext("Streak bonus +%(points)s", { points: formatNumber(answer.bonus) }),
    answer && !game.state.sheet && type.scored && seconds(answer.ms),
  ];

  announce(
    sentences(
      title,
      share,
      won && gettext("You won %(points)s", { points: points(won) }),
      run,
      rightAnswer(question, reveal),
      game.state.scored && gettext("Your total: %(points)s", { points: points(score) }),
      place,
      plain(question, reveal.explanation),
    ),
  );
  if (fresh && typeof answer?.right === "boolean") play(answer.credit ? "right" : "wrong");

  const element = h(
    "section",
    { class: "results stack" },
    h(
      "div",
      { class: "verdict card tinted", "data-option": tint },
      h("h1", null, icon(symbol), title),
      won > 0 && h("p", { class: "won display numeric" }, isolate(`+${formatScore(won)}`)),
      answer?.right === false && !type.inParts && h("p", null, yours),
      h(
        "p",
        { class: "row center" },
        notes.map((note) => (note ? h("span", { class: "badge" }, note) : null)),
      ),
      chase(game, reveal.standings),
    ),
    h("h2", { class: "asked", dir: "auto" }, wording(question)),
    type.reveal(question, reveal, ownValue(game), answer?.parts),
    explanation(question, reveal.explanation),
    !game.state.settings.show && leaders(game, reveal.standings, { most: 5 }),
    h("div", { class: "row center" }, reviewButton(game)),
  );
  return { element };
}
