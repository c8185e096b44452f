import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { bars } from "./parts/bars.js";
import { entry, onYourPhone, solved } from "./parts/entry.js";

/** Years are the commonest answers, and 1,969 is no year: group digits only from 10,000 up. */
const grouped = (/** @type {number} */ value) =>
  value.toLocaleString(document.documentElement.lang, {
    useGrouping: Math.abs(value) >= 10000,
    maximumSignificantDigits: 15,
  });

/** @param {number} [value] */
const numberField = (value) =>
  h("input", { class: "big", type: "number", step: "any", required: true, value });

/** @type {import("./type.js").QuestionType<number, number>} */
export default {
  label: gettext("Nearest number"),
  hint: gettext("The nearest guess wins"),
  scored: true,

  blank: () => ({ answer: 0, tolerance: 0, seconds: 30 }),
  edit: (tools) => [
    tools.number("answer", gettext("The answer")),
    tools.number("tolerance", gettext("Tolerance"), {
      min: 0,
      help: gettext("The nearest guess is right, and so is any that is this close."),
    }),
  ],

  ask(_, submit) {
    const field = numberField();
    return entry(gettext("Your guess"), field, (event) => submit(field.valueAsNumber, event));
  },
  show: () => onYourPhone(gettext("Guess on your phone")),
  reveal: (_, outcome, own) =>
    solved(
      grouped(outcome.key),
      bars(outcome, {
        name: ({ value }) => h("bdi", { class: "words" }, grouped(value)),
        yours: ({ value }) => value === own,
      }),
    ),
  describe: (_, answer) => grouped(answer),
  solution: (_, key) => grouped(key),
  rekey(_, key, submit) {
    const field = numberField(key);
    const send = (/** @type {Event} */ event) => submit(field.valueAsNumber, event);
    return entry(gettext("The answer"), field, send, gettext("Change the key"));
  },
};
