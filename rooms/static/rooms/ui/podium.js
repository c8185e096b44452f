/** The end of a game: the top three places, the rest, and what to do next. */

import { announce } from "./announce.js";
import { avatar } from "./avatar.js";
import { confetti } from "./confetti.js";
import { button, h, icon } from "./dom.js";
import { formatScore, gettext, ngettext, ordinal } from "./i18n.js";
import { leaderboard } from "./leaderboard.js";
import { signature } from "./signature.js";
import { play } from "./sound.js";

/** @import { Room } from "../net/room.js" */
/** @import { Child } from "./dom.js" */
/** @import { Standing } from "./leaderboard.js" */

const MOST_ON_A_STEP = 4;
const MOST_BELOW = 6;
/** When the winner lands, in podium.css. */
const WINNER_MS = 1300;

/**
 * The steps alone. Players who tie share one.
 * @param {Standing[]} standings Best first.
 * @param {{score?: (row: Standing) => string, tied?: number}} [options] `tied` is how many more
 *   share the rank of the last of `standings`.
 */
export function steps(standings, { score = (row) => formatScore(row.score), tied = 0 } = {}) {
  const places = [1, 2, 3].map((rank) => {
    const rows = standings.filter((row) => row.rank === rank);
    const unlisted = rank === standings.at(-1)?.rank ? tied : 0;
    const more = Math.max(rows.length - MOST_ON_A_STEP, 0) + unlisted;
    const scores = new Set(rows.map(score));
    return (
      rows.length > 0 &&
      h(
        "li",
        { "data-rank": rank },
        h(
          "div",
          { class: `climbers ${rows.length + unlisted > 1 ? "tied" : ""}` },
          rows.slice(0, MOST_ON_A_STEP).map(climber),
          more > 0 &&
            h(
              "span",
              { class: "badge" },
              ngettext("and %(count)s more", "and %(count)s more", more),
            ),
        ),
        h(
          "div",
          { class: "step" },
          h("span", { class: "display" }, ordinal(rank)),
          scores.size === 1 && h("span", { class: "numeric" }, score(rows[0])),
        ),
      )
    );
  });
  return h("ol", { class: "podium", "aria-label": gettext("Podium") }, places);
}

/** @param {Standing} row */
function climber(row) {
  return h(
    "div",
    { class: "climber", title: row.about || null },
    avatar(row),
    h("bdi", { class: "display" }, row.name),
    row.about && h("bdi", { class: "muted small" }, row.about),
  );
}

/**
 * The whole last screen. Confetti and the fanfare start when it is made, so make it once.
 * @param {Room} room
 * @param {Standing[]} standings Best first; the top dozen is enough.
 * @param {{title?: string, you?: Standing | null, score?: (row: Standing) => string,
 *   actions?: Child, tied?: number, ofTeams?: boolean, wonByScoring?: boolean,
 *   celebrated?: boolean}} [options] `you` is the player's own line, if it may not be in
 *   `standings`. With `wonByScoring`, nobody wins unless somebody scored. A podium that has been
 *   `celebrated` already just stands there.
 */
export function podium(room, standings, options = {}) {
  const { title, you, score, actions, tied, ofTeams, wonByScoring, celebrated } = options;
  const placed = !wonByScoring || standings.some((row) => row.score > 0);
  const rows = placed
    ? standings.map((row) => ({ ...room.roster.get(row.seat ?? -1), ...row }))
    : [];
  const own = placed && (you ?? rows.find((row) => room.seat && row.seat === room.seat));
  const below = rows.filter((row) => row.rank > 3).slice(0, MOST_BELOW);
  const winners = rows.filter((row) => row.rank === 1);
  const heading = placed ? (title ?? verdict(winners)) : gettext("Nobody scored, so nobody wins");
  const place = own && ownPlace(ordinal(own.rank), ofTeams);
  announce(place ? `${heading} ${place}` : heading);
  if (winners.length && !celebrated) {
    confetti(WINNER_MS);
    play("fanfare", WINNER_MS - 700);
  }
  return h(
    "section",
    { class: `finale stack ${celebrated ? "celebrated" : ""}` },
    signature(),
    h("h1", null, heading),
    own &&
      h("p", { class: "notice warning" }, place, " · ", score?.(own) ?? formatScore(own.score)),
    winners.length > 0 && steps(rows, { score, tied }),
    afterGame(room, actions),
    below.length > 0 && leaderboard(below, { you: room.seat }).element,
  );
}

/** @type {(place: string, ofTeams?: boolean) => string} */
function ownPlace(place, ofTeams) {
  return ofTeams
    ? gettext("Your team came %(place)s", { place })
    : gettext("You came %(place)s", { place });
}

/** @param {Standing[]} winners */
export function verdict(winners) {
  if (winners.length > 1) return gettext("It’s a tie!");
  if (!winners.length) return gettext("Game over");
  // The isolate marks keep a right-to-left name from reordering the sentence.
  return gettext("%(name)s wins!", { name: `\u2068${winners[0].name}\u2069` });
}

/**
 * The way back to the night or on to a rematch, and a link to the results.
 * @param {Room} room
 * @param {Child} [actions] The game's own buttons.
 */
export function afterGame(room, actions) {
  const { party } = document.documentElement.dataset;
  const back = party ? gettext("Back to the party") : gettext("Back to the night");
  const [label, name] = room.parent ? [back, "next"] : [gettext("Play again"), "again"];
  const results = { class: "button", href: `/games/${room.code}/`, target: "_blank" };
  return h(
    "div",
    { class: "row center" },
    (room.parent ? room.inCharge : room.isHost) &&
      button(label, () => room.send("MOVE_ON"), { kind: "primary", icon: name }),
    actions,
    (room.isHost || room.seat) && h("a", results, icon("chart"), gettext("Results")),
  );
}
