import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";

/** @import { FeedEntry, Settings, Snapshot } from "./protocol.js" */

/** @type {(digits: number) => (value: number) => string} */
const fixed = (digits) =>
  new Intl.NumberFormat(document.documentElement.lang, {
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
export function modeName({ mode, goal }) {
  if (mode === "last_man_standing") return gettext("Last man standing");
  if (mode === "championship") return gettext("Championship");
  return goal === "score" ? gettext("Race to the score") : gettext("Beat the clock");
}

/** @param {Settings} settings */
export function aim({ mode, goal, target_score }) {
  if (mode === "last_man_standing") return gettext("Stay out of the drop zone");
  if (goal === "time") return gettext("Highest score wins");
  return gettext("First to %(score)s", { score: formatNumber(target_score) });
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
