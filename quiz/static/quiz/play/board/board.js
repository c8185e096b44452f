/** The screen that the whole room looks at. It knows no more than a player does. */

import { fill, h } from "#rooms/ui/dom.js";
import { currentScene, showScenes } from "../scenes.js";
import { goingOn } from "../show/countdown.js";
import { readingScene } from "../show/reading.js";
import { MOVE_AFTER_MS, standingsScene } from "../show/standings.js";
import { lobbyScene } from "./lobby.js";
import { questionScene, topLine } from "./question.js";
import { revealScene } from "./reveal.js";
import { isLarge } from "./screen.js";
import { isLoud, shareSpeaker } from "./speaker.js";
import { summaryScene } from "./summary.js";

/** @import { Child } from "#rooms/ui/dom.js" */

/** Nobody can scroll a projector, so a long passage may shrink this far. */
const SMALLEST = 0.35;

/**
 * @param {HTMLElement} stage
 * @param {import("../game.js").Game} game
 * @param {{dock?: HTMLElement, lastActions?: () => Child}} [host] The host's controls.
 */
export function start(stage, game, { dock, lastActions } = {}) {
  const frame = h("div", { class: "quiz board" });
  fill(stage, frame, goingOn(game), dock);
  shareSpeaker(game.room);
  /** @type {import("../scenes.js").Scenes} */
  const scenes = {
    lobby: () => lobbyScene(game),
    open: (question) => questionScene(game, question),
    reveal: (question, reveal, fresh) => revealScene(game, question, reveal, fresh),
    summary: (summary, fresh) =>
      summaryScene(game, summary, lastActions?.(), fresh && MOVE_AFTER_MS),
    reading: (prompt) => readingScene(game, prompt, topLine(game), isLoud()),
    standings: (standings, fresh) => standingsScene(game, standings, fresh, isLoud()),
    loud: isLoud,
  };
  showScenes(frame, game, () => currentScene(game, scenes), boardFit(game, dock));
}

/**
 * @param {import("../game.js").Game} game
 * @param {HTMLElement} [dock]
 */
export function boardFit(game, dock) {
  return {
    smallest: () => (isLarge() ? SMALLEST : 1),
    keepFocus: () =>
      game.state.phase !== "finished" && Boolean(dock?.contains(document.activeElement)),
  };
}
