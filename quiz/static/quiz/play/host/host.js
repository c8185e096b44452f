/** The host's page: the room's screen, safe to project, over a dock of controls. */

import { start as startBoard } from "../board/board.js";
import { addStyles } from "../board/screen.js";
import { dock } from "./dock.js";
import { reportLink } from "./more.js";
import { offerPlayerActions } from "./scores.js";

await addStyles(new URL("host.css", import.meta.url));

/**
 * @param {HTMLElement} stage
 * @param {import("../game.js").Game} game
 */
export function start(stage, game) {
  offerPlayerActions(game);
  startBoard(stage, game, { dock: dock(game), lastActions: () => reportLink(game) });
}
