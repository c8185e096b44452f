/** Setting the time and the points of many questions at once. */

import { confirm, toast } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { setup } from "./api.js";
import { placeOf } from "./quiz.js";

/** @import { Editor } from "./editor.js" */
/** @import { Question } from "./quiz.js" */

/**
 * @param {Editor} editor
 * @param {Question[]} found What the outline's search has found.
 */
export async function setTimeAndPoints(editor, found) {
  const groups = groupsOf(editor, found);
  const names = groups.map(({ name, some }) => `${name} (${formatNumber(some.length)})`);
  const which = h(
    "select",
    null,
    names.map((name) => h("option", null, name)),
  );
  const [seconds, points] = [setup.most.seconds, setup.most.points].map(
    (max) =>
      new NumberInput(
        { whole: true, min: 0, max },
        h("input", { placeholder: gettext("As they are") }),
      ),
  );
  const fields = [
    h("label", { class: "field" }, gettext("Which questions"), which),
    h("label", { class: "field" }, gettext("Seconds (0 for no time limit)"), seconds.input),
    seconds.note,
    h("label", { class: "field" }, gettext("Points"), points.input),
    points.note,
  ];
  if (!(await confirm({ title: gettext("Time and points"), action: gettext("Set") }, fields)))
    return;
  const values = { seconds: seconds.value, points: points.value };
  const count = editor.setAll(groups[which.selectedIndex]?.some ?? [], values);
  toast(ngettext("Changed %(count)s question.", "Changed %(count)s questions.", count), "good");
}

/**
 * @param {Editor} editor
 * @param {Question[]} found
 */
function groupsOf({ quiz, selected, questions, types }, found) {
  const { round } = placeOf(quiz, selected);
  const groups = [
    { name: gettext("Those that were found"), some: found },
    { name: gettext("The whole quiz"), some: questions },
    { name: gettext("Round %(round)s", { round: round + 1 }), some: quiz.rounds[round].questions },
    ...Object.entries(types).map(([type, { label }]) => ({
      name: label,
      some: questions.filter((question) => question.type === type),
    })),
  ];
  return groups
    .map(({ name, some }) => ({ name, some: some.filter(({ type }) => !types[type].passive) }))
    .filter(({ some }) => some.length);
}
