import { h } from "#rooms/ui/dom.js";
import { formatNumber, formatPercent, gettext, locale, ngettext } from "#rooms/ui/i18n.js";

/** @import { FeedEntry, Handicap, MatchView, Settings, Snapshot } from "./protocol.js" */

/** @type {(digits: number) => (value: number) => string} */
const fixed = (digits) =>
  new Intl.NumberFormat(locale, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format;

export const tenths = fixed(1);
export const hundredths = fixed(2);

/**
 * A stopwatch's reading, such as 1:05.42.
 * @param {number} milliseconds
 */
export function stopwatch(milliseconds) {
  const centiseconds = Math.floor(Math.max(0, milliseconds) / 10);
  const seconds = hundredths((centiseconds % 6000) / 100).padStart(5, "0");
  return `${Math.floor(centiseconds / 6000)}:${seconds}`;
}

/** @param {Settings} settings */
export function isKnockout({ mode, goal }) {
  return goal === "knockout" && mode !== "last_man_standing";
}

/** @param {Settings} settings */
export function hasAttacks(settings) {
  return settings.attacks || isKnockout(settings);
}

/** @param {Settings} settings A right answer sends garbage even where a cleared line does not. */
export function hasGarbage(settings) {
  return hasAttacks(settings) || settings.quiz !== 0;
}

/** @param {Settings} settings */
export function modeName({ mode, goal, teams, max_players }) {
  if (mode === "last_man_standing") return gettext("Survival");
  if (mode === "championship") return max_players === 2 ? gettext("Duel") : gettext("Tournament");
  if (goal === "knockout") return teams ? gettext("Team battle") : gettext("Battle royale");
  return goal === "score" ? gettext("Race to the score") : gettext("Beat the clock");
}

/** @param {Settings} settings */
export function aim({ mode, goal, teams, target_score }) {
  if (mode === "last_man_standing") return gettext("Stay out of the drop zone");
  if (goal === "knockout")
    return teams ? gettext("Last team standing") : gettext("Last one standing");
  if (goal === "time")
    return teams ? gettext("Highest average wins") : gettext("Highest score wins");
  const score = { score: formatNumber(target_score) };
  return teams
    ? gettext("First to average %(score)s", score)
    : gettext("First to %(score)s", score);
}

/** @param {number} wins */
export function matchLength(wins) {
  return wins > 1
    ? ngettext("First to %(count)s win", "First to %(count)s wins", wins)
    : gettext("One game");
}

/** @param {number} team from 1 */
export function teamName(team) {
  return [gettext("Stars"), gettext("Circles"), gettext("Bolts"), gettext("Triangles")][team - 1];
}

/**
 * Such as "Sends 200% · Takes 50%".
 * @param {Handicap | null | undefined} handicap
 */
export function handicapText(handicap) {
  const { sent = 100, taken = 100, speed = 100 } = handicap ?? {};
  /** @type {(percent: number) => {share: string}} */
  const of = (percent) => ({ share: formatPercent(percent / 100) });
  const parts = [
    sent !== 100 && gettext("Sends %(share)s", of(sent)),
    taken !== 100 && gettext("Takes %(share)s", of(taken)),
    speed !== 100 && gettext("Speed %(share)s", of(speed)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Pick<MatchView, "stage" | "round" | "left">} match */
export function matchName({ stage, round, left }) {
  return {
    single: roundName(round, left),
    winners: left ? gettext("Winners’ round %(round)s", { round }) : gettext("Winners’ final"),
    losers: left ? gettext("Losers’ round %(round)s", { round }) : gettext("Losers’ final"),
    final: gettext("Grand final"),
    reset: gettext("Deciding final"),
    round_robin: gettext("Round %(round)s", { round }),
  }[stage];
}

/**
 * How many rounds come after a match. Matches are numbered like a heap, from the final.
 * @param {number} match
 */
export function depthOf(match) {
  return Math.floor(Math.log2(match));
}

/**
 * @param {number} round from 1
 * @param {number} left rounds after it
 */
export function roundName(round, left) {
  const last = [gettext("Final"), gettext("Semi-finals"), gettext("Quarter-finals")];
  return last[left] ?? gettext("Round %(round)s", { round });
}

/** @param {string} reason why a well stopped */
export function fate(reason) {
  /** @type {Record<string, string>} */
  const fates = {
    topped_out: gettext("Topped out"),
    resigned: gettext("Resigned"),
    cut: gettext("Cut"),
    forfeit: gettext("Forfeited"),
  };
  return fates[reason] ?? gettext("Finished");
}

/**
 * Why the places are not simply those of the scores.
 * @param {Snapshot["grounds"]} grounds
 */
export function explainRanks(grounds) {
  const words = {
    target: gettext("The winner reached the target first."),
    survivor: gettext("The winner was the last one still playing. The rest go by score."),
    lasted: gettext("Places go by who lasted longest, not by score."),
    rounds: gettext("Places go by the round reached, then by total score."),
    table: gettext(
      "Places go by matches won, then by the matches between those who are level, then by game difference, then by total score.",
    ),
    teams: gettext("A team's score is the average of its players' scores."),
    tie: gettext(
      "Equal scores go by lines, then by who lasted longer, then by who got there first.",
    ),
  };
  return grounds.map((ground) => words[ground]).join(" ");
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {FeedEntry} entry */
export function knockOut({ name, reason, by }) {
  const names = { name: isolated(name), by: isolated(by ?? "") };
  if (reason === "beaten") return gettext("%(by)s beat %(name)s", names);
  if (reason === "cut") return gettext("%(name)s was cut", names);
  if (reason === "forfeit") return gettext("%(name)s forfeited", names);
  if (reason === "resigned") return gettext("%(name)s resigned", names);
  return by ? gettext("%(by)s knocked out %(name)s", names) : gettext("%(name)s topped out", names);
}

/** @param {[label: string, value: string][]} figures */
export function figureList(figures) {
  const items = figures.map(([label, value]) =>
    h("div", null, h("dt", null, label), h("dd", { class: "display" }, value)),
  );
  return h("dl", { class: "figures" }, items);
}
