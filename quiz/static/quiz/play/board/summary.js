import { h } from "#rooms/ui/dom.js";
import { roundEnd } from "../round.js";
import { finale, leaders } from "../standings.js";
import { statistics } from "../statistics.js";
import { summedUp } from "./talk/results.js";

/**
 * The end of a round or of the game, with its statistics alongside: nobody scrolls a projector.
 * @param {import("../game.js").Game} game
 * @param {import("../../protocol.js").Summary} summary
 * @param {import("#rooms/ui/dom.js").Child} actions For the end of the game.
 * @param {number | false} moveAfter
 * @returns {import("../scenes.js").Scene}
 */
export function summaryScene(game, summary, actions, moveAfter) {
  const { final, standings } = summary;
  const main = final
    ? finale(game, standings, actions)
    : leaders(game, standings, { most: 8, moveAfter });
  const said = summary.said.filter(({ spread }) => spread.length);
  if (said.length) {
    const look = { class: "results thanks stack" };
    return { element: h("section", look, main, summedUp(said)) };
  }
  const element = h(
    "section",
    { class: `results summary stack ${final ? "final" : ""}` },
    !final && roundEnd(game, summary.round),
    h("div", { class: "columns" }, main, summary.accuracy !== null && statistics(game, summary)),
  );
  return { element };
}
