/** Who is winning the night. */

import { avatar } from "#rooms/ui/avatar.js";
import { fill, h, reducedMotion, setVars } from "#rooms/ui/dom.js";
import { gettext, isolate, ngettext, ordinal } from "#rooms/ui/i18n.js";
import { leaderboard } from "#rooms/ui/leaderboard.js";
import { play } from "#rooms/ui/sound.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Leader } from "./protocol.js" */

/** How long the old order is shown before the latest game's points land. */
const SUSPENSE_MS = 900;

/** @param {number} points */
export function nightPoints(points) {
  return ngettext("%(count)s point", "%(count)s points", points);
}

/** @param {Room} room */
export function standings(room) {
  const heading = h("h1");
  const own = h("div", { class: "night-you card tinted", "data-option": 3, hidden: true });
  const list = leaderboard([], { you: room.seat, label: gettext("Night standings") });
  const element = h("section", { class: "night-standings stack" }, heading, own, list.element);
  let shown = "";
  let landing = 0;

  /** @param {Leader[]} leaders */
  function rank(leaders) {
    clearTimeout(landing);
    if (reducedMotion()) return list.update(leaders);
    list.update(beforeLatestGame(leaders));
    landing = setTimeout(() => {
      list.update(leaders);
      if (!room.seat) play("reveal");
    }, SUSPENSE_MS);
  }

  /** @type {(board: Board, you: Leader | null) => void} */
  function update({ games, leaders, party }, you) {
    const counted = games.filter((game) => game.outcome === "counted").length;
    heading.textContent = party
      ? ngettext("After %(count)s round", "After %(count)s rounds", counted)
      : ngettext("After %(count)s game", "After %(count)s games", counted);
    setVars(element, { "--rows": leaders.length });
    own.hidden = !room.profile;
    if (room.profile) fill(own, avatar(room.profile, "3.5rem"), h("div", null, ownLine(you)));
    const now = JSON.stringify(leaders);
    if (now !== shown) rank(leaders);
    shown = now;
  }

  return { element, update };
}

/** @param {Leader | null} you */
function ownLine(you) {
  if (!you?.score) {
    return [h("h2", null, gettext("You’re in!")), h("p", null, gettext("You play the next game."))];
  }
  return [
    h("h2", null, gettext("You’re %(place)s", { place: ordinal(you.rank) })),
    h("p", null, nightPoints(you.score), you.gain > 0 && ` (${isolate(`+${you.gain}`)})`),
  ];
}

/** @param {Leader[]} leaders */
function beforeLatestGame(leaders) {
  const rows = leaders.map((row) => ({ ...row, score: row.score - row.gain, gain: 0 }));
  rows.sort((a, b) => b.score - a.score);
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((r) => r.score === row.score) }));
}
