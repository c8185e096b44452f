import { h } from "#rooms/ui/dom.js";
import { ARROW, gettext } from "#rooms/ui/i18n.js";
import { authored, plain } from "../../markup/text.js";
import { listed, partBars } from "../parts/part-bars.js";
import { partialCredit } from "../parts/partial.js";
import { bank, filling, rekeying } from "../parts/slots.js";

/** @import { Parts, Piece } from "../parts/slots.js" */
/** @import { Shown } from "../type.js" */

const LONGEST_COLUMN = 10;

/** @type {(question: Shown) => (part: number) => Node} */
const leftOf = (question) => (part) => h("bdi", null, authored(question, lefts(question)[part]));

/** @type {(question: Shown) => (part: number) => Node} */
const leadingTo = (question) => (part) => h("span", null, leftOf(question)(part), ARROW);

/** @param {Shown} question */
const lefts = (question) => question.lefts ?? [];

/** @type {(question: Shown) => Parts} */
function partsOf(question) {
  /** @type {(slot: HTMLElement, part: number) => Node} */
  const row = (slot, part) => h("label", null, leftOf(question)(part), slot);
  return {
    question,
    choices: lefts(question).map(() => question.rights ?? []),
    name: (part) => plain(question, lefts(question)[part]),
    arrange: (slots) => h("div", { class: "slots pairs card" }, slots.map(row)),
  };
}

/** @type {import("../type.js").QuestionType<Piece[], Piece[][]>} */
export default {
  label: gettext("Matching"),
  hint: gettext("Tap the match for each"),
  scored: true,
  inParts: true,

  ...(AUTHORING && {
    blank: () => ({ pairs: [], extra: [], partial: true, seconds: 45 }),
    edit: (tools) => [
      tools.pairs(),
      tools.texts("extra", gettext("Wrong answers to mix in"), gettext("Optional."), true),
      partialCredit(
        tools,
        gettext("Each right pair earns its share. A wrong one takes a little off."),
      ),
    ],
    asShown({ pairs, extra }) {
      /** @type {{left: string, right: string}[]} */
      const written = pairs;
      const rights = [...written.map(({ right }) => right), ...extra].map((text) => text.trim());
      return { lefts: written.map(({ left }) => left), rights: [...new Set(rights)].sort() };
    },
  }),

  ask: (question, submit, draft) => filling(partsOf(question), submit, { draft }),
  show(question) {
    const cards = lefts(question).map((_, part) => h("li", null, leftOf(question)(part)));
    const rows = cards.length > LONGEST_COLUMN ? Math.ceil(cards.length / 2) : cards.length;
    const list = h("ul", { class: "lefts card", vars: { "--rows": rows } }, cards);
    return h("div", { class: "matching" }, list, bank(question, question.rights ?? []));
  },
  reveal: (question, ...results) => partBars(partsOf(question), leadingTo(question), ...results),
  describe: (question, answer) =>
    listed(
      partsOf(question),
      answer.map((piece) => [piece]),
      leadingTo(question),
    ),
  solution: (question, key) => listed(partsOf(question), key, leadingTo(question)),
  rekey: (question, key, submit) => rekeying(partsOf(question), key, submit),
};
