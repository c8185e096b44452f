import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { entry, onYourPhone } from "../parts/entry.js";
import { said } from "../parts/said.js";

/** As in the rules' limits. */
const LONGEST = 40;

/** @type {import("../type.js").QuestionType<string[], null>} */
export default {
  label: gettext("Word cloud"),
  hint: gettext("What comes to mind?"),
  hintFor: ({ words = 1 }) => ngettext("Give one word", "Give up to %(count)s words", words),
  scored: false,
  moderated: true,

  ...(AUTHORING && {
    blank: () => ({ words: 3, seconds: 0 }),
    edit: (tools) => [
      tools.radios(
        "words",
        gettext("Words from each person"),
        [1, 2, 3, 4, 5].map((count) => [count, `${count}`]),
        gettext("A short phrase counts as one. Capitals, accents and punctuation do not matter."),
      ),
    ],
  }),

  ask({ words = 1 }, submit, draft) {
    const fields = Array.from({ length: words }, (_, at) => {
      const field = h("input", {
        class: "big",
        dir: "auto",
        maxlength: LONGEST,
        autocomplete: "off",
        autocapitalize: "off",
        enterkeyhint: at + 1 < words ? "next" : "send",
        "aria-label": at ? gettext("Word %(number)s", { number: at + 1 }) : null,
        placeholder: at ? gettext("Another, if you like") : null,
        oninput: keep,
        onkeydown: (/** @type {KeyboardEvent} */ event) => moveOn(event, at),
      });
      field.value = draft?.saved?.[at] ?? "";
      return field;
    });
    const given = () => fields.map(({ value }) => value.trim()).filter(Boolean);

    function keep() {
      fields[0].required = !given().length;
      const typed = fields.map(({ value }) => value);
      draft?.keep(typed, given().length ? given() : undefined);
    }

    /**
     * Enter sends only from the last field or an empty one: there is no second chance.
     * @type {(event: KeyboardEvent, at: number) => void}
     */
    function moveOn(event, at) {
      if (event.key !== "Enter" || event.isComposing || !fields[at].value) return;
      if (fields[at + 1]) event.preventDefault();
      fields[at + 1]?.focus();
    }

    keep();
    const [first, ...more] = fields;
    return entry(gettext("Your word"), first, (event) => submit(given(), event), {
      action: gettext("Send"),
      keys: more.length > 0 && h("div", { class: "stack more-words" }, more),
    });
  },
  show: () => onYourPhone(gettext("Send your words from your phone")),
  reveal: (_, { spread }) => said("word-list", spread),
  describe: (_, answer) => answer.join(", "),
};
