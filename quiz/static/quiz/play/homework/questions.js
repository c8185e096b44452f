/** A pupil's screens that have questions on them. They load once the pupil starts. */

import { confirm } from "#rooms/ui/dialog.js";
import { button, h, icon } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { ready } from "../alone/question.js";
import { offerLink } from "./other-device.js";
import { answers, practice } from "./review.js";
import { progress, taskScreen, verdictScreen } from "./task.js";

export { offerLink };

/** @import { Pupil } from "./pupil.js" */

/**
 * @param {Pupil} pupil
 * @returns {Promise<[name: string, make: () => import("#rooms/ui/dom.js").Child]>}
 */
export async function screenFor(pupil) {
  const { verdict, lookingBack, work } = pupil;
  const { attempt, task } = work;
  if (verdict) {
    const question = await ready(verdict.posed);
    const label = work.stage === "working" ? gettext("Next") : gettext("See how you did");
    const make = () => verdictScreen(question, verdict, label, () => goOn(pupil));
    return [`verdict ${attempt} ${verdict.index}`, make];
  }
  if (lookingBack) {
    return [lookingBack, () => (lookingBack === "practice" ? practice : answers)(pupil)];
  }
  if (!task) return [`between ${attempt} ${work.behind}`, () => between(pupil)];
  const question = await ready(task.posed);
  const name = `task ${attempt} ${task.index} ${task.ends}`;
  return [name, () => [taskScreen(pupil, task, question), footer(pupil)]];
}

/** @param {Pupil} pupil */
function goOn(pupil) {
  pupil.verdict = null;
  if (pupil.work.stage === "working" && !pupil.work.task) pupil.send("GO_ON");
  else pupil.draw();
}

/** @param {Pupil} pupil */
function between(pupil) {
  const { missed } = pupil.work;
  return [
    h(
      "section",
      { class: "question" },
      progress(pupil),
      h(
        "div",
        { class: "progress-card card" },
        icon(missed ? "clock" : "check"),
        h("h1", null, missed ? gettext("No answer to that one") : gettext("Saved so far")),
        pupil.state.settings.clock && h("p", null, gettext("The clock starts when you go on.")),
      ),
      button(gettext("Next"), () => goOn(pupil), { kind: "go big" }),
    ),
    footer(pupil),
  ];
}

/** @param {Pupil} pupil */
function footer(pupil) {
  const { task } = pupil.work;
  const look = { kind: "quiet small" };
  return h(
    "div",
    { class: "row center" },
    task?.may_wait &&
      button(gettext("Later"), () => pupil.send("PUT_OFF", { index: task.index }), look),
    button(gettext("Hand in"), () => handIn(pupil), look),
    !pupil.state.has_group && button(gettext("Other device"), () => offerLink(pupil.room), look),
  );
}

/** @param {Pupil} pupil */
async function handIn(pupil) {
  const left = pupil.state.questions - pupil.work.behind;
  const sure = await confirm({
    title: gettext("Hand in now?"),
    text: ngettext(
      "%(count)s question is left, and stays unanswered. To take a break, just close this page.",
      "%(count)s questions are left, and stay unanswered. To take a break, just close this page.",
      left,
    ),
    action: gettext("Hand in"),
    danger: true,
  });
  if (sure) pupil.send("HAND_IN");
}
