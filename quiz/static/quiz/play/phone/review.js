/** A player's own answers so far, beside the right ones. */

import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { authored } from "../../markup/text.js";
import { history } from "../history.js";
import { wording } from "../question.js";
import { points, rightAnswer, seconds, yourAnswer } from "../words.js";
import { isAnonymous } from "./anonymity.js";
import { outcome } from "./outcome.js";

/** @import { Game } from "../game.js" */

/** @param {Game} game */
export function reviewButton(game) {
  const { room, state } = game;
  if (state.settings.anonymous && !state.scored) return null;
  function open() {
    const body = h("div", null, h("p", { class: "waiting" }, gettext("Fetching your answers…")));
    /** @param {import("../../protocol.js").Entry[]} entries */
    const draw = (entries) => {
      const list = h(
        "ol",
        { class: "review plain stack", tabindex: 0 },
        entries.map((entry) => item(game, entry)),
      );
      fill(body, entries.length ? list : h("p", { class: "empty" }, gettext("No questions yet.")));
    };
    whileShown(dialog(gettext("Your answers"), body), (signal) => history(room, draw, signal));
  }
  return button(gettext("Review your answers"), open, { icon: "eye" });
}

/** @type {(game: Game, entry: import("../../protocol.js").Entry) => HTMLElement} */
function item(game, entry) {
  const { question, answer, explanation } = entry;
  const { title, symbol, tint } = isAnonymous(game, question)
    ? { title: gettext("Anonymous"), symbol: "lock", tint: 4 }
    : outcome(answer, entry.void);
  return h(
    "li",
    { class: "plate" },
    h("h3", { dir: "auto" }, wording(question)),
    h(
      "p",
      { class: "row" },
      h("span", { class: "badge tinted", "data-option": tint }, icon(symbol), title),
      answer?.points ? h("b", null, points(answer.points)) : null,
      answer?.ms ? h("span", { class: "muted" }, seconds(answer.ms)) : null,
    ),
    answer && h("p", null, yourAnswer(question, answer.value)),
    h("p", null, h("b", null, rightAnswer(question, entry))),
    explanation && h("p", { class: "muted", dir: "auto" }, authored(question, explanation)),
  );
}
