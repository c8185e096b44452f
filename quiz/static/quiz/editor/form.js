/** The form for the selected round or question. */

import { fill, h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { attachments, receive } from "./attachments.js";
import * as fields from "./fields.js";
import { optionList } from "./options.js";
import { isRound } from "./quiz.js";
import { toolbar } from "./toolbar.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Form } from "./fields.js"
 * @import { Question, Round } from "./quiz.js"
 */

export class PartForm {
  /**
   * @param {HTMLElement} root
   * @param {Editor} editor
   */
  constructor(root, editor) {
    this.root = root;
    this.editor = editor;
    editor.addEventListener("arrange", () => this.draw());
    editor.addEventListener("edit", () => this.#showProblems());
    const receiveFile = (/** @type {ClipboardEvent | DragEvent} */ event) => {
      if (!isRound(editor.selected)) receive(this.#form(), event);
    };
    document.addEventListener("paste", receiveFile);
    root.addEventListener("drop", receiveFile);
    root.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }

  /** @param {string} [focus] By default, the control that had the focus keeps it. */
  draw(focus) {
    const { root, editor } = this;
    const part = editor.selected;
    const form = this.#form();
    const key = /** @type {HTMLElement | null} */ (root.querySelector(":focus"))?.dataset.key;
    const body = isRound(part) ? roundFields(form, part) : questionFields(form, part, editor);
    fill(root, toolbar(editor), ...body);
    this.#showProblems();
    if (focus || key) this.focus(focus ?? `[data-key="${key}"]`);
  }

  focus(selector = "textarea") {
    const control = this.root.querySelector(selector) ?? this.root.querySelector("textarea");
    if (control instanceof HTMLElement) control.focus();
  }

  /** @returns {Form} It stays with its part, since an upload may end after the author moved on. */
  #form() {
    const part = this.editor.selected;
    return {
      part,
      changed: (field) => this.editor.edited(part, field),
      redraw: (focus) => part === this.editor.selected && this.draw(focus),
    };
  }

  #showProblems() {
    fields.showProblems(this.root, this.editor.problems.get(this.editor.selected) ?? []);
  }
}

/**
 * @param {Form} form
 * @param {Round} round
 */
function roundFields(form, round) {
  const count = round.questions.length;
  const summary = count
    ? ngettext("This round has %(count)s question.", "This round has %(count)s questions.", count)
    : gettext("This round is empty. Add a question, or move one here.");
  return [
    fields.text(form, "title", gettext("Round title"), {
      class: "headline",
      placeholder: gettext("Music, Geography, The final…"),
    }),
    h("p", { class: "muted" }, summary),
  ];
}

/**
 * @param {Form} form
 * @param {Question} question
 * @param {Editor} editor
 */
function questionFields(form, question, editor) {
  const type = editor.types[question.type];
  const chooser = h(
    "select",
    { "data-key": "type", onchange: () => editor.retype(question, chooser.value) },
    Object.entries(editor.types).map(([name, { label }]) =>
      h("option", { value: name, selected: name === question.type }, label),
    ),
  );
  const whole = { min: 0, step: 1 };
  const untimed = gettext("0 for no time limit");
  const own = type.edit({
    options: (rules) => optionList(form, rules),
    checkbox: (...details) => fields.checkbox(form, ...details),
    number: (...details) => fields.number(form, ...details),
    texts: (...details) => fields.texts(form, ...details),
  });
  return [
    fields.text(form, "text", type.passive ? gettext("Heading") : gettext("Question"), {
      class: "headline",
      rows: 2,
    }),
    attachments(form),
    own,
    h(
      "div",
      { class: "question-settings" },
      fields.labelled("type", gettext("Type"), chooser),
      !type.passive &&
        fields.number(form, "seconds", gettext("Seconds"), { ...whole, help: untimed }),
      type.scored && fields.number(form, "points", gettext("Points"), whole),
    ),
    type.passive
      ? fields.text(form, "explanation", gettext("Text"), { rows: 4 })
      : fields.text(form, "explanation", gettext("Explanation"), {
          rows: 2,
          help: gettext("Optional. Everyone sees it with the answer."),
        }),
  ];
}
