import { toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @import { Game } from "../game.js" */

/**
 * Sends a host's command, or says that it was not sent: it would be stale after a reconnect.
 * @param {Pick<Game, "room">} game
 * @param {string} event
 * @param {object} data
 */
export function command({ room }, event, data) {
  const sent = room.send(event, data);
  if (!sent) toast(gettext("You are offline. Try again in a moment."), "bad");
  return sent;
}

/**
 * A move names the step that it was made at, so that it counts once.
 * @param {Game} game
 * @param {string} name
 * @param {object} [data]
 */
export function move(game, name, data) {
  return command(game, name, { step: game.state.host?.step, ...data });
}

/** @type {(game: Game, name: string) => boolean} */
export function can({ state }, name) {
  return state.host?.can.some((move) => move === name) ?? false;
}
