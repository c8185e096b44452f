/** Where each match of a bracket's part goes. */

/** @import { BracketView, MatchView, TableRow } from "../protocol.js" */
/**
 * @typedef {object} Options
 * @property {(match: MatchView) => HTMLElement} card
 * @property {string[]} names
 * @property {number | null} marked
 * @property {number | null} page For a screen that nobody scrolls: counts up as time passes.
 */

import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { matchName } from "../format.js";
import { nameAmong } from "./names.js";

/** A round's heading is about this share of a match's height. */
const HEADING = 0.6;
/** What a projector holds of a round robin: rows of its table, and columns of its matches. */
const TABLE_ROWS = 16;
const ROUND_COLUMNS = 4;
/** The table is as wide as this many matches, and two of its rows are as tall as one. */
const TABLE_COLUMNS = 2;

/**
 * @param {BracketView} part
 * @param {Options} options
 * @returns {{element: HTMLElement, rows: number, columns: number}} with its size, in matches
 */
export function layOut(part, options) {
  if (part.bracket === "round_robin") return league(part, options);
  const { card } = options;
  const of = (/** @type {string[]} */ ...stages) =>
    roundsOf(part.matches.filter(({ stage }) => stages.includes(stage)));
  const halves = [of("single", "winners"), of("losers")].filter((rounds) => rounds.length);
  const finals = [...of("final"), ...of("reset")];
  const element = h(
    "div",
    { class: "elimination" },
    h(
      "div",
      { class: "trees" },
      halves.map((rounds) => tree(rounds, card)),
    ),
    finals.length > 0 &&
      h(
        "div",
        { class: "finals" },
        finals.map((round) => column(round, card)),
      ),
  );
  return {
    element,
    rows: halves.reduce((sum, [first]) => sum + first.length + HEADING, 0),
    columns: Math.max(...halves.map(({ length }) => length)) + (finals.length ? 1 : 0),
  };
}

/** @param {MatchView[]} matches of one stage */
function roundsOf(matches) {
  const numbers = [...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b);
  return numbers.map((number) =>
    matches.filter(({ round }) => round === number).sort((a, b) => a.id - b.id),
  );
}

/** @type {(rounds: MatchView[][], card: Options["card"]) => HTMLElement} */
function tree(rounds, card) {
  const columns = rounds.map((round, index) => {
    // Among the losers, every other round takes in newcomers, and so is no smaller than the last.
    const kind = rounds[index + 1]?.length === round.length ? "straight" : "joining";
    return column(round, card, kind);
  });
  return h("div", { class: "tree", vars: { "--share": rounds[0].length + HEADING } }, columns);
}

/** @type {(round: MatchView[], card: Options["card"], kind?: string) => HTMLElement} */
function column(round, card, kind = "") {
  const live = round.some(({ state, ready_by }) => state === "playing" || ready_by !== null);
  const items = round.map((match) => h("li", null, card(match)));
  return h(
    "div",
    { class: `round ${kind}` },
    h("h2", { class: live ? "badge warning" : "badge" }, matchName(round[0])),
    h("ol", { class: "plain" }, items),
  );
}

/** @type {(part: BracketView, options: Options) => ReturnType<typeof layOut>} */
function league({ matches, table }, { card, names, marked, page }) {
  const rounds = roundsOf(matches);
  const first = page === null ? 0 : TABLE_ROWS * (page % Math.ceil(table.length / TABLE_ROWS));
  const rows = page === null ? table : table.slice(first, first + TABLE_ROWS);
  const whole = rounds.length > 1;
  const across = Math.min(ROUND_COLUMNS, whole ? rounds.length : Math.ceil(matches.length / 8));
  const down = whole
    ? Math.ceil(rounds.length / across) * (rounds[0].length + HEADING)
    : Math.ceil(matches.length / across) + HEADING;
  const element = h(
    "div",
    { class: "league" },
    leagueTable(rows, names, marked),
    h(
      "div",
      { class: whole ? "fixtures" : "fixtures one-round", vars: { "--across": across } },
      rounds.map((round) => column(round, card)),
    ),
  );
  const tall = (Math.min(TABLE_ROWS, table.length) + 1) / 1.75;
  return { element, rows: Math.max(down, tall), columns: across + TABLE_COLUMNS };
}

/** @type {(rows: TableRow[], names: string[], marked: number | null) => HTMLElement} */
function leagueTable(rows, names, marked) {
  /** @type {(text: string, title: string) => HTMLElement} */
  const heading = (text, title) => h("th", { class: "numeric" }, h("abbr", { title }, text));
  const figure = (/** @type {string} */ text) => h("td", { class: "numeric", dir: "ltr" }, text);
  const lines = rows.map(({ seat, name, rank, wins, losses, game_difference: difference }) =>
    h(
      "tr",
      { class: seat === marked && "you" },
      figure(formatNumber(rank)),
      h("th", { scope: "row" }, nameAmong(name, names)),
      figure(formatNumber(wins)),
      figure(formatNumber(losses)),
      figure((difference > 0 ? "+" : "") + formatNumber(difference)),
    ),
  );
  const head = h(
    "tr",
    null,
    heading("#", gettext("Rank")),
    h("th", null, gettext("Name")),
    heading(gettext("W"), gettext("Matches won")),
    heading(gettext("L"), gettext("Matches lost")),
    heading("±", gettext("Game difference")),
  );
  return h("table", { class: "league-table" }, h("thead", null, head), h("tbody", null, lines));
}
