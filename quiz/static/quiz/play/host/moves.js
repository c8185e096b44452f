import { confirm, toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @import { Game } from "../game.js" */

/**
 * Sends a host's command, or says that it was not sent: it would be stale after a reconnect.
 * @param {Game} game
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

/**
 * Asks first, since the answers already given stop counting.
 * @param {Game} game
 * @param {number} [index] By default, the current question.
 */
export async function replay(game, index = game.state.open?.index) {
  const sure = await confirm({
    title: gettext("Ask this question again?"),
    text: gettext("Everyone answers afresh. Points from other questions stand."),
    action: gettext("Ask again"),
  });
  return sure && move(game, "REPLAY", { index });
}

/**
 * Drops the open question, asking first if anyone has answered it.
 * @param {Game} game
 */
export async function skip(game) {
  const { host, progress } = game.state;
  const question = {
    title: gettext("Skip this question?"),
    text: gettext("The answers given so far will not count."),
    action: gettext("Skip it"),
  };
  // With the step as it was: should the question close meanwhile, the next must not be skipped.
  if (!progress?.answered || (await confirm(question))) move(game, "SKIP", { step: host?.step });
}
