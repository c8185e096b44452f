/** The server does not know what this phone said to an anonymous question. Only the phone does. */

import { h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { load, save } from "#rooms/ui/storage.js";
import { typeOf } from "../../types/load.js";

/** @import { Game } from "../game.js" */
/** @import { Shown } from "../../types/type.js" */

/** @type {(game: Game, question: Shown | null) => boolean} */
export const isAnonymous = ({ state }, question) =>
  state.settings.anonymous && question !== null && !typeOf(question).scored;

/** @param {Game} game */
const asked = ({ room, turn, state }) => `${room.seat} ${turn} ${state.open?.secret}`;

/** @type {(game: Game, value: unknown) => void} */
export function remember(game, value) {
  if (isAnonymous(game, game.question)) save("quiz-said", { to: asked(game), value });
}

/**
 * What this phone's saved answer to the current question was, if that is known.
 * @param {Game} game
 * @returns {any}
 */
export function ownValue(game) {
  if (!isAnonymous(game, game.question)) return game.answer?.value;
  const { to, value } = load("quiz-said", { to: "", value: undefined });
  return to === asked(game) ? value : undefined;
}

/**
 * Says who will know of an answer, wherever a player could think it anonymous.
 * @param {Game} game
 * @param {Shown} question
 */
export function privacyNote(game, question) {
  const { passive, scored } = typeOf(question);
  const { anonymous, nameless } = game.state.settings;
  if (passive || (scored && !anonymous && !nameless)) return null;
  const name = game.room.profile?.name ?? "";
  const [symbol, text] = isAnonymous(game, question)
    ? ["lock", gettext("Anonymous: not stored as yours")]
    : ["eye", gettext("Not anonymous: the host sees it as %(name)s’s", { name })];
  return h("p", { class: "privacy small muted" }, icon(symbol), text);
}
