/** Which scene a pub quiz shows. */

import { setPoint } from "#rooms/ui/i18n.js";
import { fetching } from "../scenes.js";
import { breakScene } from "./break.js";
import { roundScene } from "./round.js";
import { sheetOf, turnTo } from "./state.js";
import { tiebreakScene } from "./tiebreak.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Game } from "../game.js" */
/** @import { Current, Scene } from "../scenes.js" */
/** @import { Reveal, Summary } from "../../protocol.js" */

/**
 * @typedef {object} PubScenes
 * @property {() => Scene} lobby
 * @property {() => Current} asking
 * @property {() => Scene} marking
 * @property {(question: Shown, reveal: Reveal, fresh: boolean) => Scene} reveal
 * @property {(summary: Summary, fresh: boolean) => Scene} summary
 * @property {() => boolean} loud
 */

/**
 * @param {Game} game
 * @param {PubScenes} scenes
 * @returns {() => Current}
 */
export function pubScenes(game, scenes) {
  setPoint(sheetOf(game).point);
  return () => {
    const { phase, round, break_ends, tiebreak } = sheetOf(game);
    const { reveal, summary, me, jokers } = game.state;
    if (break_ends !== null) return { name: "break", make: () => breakScene(game, scenes.loud()) };
    if (phase === "lobby") return { name: phase, make: scenes.lobby };
    if (phase === "title")
      return { name: `title ${round}`, make: () => roundScene(game, scenes.loud()) };
    if (phase === "open" || phase === "closing") return scenes.asking();
    if (phase === "marking") return { name: phase, make: scenes.marking };
    if (tiebreak) {
      const name = `tiebreak ${tiebreak.answer}`;
      return { name, make: () => tiebreakScene(game, tiebreak, scenes.loud()) };
    }
    if (summary) {
      const results = [summary.standings, me, jokers];
      return { name: phase, results, make: (fresh) => scenes.summary(summary, fresh) };
    }
    const question = reveal && turnTo(game, reveal.turn);
    if (!reveal || !question) return { name: "fetching", make: fetching };
    const make = (/** @type {boolean} */ fresh) => scenes.reveal(question, reveal, fresh);
    return { name: `reveal ${reveal.turn}`, results: [reveal, me], make };
  };
}
