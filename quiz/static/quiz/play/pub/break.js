/** A break: its clock, and what comes after it. */

import { announce } from "#rooms/ui/announce.js";
import { h } from "#rooms/ui/dom.js";
import { formatClock, gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { roundTitle, sentences } from "../words.js";
import { isLastRound, sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */

const TICK_MS = 250;

/** @type {(game: Game, loud: boolean) => import("../scenes.js").Scene} */
export function breakScene(game, loud) {
  const title = h("h1", null, gettext("Time for a break"));
  const clock = h("p", { class: "break-clock display numeric", role: "timer" });
  const next = gettext("Up next: %(title)s", { title: whatComes(game) });
  const element = h(
    "section",
    { class: "interval stack" },
    title,
    clock,
    h("p", { class: "card tinted display", "data-option": 2 }, next),
  );
  let wasOver = false;

  function update() {
    const left = (sheetOf(game).break_ends ?? 0) - game.room.clock.now();
    const isOver = left <= 0;
    clock.textContent = formatClock(left);
    if (isOver === wasOver) return;
    wasOver = isOver;
    title.textContent = isOver ? gettext("Back to your tables!") : gettext("Time for a break");
    announce(title.textContent);
    if (isOver && loud) play("timeup");
  }

  whileShown(element, (signal) => {
    const ticking = setInterval(update, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  });
  announce(sentences(title.textContent, next));
  return { element, update };
}

/** @param {Game} game */
function whatComes(game) {
  const { phase, round, unrevealed, veiled } = sheetOf(game);
  const title = roundTitle(game, round);
  if (phase === "title") return title;
  if (unrevealed) return gettext("the answers to %(round)s", { round: title });
  if (phase !== "summary" || veiled) return gettext("the standings");
  return isLastRound(game) ? gettext("the final results") : roundTitle(game, round + 1);
}
