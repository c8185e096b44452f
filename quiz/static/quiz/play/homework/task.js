/** One question of homework, and the verdict on it. */

import { timer } from "#rooms/ui/countdown.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { hintOf, typeOf } from "../../types/load.js";
import { answered, asking, verdictOf } from "../alone/question.js";
import { Draft } from "../phone/draft.js";
import { outcome } from "../phone/outcome.js";
import { wallNow } from "./state.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Judged, Task } from "../../protocol.js" */
/** @import { Pupil } from "./pupil.js" */

const LOOK_MS = 200;
const WARN_MS = 10 * 60_000;
/** The next screen comes up under the finger, and a double tap must not answer it. */
const DOUBLE_TAP_MS = 350;

/**
 * @param {Pupil} pupil
 * @param {Task} task
 * @param {Shown} question
 */
export function taskScreen(pupil, { index, ends, length }, question) {
  const { room } = pupil;
  const { passive } = typeOf(question);
  const draft = new Draft(room, `${pupil.work.attempt} ${index}`);
  const dial = ends === null ? null : timer(room.clock);
  const warning = h("p", { class: "notice warning", role: "status", hidden: true });
  const about = h(
    "div",
    { class: "grow" },
    progress(pupil, passive),
    !passive && h("p", { class: "hint" }, hintOf(question)),
  );
  const top = [warning, h("div", { class: "question-top" }, about, dial?.element)];
  const element = asking(question, submit, { top, draft });
  if (passive) element.append(button(gettext("Next"), () => submit(null), { kind: "go big" }));

  /** @param {unknown} value */
  function submit(value) {
    pupil.send("ANSWER", { index, value });
    play("tap");
  }

  /** What is typed but not locked in goes off as either time runs out. */
  function look() {
    const left = (pupil.work.deadline ?? Infinity) - wallNow(room, pupil.state);
    const minutes = Math.max(1, Math.ceil(left / 60_000));
    const text = ngettext("Closes within a minute", "Closes in %(count)s minutes", minutes);
    warning.hidden = left > WARN_MS;
    if (!warning.hidden && warning.textContent !== text) fill(warning, text);
    const timeIsUp = ends !== null && room.clock.now() >= ends;
    const value = timeIsUp || left <= 0 ? draft.take() : undefined;
    if (value !== undefined || (timeIsUp && left > 0)) {
      pupil.send("ANSWER", { index, value: value ?? null });
    }
  }

  return whileShown(steadied(element), (signal) => {
    if (ends !== null) dial?.run(ends, length);
    const looking = setInterval(look, LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(looking));
    const { behind } = pupil.work;
    room.on("WORK", (work) => work.behind > behind && draft.drop(), { signal });
  });
}

/**
 * @param {Pupil} pupil
 * @param {boolean} [isSlide]
 */
export function progress({ work: { behind }, state: { questions } }, isSlide) {
  const place = { number: Math.min(behind + 1, questions), total: questions };
  return meter(isSlide ? gettext("Slide") : gettext("Question %(number)s of %(total)s", place), {
    value: behind,
    max: questions,
  });
}

/** @type {(label: string, extent: {value: number, max: number}) => HTMLElement} */
export const meter = (label, extent) =>
  h("label", { class: "way" }, h("b", null, label), h("progress", extent));

/**
 * @param {Shown} question
 * @param {Judged} marked
 * @param {string} label
 * @param {() => void} goOn
 */
export function verdictScreen(question, marked, label, goOn) {
  const element = answered(question, marked.feedback, { verdict: verdictOn(marked) });
  element.classList.add("fresh");
  element.append(button(label, goOn, { kind: "go big" }));
  play(marked.feedback.credit ? "right" : "wrong");
  return steadied(element);
}

/** @param {Judged} marked */
export const verdictOn = (marked) =>
  marked.void ? outcome(null, true) : verdictOf(marked.feedback);

/** @param {HTMLElement} element A screen that is about to be shown, from its top. */
export function steadied(element) {
  scrollTo(0, 0);
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
  return element;
}
