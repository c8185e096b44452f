import { formatNumber, gettext } from "../../rooms/ui/i18n.js";
import { bars, optionBars } from "./parts/bars.js";
import { label, tiles } from "./parts/tiles.js";

/** @type {import("./type.js").QuestionType<number, null>} */
export default {
  label: gettext("Poll"),
  hint: gettext("Vote: there is no wrong answer"),
  scored: false,

  blank: () => ({ options: [{ text: "" }, { text: "" }] }),
  edit: (tools) => [tools.options({ label: gettext("Options"), min: 2, max: 6, correct: "none" })],

  ask: tiles,
  show: (question) => tiles(question),
  reveal(question, { spread }, own) {
    const votes = spread.reduce((sum, { count }) => sum + count, 0) || 1;
    return bars(spread, {
      ...optionBars(question, own),
      figure: ({ count }) => `${formatNumber(count)} · ${Math.round((100 * count) / votes)}%`,
    });
  },
  describe: label,
};
