import { h } from "#rooms/ui/dom.js";
import { ARROW, gettext } from "#rooms/ui/i18n.js";
import { bars, optionBars } from "./parts/bars.js";
import { partialCredit } from "./parts/partial.js";
import { labels, pickSeveral, tiles } from "./parts/tiles.js";

/** @type {import("./type.js").QuestionType<number[], number[]>} */
export default {
  label: gettext("Ordering"),
  hint: gettext("Tap them in order, first to last"),
  scored: true,

  ...(AUTHORING && {
    blank: () => ({
      options: Array.from({ length: 4 }, () => ({ text: "" })),
      partial: true,
      seconds: 30,
    }),
    edit: (tools) => [
      tools.options({
        label: gettext("Options, in the right order"),
        min: 2,
        max: 6,
        correct: "none",
      }),
      partialCredit(tools, gettext("The nearer the right order, the more it earns.")),
    ],
  }),

  ask: (question, submit, draft) => pickSeveral(question, submit, { ordered: true, draft }),
  show: (question) => tiles(question),
  reveal(question, outcome, own) {
    const parts = optionBars(
      question,
      own?.filter((position, place) => outcome.key[place] === position),
    );
    return bars(outcome, {
      ...parts,
      name: (bar, place) => [h("span", { class: "mark" }, place + 1), ...parts.name(bar)],
    });
  },
  describe: (question, answer) => labels(question, answer, ARROW),
  solution: (question, key) => labels(question, key, ARROW),
  rekey: (question, picked, submit) =>
    pickSeveral(question, submit, {
      picked,
      ordered: true,
      action: gettext("Change the right answer"),
    }),
};
