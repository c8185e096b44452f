/** The reveal: a drum roll while the bars grow, the right answer. Outside a show, then the ranks move. */

import { announce } from "#rooms/ui/announce.js";
import { h, reducedMotion } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { drumRoll, play } from "#rooms/ui/sound.js";
import { typeOf } from "../../types/load.js";
import { explanation, heading, media } from "../question.js";
import { leaders } from "../standings.js";
import { answerCount, rightAnswer, seconds, sentences } from "../words.js";
import { topLine } from "./question.js";
import { isLoud } from "./speaker.js";
import { opinions } from "./talk/results.js";

/** @import { Reveal } from "../../protocol.js" */

/** As `--suspense` in board.css. */
const SUSPENSE_MS = 1100;
/** Long enough to take in the right answer before the ranks move. */
const MOVE_AFTER_MS = 2400;

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../types/type.js").Shown} question
 * @param {Reveal} reveal
 * @param {boolean} fresh
 * @returns {import("../scenes.js").Scene}
 */
export function revealScene(game, question, reveal, fresh) {
  const type = typeOf(question);
  const tally =
    type.moderated && !reveal.void ? answerCount(reveal.answered) : headcount(reveal, type.scored);
  const pace = reveal.average_ms !== null && type.scored && seconds(reveal.average_ms);
  // In a show the leaderboard comes later, and the picture has its place.
  const { show } = game.state.settings;
  const { image } = media(question);
  const results = type.scored ? null : opinions(game, question);
  const element = h(
    "section",
    { class: `results reveal stack ${results ? "of-opinions" : ""}` },
    topLine(game, pace && gettext("Average time %(time)s", { time: pace })),
    h(
      "div",
      { class: "columns" },
      show && image,
      h(
        "div",
        {
          class: `stack outcome ${question.options?.some(({ image }) => image) ? "of-pictures" : ""}`,
        },
        h("div", { class: "headline" }, !show && image, heading(question, "h1", reveal.key)),
        results?.element ?? type.reveal(question, reveal),
        h("p", { class: "tally display" }, tally),
        explanation(question, reveal.explanation),
      ),
      !show && leaders(game, reveal.standings, { most: 8, moveAfter: fresh && MOVE_AFTER_MS }),
    ),
  );
  if (fresh && isLoud())
    soundVerdict(type.scored && !reveal.void, reveal.right + reveal.partly > 0);
  announce(sentences(rightAnswer(question, reveal), tally));
  return { element, update: results?.update };
}

/** @type {(reveal: Reveal, scored: boolean) => string} */
function headcount({ void: voided, right, partly, answered, players }, scored) {
  const counts = {
    count: formatNumber(scored ? right : answered),
    partly: formatNumber(partly),
    players: formatNumber(players),
  };
  if (voided) return gettext("This one does not count");
  if (!scored) return gettext("%(count)s of %(players)s voted", counts);
  if (partly && !right) return gettext("%(partly)s of %(players)s got it partly right", counts);
  if (partly)
    return gettext("%(count)s of %(players)s got it right, and %(partly)s partly", counts);
  if (!right) return gettext("That one beat everybody!");
  if (right === players && players > 1) return gettext("Everybody got it!");
  return gettext("%(count)s of %(players)s got it right", counts);
}

/** @type {(judged: boolean, anyRight: boolean) => void} */
function soundVerdict(judged, anyRight) {
  if (!judged) return play("reveal");
  const wait = reducedMotion() ? 0 : SUSPENSE_MS;
  drumRoll(wait);
  play(anyRight ? "right" : "wrong", wait);
}
