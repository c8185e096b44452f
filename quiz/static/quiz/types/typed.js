import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { bars } from "./parts/bars.js";
import { entry, onYourPhone, solved, UNAIDED } from "./parts/entry.js";
import { looksLikeMaths, mathsKeys, TEXT_KEYS } from "./parts/maths-keys.js";
import { OR } from "./parts/tiles.js";

/** @param {import("./type.js").EditTools} tools */
export const marking = (tools) =>
  tools.radios(
    "match",
    gettext("Marking"),
    [
      ["loose", gettext("Be forgiving")],
      ["accents", gettext("Accents count")],
      ["exact", gettext("Everything counts")],
    ],
    gettext("Forgiving lets capitals, accents and punctuation pass. Typos are for you to accept."),
  );

/** @type {import("./type.js").QuestionType<string, string[]>} */
export default {
  label: gettext("Typed answer"),
  hint: gettext("Type your answer"),
  hintFor: ({ match }) =>
    ({
      loose: gettext("Type your answer"),
      accents: gettext("Type your answer: accents count"),
      exact: gettext("Type it exactly: capitals and punctuation count"),
    })[match ?? "loose"],
  scored: true,
  checked: true,

  ...(AUTHORING && {
    blank: () => ({ accepted: [""], match: "loose", seconds: 30 }),
    edit: (tools) => [tools.texts("accepted", gettext("Accepted answers")), marking(tools)],
  }),

  ask(question, submit, draft) {
    const field = h("input", {
      class: "big",
      dir: "auto",
      required: true,
      pattern: ".*\\S.*",
      maxlength: 200,
      enterkeyhint: "send",
      ...UNAIDED,
    });
    // The property, unlike the attribute, leaves the caret at the end.
    field.value = draft?.saved ?? "";
    const answer = () => field.value.trim();
    const keep = () => draft?.keep(field.value, answer() || undefined);
    field.addEventListener("input", keep);
    keep();
    const keys = looksLikeMaths(question) && mathsKeys(() => field, TEXT_KEYS);
    return entry(gettext("Your answer"), field, (event) => submit(answer(), event), { keys });
  },
  show: () => onYourPhone(gettext("Type it on your phone")),
  reveal: (_, outcome, own) =>
    solved(
      outcome.key[0],
      bars(outcome, {
        name: ({ label }) => h("bdi", { class: "words" }, label),
        yours: ({ label }) => own?.localeCompare(label, [], { sensitivity: "base" }) === 0,
        marked: true,
      }),
    ),
  describe: (_, answer) => answer,
  solution: (_, key) => key.join(OR),
  rekey(_, key, submit) {
    const field = h("textarea", { dir: "auto", rows: 3, required: true }, key.join("\n"));
    const lines = () => field.value.split("\n").filter((line) => line.trim());
    const label = gettext("Accepted answers, one on each line");
    const action = gettext("Change the right answer");
    return entry(label, field, (event) => submit(lines(), event), { action });
  },
};
