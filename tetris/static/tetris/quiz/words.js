/** What the sheet says around a question. */

/** @import { Question, Verdict } from "../protocol.js" */

import { announce } from "#rooms/ui/announce.js";
import { h, icon } from "#rooms/ui/dom.js";
import { formatNumber, gettext, isolate, ngettext } from "#rooms/ui/i18n.js";

/** @param {number} points */
const plus = (points) => isolate(`+${formatNumber(points)}`);

/** @type {(symbol: string, text: string, tint: number) => HTMLElement} */
const badge = (symbol, text, tint) =>
  h("span", { class: "badge tinted", "data-option": tint }, icon(symbol), text);

/**
 * What is at stake.
 * @param {Question} question
 */
export function stakes({ down, chances, again, points }) {
  if (down) {
    const left = chances !== null && ngettext("Last try", "%(count)s tries", chances);
    return [
      h("b", { class: "display" }, gettext("Answer to get back in!")),
      left && badge("again", left, 0),
    ];
  }
  return [
    h("b", { class: "display" }, again ? gettext("Try this one again") : gettext("Question time!")),
    badge("trophy", plus(points), 2),
  ];
}

/** @param {HTMLElement} sheet whose well has just had garbage rise in it */
export function hurry(sheet) {
  const text = gettext("Hurry! Garbage is rising");
  if (!sheet.classList.contains("down")) announce(text);
  sheet.classList.add("down");
  sheet.querySelector("header b")?.replaceChildren(text);
}

/**
 * What an answer did to the well.
 * @param {Verdict} verdict
 */
export function consequences({ effect: { streak, cleared, sent, raised } }) {
  return [
    streak > 1 && badge("up", gettext("%(count)s in a row", { count: streak }), 2),
    cleared > 0 &&
      badge("check", ngettext("%(count)s row cleared", "%(count)s rows cleared", cleared), 1),
    sent > 0 && badge("bolt", ngettext("%(count)s row sent", "%(count)s rows sent", sent), 5),
    raised > 0 &&
      badge("up", ngettext("%(count)s row of garbage", "%(count)s rows of garbage", raised), 0),
  ];
}

/** @param {Verdict} verdict of a right answer */
export function cheer(verdict) {
  const { question, effect } = verdict;
  return h(
    "div",
    { class: "cheer card tinted", "data-option": 3 },
    h("h2", null, icon("check"), question.down ? gettext("Back in!") : gettext("Correct!")),
    effect.points > 0 && h("p", { class: "won display" }, plus(effect.points)),
    h("p", { class: "row center" }, consequences(verdict)),
  );
}

/** @param {Verdict} verdict */
function whatNext({ question: { down, chances }, effect }) {
  if (down && chances === 1) return gettext("That was your last try");
  if (effect.hasty) return gettext("Too quick! Think first");
  return down ? gettext("Another try is coming") : gettext("It will come back later");
}

/** @param {Verdict} verdict of any other */
export function setback(verdict) {
  const { points } = verdict.effect;
  return [
    h("b", { class: "display" }, whatNext(verdict)),
    points > 0 && badge("trophy", plus(points), 2),
    ...consequences(verdict),
  ];
}
