/** @import { MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { gettext, ordinal } from "#rooms/ui/i18n.js";
import { teamName } from "../format.js";

/**
 * What a player who is watching needs to know of their own game. Empty for anyone else.
 * @param {State} state
 */
export function ownFate({ game: { rank, match, entrant, standings, settings }, player, room }) {
  if (!rank) return "";
  const place = { place: ordinal(rank.rank) };
  const own = standings?.members.find(({ seat }) => seat === room.seat);
  if (match && !match.how) return waitingFor(match, !(player.state || own?.matches_won));
  if (match?.stage === "round_robin") {
    return gettext("You have played all your matches. For now you are %(place)s.", place);
  }
  if (match?.winner === room.seat) return "";
  // Those who are still in an earlier round may yet go out below this player.
  if (match) return gettext("You are out. For now you are %(place)s.", place);
  const team = standings?.teams.find(({ team }) => team === entrant?.team);
  if (team?.alive) {
    return gettext("You are out, but the %(team)s play on.", { team: teamName(team.team) });
  }
  return settings.mode === "straight" && settings.goal !== "knockout"
    ? gettext("Your game is over. For now you are %(place)s.", place)
    : gettext("You are out, in %(place)s place.", place);
}

/**
 * @param {MatchView} match
 * @param {boolean} fresh whether the player has yet to play
 */
function waitingFor({ state, stage }, fresh) {
  if (state === "playing") return gettext("Your next game starts in a moment.");
  if (stage === "losers")
    return gettext("You have a second chance. Stay here for your next match.");
  if (stage === "round_robin")
    return gettext("Stay here. You play as soon as an opponent is free.");
  if (fresh) return gettext("You have a bye. Stay here for the next round.");
  return gettext("You are through. Stay here for your next match.");
}
