/** Quiz Tetris in a player's browser. Plain Tetris never fetches this, nor the quiz's own code. */

/** @import { Lent } from "#rooms/questions.js" */
/** @import { State } from "../state.js" */

import { h, icon } from "#rooms/ui/dom.js";
import { gettext, inOwnLanguage, ngettext } from "#rooms/ui/i18n.js";
import { addGauge } from "./gauge.js";
import { Sheet } from "./sheet.js";

/** @type {Promise<Lent> | undefined} */
let lent;

/** @param {State} state */
function borrow({ game }) {
  lent ??= import(inOwnLanguage(game.quiz?.script ?? "")).then((lender) => lender.lend());
  return lent;
}

/**
 * The rules, for the lobby, where a player also fetches what the first question will need.
 * @param {State} state
 */
export function introduction(state) {
  if (state.room.seat !== null) borrow(state);
  const pieces = state.game.settings.quiz_pieces;
  const rules = /** @type {const} */ ([
    [
      "pause",
      1,
      ngettext(
        "Your well waits after each piece, and asks a question.",
        "Every %(count)s pieces, your well waits and asks a question.",
        pieces,
      ),
    ],
    ["check", 3, gettext("Right answers score, and blast garbage. Streaks pay most.")],
    ["again", 2, gettext("Wrong ones come back later. Don’t guess: think first!")],
  ]);
  const items = rules.map(([symbol, tint, text]) =>
    h("li", { class: "tinted", "data-option": tint }, icon(symbol), text),
  );
  return h("ul", { class: "quiz-rules plain" }, items);
}

/**
 * @param {HTMLElement} arena
 * @param {State} state
 * @param {AbortSignal} signal
 */
export async function addQuestions(arena, state, signal) {
  const widgets = await borrow(state);
  if (signal.aborted) return;
  addGauge(arena, state.player, signal);
  new Sheet(arena, state, widgets, signal);
}
