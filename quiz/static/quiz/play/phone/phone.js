/** A player's screen. */

import { announce } from "#rooms/ui/announce.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { formatScore, gettext, inPoints, ngettext, ordinal } from "#rooms/ui/i18n.js";
import { load, save } from "#rooms/ui/storage.js";
import { currentScene, showScenes } from "../scenes.js";
import { goingOn } from "../show/countdown.js";
import { readingScene } from "../show/reading.js";
import { standingsScene } from "../show/standings.js";
import { points, teamName } from "../words.js";
import { Answerer } from "./answerer.js";
import { lobbyScene } from "./lobby.js";
import { questionScene, whereWeAre } from "./question.js";
import { revealScene } from "./reveal.js";
import { summaryScene } from "./summary.js";

/** @import { Game } from "../game.js" */

/** Any smaller, and a phone is better scrolled. */
const SMALLEST = 0.7;

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 * @param {{dock?: HTMLElement, lastActions?: () => import("#rooms/ui/dom.js").Child}} [host] The
 *   controls of a host who plays.
 */
export function start(stage, game, { dock, lastActions } = {}) {
  const answerer = new Answerer(game);
  const frame = h("div", { class: "quiz phone" });
  fill(stage, goingOn(game), frame, footer(game, frame), dock);
  /** @type {import("../scenes.js").Scenes} */
  const scenes = {
    lobby: () => lobbyScene(game),
    open: (question) => questionScene(game, question, answerer),
    reveal: (question, reveal, fresh) => revealScene(game, question, reveal, fresh),
    summary: (summary) => summaryScene(game, summary, lastActions?.()),
    reading: (prompt) => readingScene(game, prompt, whereWeAre(game), false),
    standings: (standings, fresh) => standingsScene(game, standings, fresh, false),
    loud: () => false,
  };
  showScenes(frame, game, () => currentScene(game, scenes), {
    smallest: () => (game.isOpen || game.prompt ? SMALLEST : 1),
  });
}

/**
 * The player's total, and their choice between the whole question and buttons only.
 * @param {Game} game
 * @param {HTMLElement} frame
 */
export function footer(game, frame) {
  const standing = h("p", { class: "own-standing" });
  const toggle = button(gettext("Buttons only"), () => choose(!load("quiz-buttons", false)), {
    kind: "small",
  });
  let score = game.state.me?.score;

  /** @param {boolean} buttonsOnly */
  function choose(buttonsOnly) {
    save("quiz-buttons", buttonsOnly);
    toggle.setAttribute("aria-pressed", String(buttonsOnly));
    frame.classList.toggle("buttons-only", buttonsOnly && !game.state.sheet);
  }

  game.on("change", () => {
    const { me, phase } = game.state;
    if (!me) return;
    const team = teamName(game, me.team);
    fill(
      standing,
      h("span", { class: "visually-hidden" }, gettext("Your total:")),
      h("b", { class: "total display numeric" }, formatScore(me.score)),
      h(
        "span",
        { class: team && game.rank ? "visually-hidden" : "small muted" },
        ngettext("point", "points", inPoints(me.score)),
      ),
      game.rank !== null && h("span", { class: "badge" }, ordinal(game.rank)),
      team && h("bdi", { class: "truncate" }, team),
    );
    toggle.hidden = phase === "finished" || game.state.sheet !== null;
    // Scenes of results say the total themselves.
    if (me.score !== score && game.isOpen) announce(points(me.score));
    score = me.score;
  });
  choose(load("quiz-buttons", false));
  return h("div", { class: "quiz-footer", hidden: !game.state.scored }, standing, toggle);
}
