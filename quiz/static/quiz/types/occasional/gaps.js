import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { onYourPhone } from "../parts/entry.js";
import { listed, partBars } from "../parts/part-bars.js";
import { partialCredit } from "../parts/partial.js";
import { numberOf, passage } from "../parts/passage.js";
import { bank, filling, pieceOf, rekeying } from "../parts/slots.js";
import typed, { marking } from "../typed.js";

/** @import { Parts, Piece } from "../parts/slots.js" */
/** @import { Shown } from "../type.js" */

/** @param {Shown} question */
const hasTyped = ({ gaps = [] }) => gaps.some((choices) => !choices.length);

/** @type {(question: Shown) => Parts} */
const partsOf = (question) => ({
  question,
  choices: question.gaps ?? [],
  name: (gap) => gettext("Gap %(number)s", { number: gap + 1 }),
  arrange: (slots) =>
    h(
      "div",
      { class: "slots gapped card", dir: "auto" },
      passage(question, (gap) => slots[gap]),
    ),
});

/** @type {import("../type.js").QuestionType<Piece[], Piece[][]>} */
export default {
  label: gettext("Fill the gaps"),
  hint: gettext("Fill in the missing words"),
  hintFor(question) {
    const strict = hasTyped(question) && question.match !== "loose";
    return (strict && typed.hintFor?.(question)) || this.hint;
  },
  scored: true,
  inParts: true,
  checkedFor: hasTyped,
  asksInWording: true,

  ...(AUTHORING && {
    blank: () => ({ gaps: [], match: "loose", partial: true, seconds: 45 }),
    edit: (tools) => [
      tools.gaps(),
      marking(tools),
      partialCredit(
        tools,
        gettext("Each right gap earns its share. A wrong pick takes a little off."),
      ),
    ],
    asShown({ gaps }) {
      /** @type {{accepted: string[], wrong?: string[]}[]} */
      const written = gaps;
      const lists = written.map(({ accepted, wrong }) =>
        wrong?.length ? accepted.concat(wrong) : [],
      );
      return { gaps: lists.map((list) => list.sort()) };
    },
  }),

  wording: (question, key) =>
    passage(question, (gap, afterFormula) => {
      if (!key) return afterFormula ? null : h("span", { class: "slot" }, gap + 1);
      const answer = pieceOf(partsOf(question), gap, key[gap][0]);
      return h("bdi", { class: "slot answered", "data-option": 3 }, answer);
    }),
  ask: (question, submit, draft) => filling(partsOf(question), submit, { draft }),
  show(question) {
    const { gaps = [] } = question;
    const lists = gaps.map((choices) => JSON.stringify(choices));
    // Gaps that share their choices, as from a bank of words, share a row.
    const rows = gaps.map((choices, gap) => {
      if (!choices.length || lists.indexOf(lists[gap]) < gap) return null;
      const sharing = lists.map((list, other) => list === lists[gap] && numberOf(other));
      return h("div", { class: "gap-choices" }, h("p", null, sharing), bank(question, choices));
    });
    if (!rows.some(Boolean)) return onYourPhone(gettext("Type it on your phone"));
    return h("div", { class: "gap-lists" }, rows);
  },
  reveal: (question, ...results) => partBars(partsOf(question), numberOf, ...results),
  describe: (question, answer) =>
    listed(
      partsOf(question),
      answer.map((piece) => [piece]),
    ),
  solution: (question, key) => listed(partsOf(question), key),
  rekey: (question, key, submit) => rekeying(partsOf(question), key, submit),
};
