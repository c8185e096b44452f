/** The host's page: the room's screen, safe to project, over a dock of controls. */

import { button } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { start as startBoard } from "../board/board.js";
import { openCorrections } from "./corrections.js";
import { dock } from "./dock.js";
import { reportLink } from "./more.js";
import { offerPlayerActions, openScores } from "./scores.js";

/** @import { Game } from "../game.js" */

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 */
export function start(stage, game) {
  offerPlayerActions(game);
  startBoard(stage, game, { dock: dock(game), lastActions: () => lastActions(game) });
}

/**
 * Disputes outlast the last question, so scores can still be put right under the podium.
 * @param {Game} game
 */
function lastActions(game) {
  return [
    reportLink(game),
    button(gettext("Scores"), () => openScores(game), { icon: "trophy" }),
    button(gettext("Corrections"), () => openCorrections(game), { icon: "edit" }),
  ];
}
