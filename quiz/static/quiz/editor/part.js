/** @import { Editor } from "./editor.js" */

/**
 * The selected round or question, as one drawing of its form sees it. It stays with its part,
 * since an upload may end after the author has moved on.
 */
export class EditedPart {
  #problems;
  /** @type {Set<import("./editor.js").Problem>} */
  #unshown;

  /** @param {Editor} editor */
  constructor(editor) {
    const { selected, begun, problems } = editor;
    this.#problems = (selected !== begun && problems.get(selected)) || [];
    this.#unshown = new Set(this.#problems);
    /** @type {Record<string, any>} */
    this.part = editor.selected;
    /** @param {string} field The API's name for it, such as `options[2].text`. */
    this.changed = editor.edited.bind(editor, editor.selected);
  }

  /**
   * @param {string} field
   * @param {unknown} value
   */
  set(field, value) {
    this.part[field] = value;
    this.changed(field);
  }

  /**
   * What is wrong with these fields. A list of plain values also answers for its items.
   * @param {string[]} fields
   */
  error(...fields) {
    const own = this.#problems.filter(({ field }) =>
      fields.includes(field.replace(/^(?!options)(\w+)\[\d+]$/, "$1")),
    );
    for (const problem of own) this.#unshown.delete(problem);
    return own.map(({ message }) => message).join(" ");
  }

  /** The problems that no control has asked for so far. */
  get otherErrors() {
    return [...this.#unshown].map(({ message }) => message).join(" ");
  }
}
