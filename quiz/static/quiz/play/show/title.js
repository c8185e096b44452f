/** A round's title card. */

import { announce } from "#rooms/ui/announce.js";
import { h, shape } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { roundLength } from "../round.js";
import { roundTint, roundTitle, sentences } from "../words.js";

const SHAPES = 8;

/**
 * @param {import("../game.js").Game} game
 * @param {boolean} loud
 * @returns {import("../scenes.js").Scene}
 */
export function titleScene(game, loud) {
  const { round, state } = game;
  const total = state.rounds.length;
  const tint = roundTint(round);
  const lead = total > 1 && gettext("Round %(number)s of %(total)s", { number: round + 1, total });
  const title = total > 1 ? roundTitle(game, round) : state.rounds[0].title || state.title;
  const length = roundLength(game, round);
  const note = h("p", { class: "badge" });
  const shapes = Array.from({ length: SHAPES }, () => shape(tint));
  const element = h(
    "section",
    { class: "curtain title-card tinted", "data-option": tint },
    h("div", { class: "shapes" }, shapes),
    lead && h("p", { class: "lead display" }, lead),
    h("h1", { dir: "auto" }, title),
    note,
  );

  function update() {
    const paused = typeof game.state.countdown?.paused_at === "number";
    note.textContent = paused ? gettext("Paused") : length || gettext("Get ready");
  }

  if (loud) play("fanfare");
  announce(sentences(lead, title, length));
  return { element, update };
}
