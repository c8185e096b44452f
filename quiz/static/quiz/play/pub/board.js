/** The screen that the whole pub looks at. */

import { fill, h } from "#rooms/ui/dom.js";
import { boardFit } from "../board/board.js";
import { lobbyScene } from "../board/lobby.js";
import { questionScene } from "../board/question.js";
import { revealScene } from "../board/reveal.js";
import { isLoud, shareSpeaker } from "../board/speaker.js";
import { roundEnd } from "../round.js";
import { fetching, showScenes } from "../scenes.js";
import { finale } from "../standings.js";
import { ladder } from "./ladder.js";
import { markingScene } from "./round.js";
import { pubScenes } from "./scenes.js";
import { isLastRound, sheetOf, turnTo } from "./state.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Current, Scene } from "../scenes.js" */

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 * @param {{dock?: HTMLElement, lastActions?: () => Child}} [host] The host's controls.
 */
export function start(stage, game, { dock, lastActions } = {}) {
  const frame = h("div", { class: "quiz board pub" });
  const current = pubScenes(game, {
    lobby: () => lobbyScene(game),
    asking: () => asking(game),
    marking: () => markingScene(game),
    reveal: (question, reveal, fresh) => revealScene(game, question, reveal, fresh),
    summary: (summary) => summaryScene(game, summary, lastActions?.()),
    loud: isLoud,
  });
  fill(stage, frame, dock);
  shareSpeaker(game.room);
  showScenes(frame, game, current, boardFit(game, dock));
}

/** @type {(game: Game) => Current} */
function asking(game) {
  const { showing } = sheetOf(game);
  const question = turnTo(game, showing);
  if (!question) return { name: "fetching", make: fetching };
  return { name: `open ${showing}`, make: () => questionScene(game, question) };
}

/** @type {(game: Game, summary: import("../../protocol.js").Summary, actions: Child) => Scene} */
function summaryScene(game, summary, actions) {
  const { final, standings, round } = summary;
  const teams = ladder(game, summary, isLoud());
  const element = h(
    "section",
    { class: `results standings-board stack ${final ? "final" : ""}` },
    final ? finale(game, standings, actions) : roundEnd(game, round, isLastRound(game)),
    teams?.element,
  );
  return { element, update: teams?.update };
}
