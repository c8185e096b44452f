/** Phrases that several screens use. */

import { formatNumber, formatScore, gettext, inPoints, ngettext } from "#rooms/ui/i18n.js";
import { around, plain, spoken } from "../markup/text.js";
import { hintOf, typeOf } from "../types/load.js";
import { placeOf } from "./numbering.js";
import { wording } from "./question.js";

/** @import { Shown } from "../types/type.js" */
/** @import { Game } from "./game.js" */

/** @param {number} score */
export const points = (score) =>
  ngettext("%(count)s point", "%(count)s points", inPoints(score), { count: formatScore(score) });

/** @param {number} count */
export const answerCount = (count) => ngettext("%(count)s answer", "%(count)s answers", count);

/** @param {number} milliseconds */
export const seconds = (milliseconds) =>
  gettext("%(seconds)s s", { seconds: formatNumber(Math.round(milliseconds / 100) / 10) });

/** @param {number} count */
export const inARow = (count) => gettext("%(count)s in a row", { count });

/** @param {number} moved Places risen. */
export const arrow = (moved) => (moved ? `${moved > 0 ? "↑" : "↓"}${Math.abs(moved)}` : "");

/** @param {...import("#rooms/ui/dom.js").Child} parts */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .map(spoken)
    .map((part) => (/[\p{Sentence_Terminal}…]$/u.test(part) ? part : `${part}.`))
    .join(" ");

/** @type {(game: Game, round: number) => string} */
export function roundTitle({ state }, round) {
  return state.rounds[round]?.title || gettext("Round %(number)s", { number: round + 1 });
}

/** @param {Game} game There is no round to name in a quiz that is one untitled list. */
export const hasRounds = ({ state: { rounds } }) => rounds.length > 1 || Boolean(rounds[0].title);

/** @param {number} round Gives which of the six colours is its own. */
export const roundTint = (round) => (round + 2) % 6;

/** @type {(game: Game, index?: number) => string} */
export function position(game, index = game.index) {
  const { number, total } = placeOf(game.state, index);
  if (number === null) return gettext("Slide");
  return gettext("Question %(number)s of %(total)s", { number, total });
}

/** @type {(game: Game, team: number | null | undefined) => string | undefined} */
export function teamName({ state }, team) {
  return state.teams?.find((each) => each.team === team)?.name;
}

/** @type {(question: Shown, outcome: {key: unknown}) => HTMLElement | null} */
export function rightAnswer(question, { key }) {
  const answer = typeOf(question).solution?.(question, key);
  return answer ? around(gettext("The answer: %(answer)s"), answer) : null;
}

/** @type {(question: Shown, value: unknown) => HTMLElement} */
export function yourAnswer(question, value) {
  return around(gettext("Your answer: %(answer)s"), typeOf(question).describe(question, value));
}

/**
 * All that a screen reader should say when a question opens.
 * @type {(game: Game, question: Shown) => string}
 */
export function opening(game, question) {
  const time = game.time();
  const left = time && Math.max(0, Math.round(time.left / 1000));
  return sentences(
    wording(question),
    question.text && question.image?.alt,
    plain(question, question.explanation ?? ""),
    hintOf(question),
    left && ngettext("%(count)s second", "%(count)s seconds", left),
  );
}
