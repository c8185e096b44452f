/** A round, or the whole game, in figures. */

import { avatar } from "#rooms/ui/avatar.js";
import { h, icon } from "#rooms/ui/dom.js";
import { formatPercent, gettext, ngettext } from "#rooms/ui/i18n.js";
import { authored } from "../markup/text.js";
import { numberOf } from "./numbering.js";
import { rankChart } from "./rank-chart.js";
import { inARow, seconds } from "./words.js";

/** @import { Award, Summary } from "../protocol.js" */

/** @param {([label: string, value: string] | false | null)[]} pairs */
export function figures(pairs) {
  const tiles = pairs
    .filter((pair) => Array.isArray(pair))
    .map(([label, value], nth) =>
      h(
        "div",
        { class: "tinted", "data-option": (nth + 1) % 6 },
        h("dt", null, label),
        h("dd", { class: "display numeric" }, value),
      ),
    );
  return tiles.length > 0 && h("dl", { class: "figures" }, tiles);
}

/**
 * @param {import("./game.js").Game} game
 * @param {Summary} summary
 */
export function statistics(game, summary) {
  const { accuracy, average_ms, hardest, fastest, streaks, climbers, ranks } = summary;
  const climbed = (/** @type {number} */ count) =>
    ngettext("up %(count)s place", "up %(count)s places", count);
  return h(
    "div",
    { class: "statistics stack" },
    figures([
      accuracy !== null && [gettext("The room got right"), formatPercent(accuracy)],
      average_ms !== null && [gettext("Average time"), seconds(average_ms)],
    ]),
    h(
      "div",
      { class: "awards" },
      award("bolt", gettext("Fastest"), fastest, seconds),
      award("trophy", gettext("Longest streak"), streaks, inARow),
      award("up", gettext("Best comeback"), climbers, climbed),
    ),
    hardest.length > 0 &&
      h(
        "div",
        { class: "plate" },
        h("h2", null, gettext("Hardest questions")),
        h(
          "ol",
          { class: "hardest plain" },
          hardest.map((each) => hard(each, numberOf(game.state, each.index))),
        ),
      ),
    rankChart(gettext("How ranks moved"), ranks),
  );
}

/**
 * @param {string} symbol
 * @param {string} title
 * @param {Award[]} winners
 * @param {(value: number) => string} describe
 */
function award(symbol, title, [winner], describe) {
  if (!winner) return null;
  return h(
    "div",
    { class: "plate award" },
    h("h2", null, icon(symbol), " ", title),
    avatar(winner),
    h(
      "p",
      null,
      h("bdi", { class: "truncate" }, winner.name),
      winner.tied > 0 &&
        h("span", null, ngettext("and %(count)s more", "and %(count)s more", winner.tied)),
      h("span", null, describe(winner.value)),
    ),
  );
}

/**
 * @param {Summary["hardest"][number]} question
 * @param {number} number
 */
function hard({ text, markup, key_pieces, accuracy }, number) {
  const key = key_pieces.map((piece, at) => (at % 2 ? authored({ markup }, piece) : piece));
  const asked = text ? authored({ markup }, text) : gettext("Question %(number)s", { number });
  return h(
    "li",
    null,
    h(
      "span",
      { class: "badge bad" },
      gettext("%(share)s right", { share: formatPercent(accuracy) }),
    ),
    h("bdi", { class: "truncate" }, asked),
    h("bdi", { class: "truncate key" }, key),
  );
}
