import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { entry, onYourPhone } from "../parts/entry.js";
import { said } from "../parts/said.js";

/** As in the rules' limits. */
const LONGEST = 200;

/** @type {import("../type.js").QuestionType<string, null>} */
export default {
  label: gettext("Open text"),
  hint: gettext("Say it in your own words"),
  scored: false,
  moderated: true,

  ...(AUTHORING && {
    blank: () => ({ seconds: 0 }),
    edit: () => [],
  }),

  ask(_, submit, draft) {
    const look = { dir: "auto", rows: 4, required: true, maxlength: LONGEST };
    const field = h("textarea", { ...look, oninput: keep });
    const note = h("p", { class: "small muted" });

    function keep() {
      const left = LONGEST - field.value.length;
      note.textContent = ngettext("%(count)s character left", "%(count)s characters left", left);
      draft?.keep(field.value, field.value.trim() || undefined);
    }

    field.value = draft?.saved ?? "";
    keep();
    const extras = { action: gettext("Send"), note };
    return entry(gettext("Your answer"), field, (event) => submit(field.value, event), extras);
  },
  show: () => onYourPhone(gettext("Write it on your phone")),
  reveal: (_, { spread }) => said("card-list", spread),
  describe: (_, answer) => answer,
};
