/** @import { MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";
import { isolated } from "../format.js";

/**
 * Say who won each game of the player's match, since the next well replaces it at once.
 * @param {State} state
 */
export function tellOfOutcomes(state) {
  const { room } = state;
  let before = state.game.match;
  room.on("WELCOME", (welcome) => {
    before = welcome.state.match;
  });
  room.on("MATCH", (match) => {
    const own = match.players.findIndex((card) => card?.seat === room.seat);
    const news = before?.id === match.id && !before.how && outcome(before, match, own);
    before = match;
    // The end of the whole game comes in the same frame, and its podium says it all.
    queueMicrotask(() => {
      if (news && state.game.phase !== "over") toast(news.text, news.won ? "good" : "warning");
    });
  });
}

/**
 * @param {MatchView} before
 * @param {MatchView} match
 * @param {number} own the player's side
 */
function outcome(before, { players, wins, winner, how }, own) {
  const name = isolated(players[1 - own]?.name ?? "");
  const values = { name, games: `${wins[own]}–${wins[1 - own]}` };
  const won = how ? winner === players[own]?.seat : wins[own] > before.wins[own];
  if (how === "bye" || !(how || won || wins[1 - own] > before.wins[1 - own])) return null;
  const texts = {
    game: [
      gettext("%(name)s took that game: %(games)s", values),
      gettext("You took that game: %(games)s", values),
    ],
    played: [
      gettext("%(name)s won the match: %(games)s", values),
      gettext("You won the match: %(games)s", values),
    ],
    forfeit: [gettext("You forfeited the match"), gettext("%(name)s forfeited the match", values)],
    decided: [
      gettext("The match was given to %(name)s", values),
      gettext("The match was given to you"),
    ],
  };
  return { won, text: texts[how ?? "game"][Number(won)] };
}
