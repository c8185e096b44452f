/** A game under way: the round, the clock, the counts, the faces and the player's own part. */

import { announce } from "#rooms/ui/announce.js";
import { countIn, timer } from "#rooms/ui/countdown.js";
import { fill, h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { collisions } from "./collisions.js";
import { faces } from "./faces.js";
import { turn } from "./turn.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, You } from "../protocol.js" */

/**
 * @param {Room} room
 * @param {number} lives How many each player began with.
 */
export function arena(room, lives) {
  const heading = h("h1");
  const clock = timer(room.clock);
  const players = h("p", { class: "number-count tinted", "data-option": 1 });
  const numbers = h("p", { class: "number-count number-stock" });
  const progress = h("p", { class: "number-progress display center" });
  const crowd = faces(!room.seat, lives);
  const crashes = collisions(!room.seat);
  const own = room.seat ? turn(room) : null;
  const element = h(
    "section",
    { class: `number-arena stack ${own ? "seated" : "watched"}` },
    h("header", null, heading, !own && progress, clock.element, players, numbers),
    own && [own.element, progress],
    crashes.element,
    crowd.element,
  );
  let moment = "";
  let stopCounting = () => {};

  /** @param {Board} board */
  function begin(board) {
    stopCounting();
    if (board.phase === "round") {
      heading.textContent = gettext("Round %(round)s", { round: board.round });
      clock.run(board.deadline, board.roundMs);
      if (board.round > 1) play("open");
      announce(heading.textContent);
    } else {
      const looksBack = board.collisions.length > 0;
      const round = looksBack ? board.round : board.round + 1;
      heading.textContent = gettext("Round %(round)s", { round });
      clock.hold(board.roundMs, board.roundMs);
      if (board.round) announce([progress, players, numbers].map((p) => p.textContent).join(" · "));
      else stopCounting = countIn(room.clock, board.deadline);
    }
  }

  /** @type {(board: Board, you: You | null) => void} */
  function update(board, you) {
    const { playersLeft, numbersLeft } = board;
    count(players, playersLeft, ngettext("player left", "players left", playersLeft));
    count(numbers, numbersLeft, ngettext("number left", "numbers left", numbersLeft));
    setVars(numbers, { "--stock": `${numbersLeft}%` });
    progress.textContent = news(board);
    crashes.update(board);
    crowd.element.hidden = element.classList.toggle("looking-back", board.collisions.length > 0);
    crowd.update(board.faces);
    if (you) own?.update(board, you);
    const now = `${board.phase} ${board.deadline}`;
    if (now !== moment) begin(board);
    moment = now;
  }

  function stop() {
    stopCounting();
    own?.stop();
  }

  return { element, update, stop };
}

/** @param {Board} board */
function news({ phase, awaited, collisions, moreCollisions }) {
  if (phase === "round") {
    return ngettext("%(count)s is still thinking…", "%(count)s are still thinking…", awaited);
  }
  const count = collisions.length + moreCollisions;
  return count ? ngettext("Collision!", "%(count)s collisions!", count) : gettext("Get ready…");
}

/** @type {(element: HTMLElement, amount: number, label: string) => void} */
function count(element, amount, label) {
  const figure = formatNumber(amount);
  if (element.firstChild?.textContent === figure) return;
  fill(element, h("b", { class: "display numeric pop" }, figure), " ", label);
}
