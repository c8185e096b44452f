/** The moves that can cost answers or points. Each says what it costs, and waits for a yes. */

import { confirm, toast } from "#rooms/ui/dialog.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { sentences } from "../words.js";
import { can, move } from "./moves.js";

/** @import { Game } from "../game.js" */

/**
 * The move names the step at which the host was asked: if the game has moved on, it does nothing.
 * @param {Game} game
 * @param {string} name
 * @param {import("#rooms/ui/dialog.js").Question} question
 * @param {object} [data]
 */
export async function moveIfSure(game, name, question, data) {
  const step = game.state.host?.step;
  return (await confirm(question)) && move(game, name, { step, ...data });
}

/** @param {Game} game */
function openAnswers(game) {
  const { progress } = game.state;
  return can(game, "CLOSE") && progress?.turn === game.turn ? progress.answered : 0;
}

/**
 * Answers go on arriving while the host reads this, so it warns even when there are none yet.
 * @param {Game} game
 */
function openAnswersLost(game) {
  return gettext("Answers to the open question will not count (%(count)s so far).", {
    count: openAnswers(game),
  });
}

/** @param {Game} game */
function firstAnswersReturn({ state }) {
  return state.host?.replay && gettext("Its points from before the replay count again.");
}

/** @param {number} count */
function heldAnswersLost(count) {
  return ngettext(
    "%(count)s answer from before the replay will not count.",
    "%(count)s answers from before the replay will not count.",
    count,
  );
}

/**
 * @param {Game} game
 * @param {{index: number, answered: number} | null} closed Null for the question that is open.
 */
export function replay(game, closed) {
  const takenBack = (/** @type {number} */ count) =>
    ngettext(
      "Its %(count)s answer is set aside, with any points won.",
      "Its %(count)s answers are set aside, with any points won.",
      count,
    );
  const text = sentences(
    closed ? closed.answered && takenBack(closed.answered) : openAnswersLost(game),
    gettext("Everyone answers afresh. Points from other questions stand."),
    closed && can(game, "CLOSE") && gettext("The open question comes back next, with its answers."),
  );
  const title = gettext("Ask this question again?");
  const index = (closed ?? game.state.open)?.index;
  return moveIfSure(game, "REPLAY", { title, text, action: gettext("Ask again") }, { index });
}

/** @param {Game} game */
export function skipOpen(game) {
  const ends = game.state.host?.next === "end";
  return moveIfSure(game, "SKIP", {
    title: gettext("Skip this question?"),
    text: sentences(
      openAnswersLost(game),
      firstAnswersReturn(game),
      ends && gettext("No question is left after it, so the quiz ends."),
    ),
    action: ends ? gettext("Skip it and end") : gettext("Skip it"),
    danger: ends,
  });
}

/** @param {Game} game */
export async function skipNext(game) {
  const { turn } = game;
  const { held: [held] = [], upcoming } = game.state.host ?? {};
  const total = game.state.rounds.reduce((sum, round) => sum + round.questions, 0);
  const text = held
    ? heldAnswersLost(held.answered)
    : upcoming?.index === total - 1 && gettext("It is the last, so the final results come next.");
  const question = { title: gettext("Skip what comes next?"), action: gettext("Skip it") };
  const sent = text ? await moveIfSure(game, "SKIP", { ...question, text }) : move(game, "SKIP");
  if (!sent) return;
  const heard = new AbortController();
  /** @param {import("../../protocol.js").Host} host */
  function report(host) {
    heard.abort();
    const skipped = game.turn === turn && host.upcoming?.index !== upcoming?.index;
    if (skipped) toast(gettext("Skipped."), "good");
  }
  game.room.on("HOST", report, { signal: heard.signal });
}

/** @param {Game} game */
export async function end(game) {
  const held = game.state.host?.held.reduce((sum, { answered }) => sum + answered, 0);
  const sure = await confirm({
    title: gettext("End the quiz now?"),
    text: sentences(
      can(game, "CLOSE") && openAnswersLost(game),
      firstAnswersReturn(game),
      held && heldAnswersLost(held),
      gettext("The scores so far become final."),
    ),
    action: gettext("End it"),
    danger: true,
  });
  if (sure) move(game, "END");
}
