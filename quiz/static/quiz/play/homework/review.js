/** Looking back at homework once its right answers are out: reading them, and practising. */

import { button, h, icon, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { hintOf } from "../../types/load.js";
import { picture } from "../../types/parts/picture.js";
import { asking, ready } from "../alone/question.js";
import { history } from "../history.js";
import { explanation, wording } from "../question.js";
import { rightAnswer, yourAnswer } from "../words.js";
import { meter, steadied, verdictOn, verdictScreen } from "./task.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Judged } from "../../protocol.js" */
/** @import { Pupil } from "./pupil.js" */
/** @typedef {Judged & {question: Shown}} Entry */

/**
 * A screen that is drawn once the pupil's marked answers have come.
 * @param {Pupil} pupil
 * @param {(body: HTMLElement, entries: Entry[], signal: AbortSignal) => void} draw
 */
function withEntries(pupil, draw) {
  const waiting = h("p", { class: "waiting" }, gettext("Fetching your answers…"));
  const body = h("div", { class: "question" }, waiting);
  const back = button(gettext("Back"), () => pupil.lookBack(null), { kind: "quiet", icon: "back" });
  const screen = h("div", { class: "question" }, body, back);
  return whileShown(screen, (signal) => {
    const fetching = new AbortController();
    signal.addEventListener("abort", () => fetching.abort());
    /** @param {Judged[]} marked */
    async function arrived(marked) {
      fetching.abort();
      const entries = marked.map(async (each) => ({ ...each, question: await ready(each.posed) }));
      draw(body, await Promise.all(entries), signal);
    }
    history(pupil.room, arrived, fetching.signal, "MARKING");
  });
}

/** @param {Pupil} pupil */
export function answers(pupil) {
  return withEntries(pupil, (body, entries) => {
    const list = h("ol", { class: "review plain stack" }, entries.map(item));
    show(body, h("h1", null, gettext("Your answers")), list);
  });
}

/** @param {Entry} entry */
function item(entry) {
  const { question, feedback } = entry;
  const { title, symbol, tint } = verdictOn(entry);
  const key = feedback.credit !== 1 && feedback.key !== null && rightAnswer(question, feedback);
  return h(
    "li",
    { class: "plate" },
    h("h2", { dir: "auto" }, wording(question)),
    picture(question, question.image),
    h("p", null, h("span", { class: "badge tinted", "data-option": tint }, icon(symbol), title)),
    feedback.value !== null && h("p", null, yourAnswer(question, feedback.value)),
    key && h("p", null, h("b", null, key)),
    explanation(question, feedback.explanation),
  );
}

/**
 * Each mistake comes round again until it is right.
 * @param {Pupil} pupil
 */
export function practice(pupil) {
  const { room } = pupil;
  return withEntries(pupil, (body, entries, signal) => {
    const left = entries.filter((each) => each.scored && !each.void && each.feedback.credit !== 1);
    const max = left.length;
    /** @type {(() => void) | null} */
    let stopSending = null;

    function settle() {
      stopSending?.();
      stopSending = null;
    }

    function ask() {
      if (!left.length) return show(body, allRight());
      const [{ question, index }] = left;
      const top = [
        meter(gettext("Practice: your mark stays as it is"), { value: max - left.length, max }),
        h("p", { class: "hint" }, hintOf(question)),
      ];
      /** @param {unknown} value */
      const submit = (value) => {
        stopSending ??= room.insist("PRACTISE", { index, value });
      };
      show(body, steadied(asking(question, submit, { top })));
    }

    /** @param {Judged} marked */
    function judged(marked) {
      if (!stopSending || marked.index !== left[0].index) return;
      settle();
      const [entry] = left.splice(0, 1);
      if (marked.feedback.credit !== 1) left.push(entry);
      show(body, verdictScreen(entry.question, marked, gettext("Next"), ask));
    }

    room.on("PRACTISED", judged, { signal });
    room.on("ERROR", settle, { signal });
    signal.addEventListener("abort", settle);
    ask();
  });
}

const allRight = () =>
  h(
    "div",
    { class: "verdict card tinted pop", "data-option": 3 },
    h("h1", null, icon("trophy"), gettext("All put right!")),
    h("p", null, gettext("That was practice, so your mark stays as it is.")),
  );
