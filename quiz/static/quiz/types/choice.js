import { gettext } from "#rooms/ui/i18n.js";
import { bars, optionBars } from "./parts/bars.js";
import { label, labels, OR, pickSeveral, tiles } from "./parts/tiles.js";

/** @type {import("./type.js").QuestionType<number, number[]>} */
const choice = {
  label: gettext("Choice"),
  hint: gettext("Pick one"),
  scored: true,
  accepts: true,

  ...(AUTHORING && {
    blank: () => ({
      options: Array.from({ length: 4 }, () => ({ text: "" })),
      correct: [],
      shuffle: true,
    }),
    edit: (tools) => [
      tools.options({ label: gettext("Options"), min: 2, max: 6, correct: "some" }),
      tools.checkbox(
        "shuffle",
        gettext("Shuffle the options"),
        gettext("“All of the above” and the like stay last."),
      ),
    ],
  }),

  ask: tiles,
  show: (question) => tiles(question),
  reveal: (question, outcome, own) => bars(outcome, optionBars(question, own)),
  describe: label,
  solution: (question, key) => labels(question, key, OR),
  rekey: (question, picked, submit) =>
    pickSeveral(question, submit, { picked, action: gettext("Change the right answer") }),
};

export default choice;
