import { announce } from "#rooms/ui/announce.js";
import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { countQuestions } from "./numbering.js";
import { roundTint, roundTitle, sentences } from "./words.js";

/** @import { Game } from "./game.js" */

/** @type {(game: Game, round: number) => string | false} */
export function roundLength({ state }, round) {
  const questions = countQuestions(state, round);
  return questions > 0 && ngettext("%(count)s question", "%(count)s questions", questions);
}

/**
 * The title of a round that is about to start.
 * @param {Game} game
 * @param {number} round
 * @param {string} lead
 */
export function roundCard(game, round, lead) {
  const length = roundLength(game, round);
  return h(
    "p",
    { class: "round-card card tinted", "data-option": roundTint(round) },
    h("span", null, lead, length && [" · ", length]),
    h("bdi", { class: "display" }, roundTitle(game, round)),
  );
}

/**
 * The top of a round's summary: which has ended, and which is next.
 * @param {Game} game
 * @param {number} round
 * @param {boolean} [isLast] Whatever rounds the quiz has after it.
 */
export function roundEnd(game, round, isLast) {
  const total = game.state.rounds.length;
  const over = gettext("End of round %(number)s of %(total)s", { number: round + 1, total });
  const hasNext = !isLast && round + 1 < total;
  const next = hasNext && gettext("Up next: %(title)s", { title: roundTitle(game, round + 1) });
  announce(sentences(over, next));
  return h(
    "header",
    { class: "round-end" },
    h(
      "div",
      null,
      h("p", { class: "hint" }, over),
      h("h1", { dir: "auto" }, roundTitle(game, round)),
    ),
    hasNext && roundCard(game, round + 1, gettext("Up next")),
  );
}
