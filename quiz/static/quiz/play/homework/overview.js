/** What a pupil sees before and after the questions. */

import { confirm } from "#rooms/ui/dialog.js";
import { button, h, icon } from "#rooms/ui/dom.js";
import { formatNumber, formatPercent, gettext, ngettext } from "#rooms/ui/i18n.js";
import { figures } from "../statistics.js";
import { dayAndTime } from "./state.js";

/** @import { Pupil } from "./pupil.js" */

/** @param {Pupil} pupil */
export function overview(pupil) {
  const { work, state } = pupil;
  const { title, symbol, tint, text } = standing(pupil);
  const open = work.stage !== "done";
  return h(
    "section",
    { class: "results stack" },
    h(
      "div",
      { class: "verdict card tinted", "data-option": tint },
      h("h1", null, icon(symbol), title),
      h("p", { class: "display", dir: "auto" }, state.title),
      text && h("p", null, text),
      open && work.deadline && h("p", { class: "badge" }, due(work.deadline)),
    ),
    work.attempt ? marks(pupil) : open && facts(pupil),
    actions(pupil),
    work.attempt > 0 && !work.keys && h("p", { class: "muted center" }, whenKeysCome(pupil)),
    !state.has_group &&
      !state.closed &&
      button(
        gettext("Continue on another device"),
        () => pupil.withQuestions(({ offerLink }) => offerLink(pupil.room)),
        { kind: "quiet small" },
      ),
  );
}

/** @param {number} deadline */
const due = (deadline) => gettext("Due %(time)s", { time: dayAndTime(deadline) });

/** @param {Pupil} pupil */
function standing({ work, state }) {
  if (work.stage === "early") {
    const text = gettext("It opens %(time)s.", { time: dayAndTime(state.opens ?? 0) });
    return { title: gettext("Not open yet"), symbol: "lock", tint: 4, text };
  }
  if (work.stage === "ready") return { title: gettext("Ready?"), symbol: "edit", tint: 2 };
  if (!work.attempt) {
    const text = gettext("You did not start in time. Your teacher can give you longer.");
    return { title: gettext("Closed"), symbol: "lock", tint: 4, text };
  }
  if (work.collected) {
    const text = gettext("What you had answered has been handed in.");
    return { title: gettext("Time is up"), symbol: "clock", tint: 2, text };
  }
  return { title: gettext("Handed in!"), symbol: "check", tint: 3 };
}

/** @param {Pupil} pupil */
function facts({ state: { questions, settings } }) {
  return [
    figures([
      [gettext("Questions"), formatNumber(questions)],
      [ngettext("Attempt", "Attempts", settings.attempts), formatNumber(settings.attempts)],
    ]),
    h(
      "p",
      { class: "center" },
      settings.clock
        ? gettext("Questions are timed. You can rest between them, but not during one.")
        : gettext("There is no clock. Each answer is saved, so you can stop and come back."),
    ),
  ];
}

/** @param {Pupil} pupil */
function marks({ work: { marks, counted } }) {
  const mark = marks?.[(counted ?? 0) - 1] ?? null;
  if (!marks || mark === null) return null;
  const each = marks.length > 1 ? marks : [];
  return figures([
    [gettext("Your mark"), formatPercent(mark)],
    ...each.map((share, nth) => {
      const label = gettext("Attempt %(number)s", { number: nth + 1 });
      return /** @type {[string, string]} */ ([label, formatPercent(share ?? 0)]);
    }),
  ]);
}

/** @param {Pupil} pupil */
function actions(pupil) {
  const { work } = pupil;
  const { attempts, counts, reveal } = pupil.state.settings;
  const fair = reveal === "question" ? "first" : "best";
  const begin = () => pupil.begin();
  if (work.stage === "ready") return button(gettext("Start"), begin, { kind: "go big" });
  if (work.stage === "handed_in") {
    const left = attempts - work.attempt;
    const rule = {
      best: gettext("Your best attempt counts."),
      first: gettext("Your first attempt counts."),
      last: gettext("Your last attempt counts."),
    }[counts === "fair" ? fair : counts];
    return [
      button(gettext("Try again"), begin, { kind: "go big", icon: "again" }),
      h(
        "p",
        { class: "center" },
        ngettext("%(count)s attempt left.", "%(count)s attempts left.", left),
        " ",
        rule,
      ),
      reveal !== "deadline" && button(gettext("Stop and see the answers"), () => giveUp(pupil)),
    ];
  }
  const mark = work.marks?.[(work.counted ?? 0) - 1] ?? 1;
  return (
    work.keys && [
      mark < 1 &&
        button(gettext("Try my mistakes again"), () => pupil.lookBack("practice"), {
          kind: "go",
          icon: "again",
        }),
      button(gettext("Review your answers"), () => pupil.lookBack("answers"), { icon: "eye" }),
    ]
  );
}

/** @param {Pupil} pupil */
async function giveUp(pupil) {
  const sure = await confirm({
    title: gettext("See the answers now?"),
    text: gettext("You then have no more attempts."),
    action: gettext("See the answers"),
  });
  if (sure) pupil.send("HAND_IN", { final: true });
}

/** @param {Pupil} pupil */
function whenKeysCome({ state }) {
  return (
    state.settings.reveal === "deadline" &&
    gettext("Your mark and the right answers will be here once this has closed for everyone.")
  );
}
