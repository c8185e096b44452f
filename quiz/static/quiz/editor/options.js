/** A question's list of options. */

import { announce } from "#rooms/ui/announce.js";
import { button, h, shape } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { choose, picture, receiving } from "./attachments.js";
import { textBox, tool } from "./fields.js";
import { arrangeOptions } from "./quiz.js";

/**
 * @import { EditTools } from "../types/type.js"
 * @import { Form } from "./fields.js"
 * @import { Question } from "./quiz.js"
 * @typedef {Parameters<EditTools["options"]>[0]} Rules
 */

/**
 * @param {Form} form
 * @param {Rules} rules
 */
export function optionList(form, rules) {
  const { options } = form.part;
  const add = () => {
    options.push({ text: "" });
    form.changed("options");
    form.redraw(`[data-field="options[${options.length - 1}]"] textarea`);
  };
  return h(
    "fieldset",
    { class: "stack", "data-field": "options" },
    h("legend", null, rules.label),
    h(
      "div",
      { class: "field", "data-field": "correct" },
      h(
        "ol",
        { class: "plain written-options" },
        [...options.keys()].map((at) => optionRow(form, rules, at)),
      ),
    ),
    options.length < rules.max &&
      h("div", null, button(gettext("Add an option"), add, { kind: "small", icon: "plus" })),
  );
}

/**
 * @param {Form} form
 * @param {Rules} rules
 * @param {number} at
 */
function optionRow(form, rules, at) {
  const option = form.part.options[at];
  const field = `options[${at}]`;
  const values = { number: at + 1 };
  const name = gettext("Option %(number)s", values);
  const write = (/** @type {string} */ value) => {
    option.text = value;
    form.changed(field);
  };
  const addPicture = gettext("Picture for option %(number)s", values);
  const row = h(
    "li",
    { class: "tinted", "data-option": at, "data-field": field },
    h(
      "div",
      { class: "line" },
      shape(at),
      textBox(option.text, write, { "aria-label": name, placeholder: name }),
    ),
    picture(form, option, `${field}.image`, gettext("Alt text of option %(number)s", values)),
    h(
      "div",
      { class: "line" },
      rules.correct !== "none" && rightMark(form, rules.correct === "one", at),
      h("span", { class: "grow" }),
      tool(`add-${field}.image`, addPicture, "image", () => choose(form, option)),
      arrangingTools(form, rules, at),
    ),
  );
  return receiving(row, option);
}

/**
 * @param {Form} form
 * @param {boolean} onlyOne
 * @param {number} at
 */
function rightMark(form, onlyOne, at) {
  const question = form.part;
  const onchange = () => {
    const others = onlyOne ? [] : question.correct.filter((/** @type {number} */ c) => c !== at);
    question.correct = (mark.checked ? [...others, at] : others).sort();
    form.changed("correct");
  };
  const mark = h("input", {
    type: onlyOne ? "radio" : "checkbox",
    name: "correct",
    checked: question.correct.includes(at),
    "aria-label": gettext("Right answer: option %(number)s", { number: at + 1 }),
    onchange,
  });
  return h("label", { class: "check" }, mark, gettext("Right"));
}

/**
 * @param {Form} form
 * @param {Rules} rules
 * @param {number} at
 */
function arrangingTools(form, rules, at) {
  const count = form.part.options.length;
  const others = [...Array(count).keys()].filter((other) => other !== at);
  const values = { number: at + 1 };
  /** @type {(order: number[], focus: string, news: string) => void} */
  const arrange = (order, focus, news) => {
    arrangeOptions(/** @type {Question} */ (form.part), order);
    form.changed("options");
    form.redraw(focus);
    announce(news);
  };
  /** @type {(key: string, label: string, to: number) => HTMLElement} */
  const mover = (key, label, to) => {
    const news = gettext("Now option %(number)s.", { number: to + 1 });
    const move = () => arrange(others.toSpliced(to, 0, at), `[data-key="${key}-${to}"]`, news);
    return tool(`${key}-${at}`, label, key, to >= 0 && to < count && move);
  };
  const focus = `[data-field="options[${Math.max(0, at - 1)}]"] textarea`;
  const remove = () => arrange(others, focus, gettext("Option removed."));
  const removeLabel = gettext("Remove option %(number)s", values);
  return [
    mover("up", gettext("Move option %(number)s up", values), at - 1),
    mover("down", gettext("Move option %(number)s down", values), at + 1),
    rules.min < rules.max &&
      tool(`remove-${at}`, removeLabel, "close", count > rules.min && remove),
  ];
}
