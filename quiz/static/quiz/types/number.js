import { h } from "#rooms/ui/dom.js";
import { formatNumberBy, gettext, locale } from "#rooms/ui/i18n.js";
import { asTyped, NumberInput } from "#rooms/ui/number-input.js";
import { bars } from "./parts/bars.js";
import { entry, onYourPhone, solved } from "./parts/entry.js";
import { mathsKeys, NUMBER_KEYS } from "./parts/maths-keys.js";

/** Years are the commonest answers, and 1,969 is no year: group digits only from 10,000 up. */
const grouped = (/** @type {number} */ value) =>
  formatNumberBy(
    value,
    new Intl.NumberFormat(locale, {
      useGrouping: Math.abs(value) >= 10000,
      maximumSignificantDigits: 15,
    }),
  );

/** As in the rules' limits. */
const LARGEST = 1e100;

/**
 * @param {string} label
 * @param {import("./type.js").Submit<number>} submit
 * @param {{value?: number, action?: string, draft?: import("./type.js").Draft<number>}} extras
 */
function numberEntry(label, submit, { value, action, draft }) {
  const input = h("input", { class: "big", required: true });
  input.enterKeyHint = "send";
  const field = new NumberInput({ value, min: -LARGEST, max: LARGEST }, input);
  field.onchange = () => draft?.keep({ text: input.value, meant: field.value }, field.likeliest);
  if (draft?.saved) field.type(draft.saved.text, draft.saved.meant);
  input.addEventListener("invalid", (event) => {
    const choice = field.note.querySelector("button");
    if (!choice) return;
    // The browser's own bubble would cover the readings that it asks to choose between.
    event.preventDefault();
    choice.focus();
  });
  /** @param {Event} event */
  const send = (event) => field.value !== undefined && submit(field.value, event);
  return entry(label, input, send, {
    action,
    note: field.note,
    keys: mathsKeys(() => input, NUMBER_KEYS),
  });
}

/** @type {import("./type.js").QuestionType<number, number>} */
export default {
  label: gettext("Number"),
  hint: gettext("The exact number, or the nearest guess"),
  hintFor: ({ nearest }) =>
    nearest === false ? gettext("Type the number") : gettext("The nearest guess wins"),
  scored: true,

  ...(AUTHORING && {
    blank: () => ({ tolerance: 0, nearest: false, seconds: 30 }),
    edit: (tools) => [
      tools.number("answer", gettext("The answer")),
      tools.radios(
        "nearest",
        gettext("Who scores"),
        [
          [false, gettext("Only the right number")],
          [true, gettext("The nearest guess")],
        ],
        gettext("For a sum, ask for the right number. For an estimate, let the nearest guess win."),
      ),
      tools.number("tolerance", gettext("Tolerance"), {
        min: 0,
        help: gettext("Any answer that is this close is right too."),
      }),
    ],
  }),

  ask: ({ nearest }, submit, draft) =>
    numberEntry(nearest === false ? gettext("Your answer") : gettext("Your guess"), submit, {
      draft,
    }),
  draftOf: (answer) => ({ text: asTyped(answer), meant: answer }),
  show: ({ nearest }) =>
    onYourPhone(
      nearest === false ? gettext("Type it on your phone") : gettext("Guess on your phone"),
    ),
  reveal: (_, outcome, own) =>
    solved(
      grouped(outcome.key),
      bars(outcome, {
        name: ({ value }) => h("bdi", { class: "words" }, grouped(value)),
        yours: ({ value }) => value === own,
        marked: true,
      }),
    ),
  describe: (_, answer) => grouped(answer),
  solution: (_, key) => grouped(key),
  rekey: (_, value, submit) =>
    numberEntry(gettext("The answer"), submit, {
      value,
      action: gettext("Change the right answer"),
    }),
};
