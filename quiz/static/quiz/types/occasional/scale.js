import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";

/** @import { Shown } from "../type.js" */

/** @param {Shown} question */
const steps = ({ low = 1, high = 5 }) =>
  Array.from({ length: Math.min(high, 10) - low + 1 }, (_, at) => low + at);

/** @type {(question: Shown, step: number) => string | undefined} */
const meaning = ({ low, high, low_label, high_label }, step) =>
  step === low ? low_label : step === high ? high_label : "";

/** @type {(question: Shown, step: number) => string} */
const describe = (question, step) => [step, meaning(question, step)].join(" ").trim();

/** @param {Shown} question */
function ends(question) {
  const named = [question.low ?? 1, question.high ?? 5].map(
    (step) => meaning(question, step) && h("bdi", null, `${step} · ${meaning(question, step)}`),
  );
  return h(
    "p",
    { class: "scale-ends" },
    named.map((end) => end || h("span")),
  );
}

/** @type {(question: Shown, submit?: import("../type.js").Submit<number>) => HTMLElement} */
function row(question, submit) {
  const tiles = steps(question).map((step) => {
    const look = { class: "option display", "data-option": 1 };
    if (!submit) return h("div", look, step);
    const onclick = (/** @type {Event} */ event) => submit(step, event);
    const names = { "aria-label": describe(question, step), "aria-keyshortcuts": step % 10 };
    return h("button", { ...look, ...names, type: "button", onclick }, step);
  });
  const vars = { "--across": tiles.length > 6 ? Math.ceil(tiles.length / 2) : tiles.length };
  const grid = h("div", { class: "scale-steps", vars }, tiles);
  return h("div", { class: "scale" }, grid, ends(question));
}

/** @type {import("../type.js").QuestionType<number, null>} */
export default {
  label: gettext("Rating scale"),
  hint: gettext("Pick a number: there is no wrong answer"),
  scored: false,

  ...(AUTHORING && {
    blank: () => ({ low: 1, high: 5, low_label: "", high_label: "", seconds: 0 }),
    edit: (tools) => [
      tools.radios("low", gettext("From"), [
        [0, "0"],
        [1, "1"],
      ]),
      tools.number("high", gettext("To"), { min: 2, whole: true, help: gettext("Up to 10.") }),
      tools.text("low_label", gettext("The lowest means"), gettext("Such as “Not at all”.")),
      tools.text("high_label", gettext("The highest means"), gettext("Such as “Very”.")),
    ],
  }),

  ask: row,
  show: (question) => row(question),
  reveal(question, { spread, answered }, own) {
    const most = Math.max(1, ...spread.map(({ count }) => count));
    const mean = spread.reduce((sum, { value, count }) => sum + value * count, 0) / answered;
    const columns = spread.map(({ value, count }) =>
      h(
        "li",
        { "data-option": value === own ? 2 : 1, vars: { "--share": count / most } },
        h("b", { class: "display" }, value),
        h("span", { class: "column" }, h("i"), h("span", null, formatNumber(count))),
      ),
    );
    const vars = { "--at": answered ? (mean - spread[0].value + 0.5) / spread.length : 0.5 };
    const figure = answered ? formatNumber(Math.round(mean * 10) / 10) : "–";
    const average = gettext("Average %(mean)s", { mean: figure });
    return h(
      "div",
      { class: "scale scale-chart" },
      h("ul", { class: "plain", "aria-label": gettext("How people answered") }, columns),
      h("p", { class: "mean", vars }, h("b", { class: "display" }, average)),
      ends(question),
    );
  },
  describe,
};
