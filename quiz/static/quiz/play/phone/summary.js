/** A player's screen after a round, and at the end. */

import { announce } from "#rooms/ui/announce.js";
import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext, isolate, ordinal, pgettext } from "#rooms/ui/i18n.js";
import { rankChart } from "../rank-chart.js";
import { roundEnd } from "../round.js";
import { saidCard } from "../said.js";
import { chase, finale, leaders } from "../standings.js";
import { figures, statistics } from "../statistics.js";
import { points, seconds, sentences } from "../words.js";
import { reviewButton } from "./review.js";

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../protocol.js").Summary} summary
 * @param {import("#rooms/ui/dom.js").Child} actions For the end of the game.
 * @returns {import("../scenes.js").Scene}
 */
export function summaryScene(game, summary, actions) {
  const { rank } = game;
  const { score = 0, recap } = game.state.me ?? {};
  const own = recap && (recap.questions || game.state.scored) ? recap : null;
  const { final, standings } = summary;
  const top = final ? finale(game, standings, actions) : roundEnd(game, summary.round);
  const tally = own && { right: own.right, total: own.questions };
  announce(
    sentences(
      tally && gettext("You got %(right)s of %(total)s right", tally),
      own?.partly && gettext("%(count)s more partly right", { count: own.partly }),
      game.state.scored && gettext("Your total: %(points)s", { points: points(score) }),
      !final && rank && gettext("You are %(place)s", { place: ordinal(rank) }),
    ),
  );
  const element = h(
    "section",
    { class: "results stack" },
    top,
    !final && chase(game, standings),
    own && [
      h("h2", null, final ? gettext("Your game") : gettext("Your round")),
      figures([
        [
          pgettext("how many right answers", "Right"),
          isolate(`${formatNumber(own.right)} / ${formatNumber(own.questions)}`),
        ],
        own.partly > 0 && [gettext("Partly right"), formatNumber(own.partly)],
        own.average_ms !== null && [gettext("Average time"), seconds(own.average_ms)],
        [gettext("Best streak"), formatNumber(own.best_streak)],
      ]),
      rank !== null &&
        rankChart(gettext("Your rank"), [{ name: gettext("You"), ranks: own.ranks }]),
    ],
    h("div", { class: "row center" }, reviewButton(game)),
    !final || standings?.teams.length ? leaders(game, standings, { most: 5 }) : null,
    summary.accuracy !== null && h("h2", null, gettext("Everyone")),
    statistics(game, summary),
    summary.said.map(saidCard),
  );
  return { element };
}
