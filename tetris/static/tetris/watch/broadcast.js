/** The duel that is on show in a room. */

/** @import { State } from "../state.js" */
/** @import { Shot } from "./director.js" */
/** @import { Outcome } from "./duel.js" */

import { aim, hasGarbage, isKnockout, matchName, modeName } from "../format.js";
import { feed } from "../screens/standings.js";
import { Duel } from "./duel.js";

/**
 * It keeps the wells that the room has now, so they stay as they ended when the room moves on.
 * @param {State} state
 * @param {Shot} shot
 * @param {AbortSignal} signal
 */
export function broadcast(state, shot, signal) {
  const { settings, standings } = state.game;
  const { match } = shot;
  const wells = shot.sides.flatMap(([, seat]) => state.wells.get(seat) ?? []);
  const knockout = isKnockout(settings);
  const tournament = match && (standings?.players ?? 0) > 2;
  const billing = {
    title:
      match && (tournament || match.stage !== "single") ? matchName(match) : modeName(settings),
    aim: knockout ? "" : aim(settings),
    attacks: hasGarbage(settings),
    scored: !knockout,
    firstTo: match?.first_to ?? 1,
    wins: match?.wins ?? [0, 0],
    seeds: tournament && settings.seeding !== "random" ? match.seeds : [],
  };
  const duel = new Duel(wells, billing, signal);
  if (tournament) duel.middle.append(feed(state, signal));
  /** @type {Outcome | null} */
  let outcome = null;

  /** @param {number} time */
  function draw(time) {
    const { result, starts, ends } = shot;
    if (result) outcome ??= { ...result, wins: result.match?.wins ?? billing.wins };
    const played = result?.duration ?? shot.played + Math.max(0, state.room.clock.now() - starts);
    const deadline = state.game.standings?.cut?.at ?? ends;
    const left = deadline === null ? null : Math.max(0, deadline - starts + shot.played - played);
    duel.draw(time, { played, left, outcome });
  }

  return { element: duel.element, draw };
}
