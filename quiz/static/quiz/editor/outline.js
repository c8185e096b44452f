/** The list of rounds and questions. It is paged, so a long quiz is as quick as a short one. */

import { fill, find, h, icon } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { enableDragging } from "./drag.js";
import { tool } from "./fields.js";
import { dropPlace, isRound, nextPlace } from "./quiz.js";
import { moveTo } from "./toolbar.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Part } from "./quiz.js"
 * @typedef {{part: Part, number: number}} Row
 */

/** Any quiz for one evening fits on one page. */
const PAGE_ROWS = 120;
/** Far more than the two lines that a row shows. */
const EXCERPT = 200;

export class Outline {
  #list = find("#outline");
  #pager = find("#outline-pager");
  #filter = /** @type {HTMLInputElement} */ (find("#outline-filter"));
  /** @type {Row[]} */
  #shown = [];

  /**
   * @param {Editor} editor
   * @param {() => void} opened Called when the author picks a row in order to edit it.
   */
  constructor(editor, opened) {
    this.editor = editor;
    this.opened = opened;
    editor.addEventListener("arrange", () => this.draw());
    editor.addEventListener("edit", () => this.#redrawSelected());
    this.#filter.addEventListener("input", () => this.#drawPage(this.#rows(), 0));
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
    enableDragging(this.#list, (from, target, below) => {
      const { part } = this.#shown[from];
      moveTo(editor, part, dropPlace(editor.quiz, part, this.#shown[target].part, below));
    });
  }

  /** Shows the page that the selection is on. */
  draw() {
    const hadFocus = this.#list.contains(document.activeElement);
    const rows = this.#rows();
    const at = rows.findIndex(({ part }) => part === this.editor.selected);
    this.#drawPage(rows, Math.floor(Math.max(0, at) / PAGE_ROWS));
    this.#revealSelected();
    if (hadFocus) this.focus();
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#list.querySelector('[tabindex="0"]'))?.focus();
  }

  /** @returns {Row[]} */
  #rows() {
    const sought = this.#filter.value.trim().toLowerCase();
    const rows = this.editor.quiz.rounds.flatMap((round, at) => [
      { part: round, number: at + 1 },
      ...round.questions.map((part, at) => ({ part, number: at + 1 })),
    ]);
    if (!sought) return rows;
    return rows.filter(
      ({ part }) => part === this.editor.selected || textOf(part).toLowerCase().includes(sought),
    );
  }

  /**
   * @param {Row[]} rows
   * @param {number} page
   */
  #drawPage(rows, page) {
    this.#shown = rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
    fill(
      this.#list,
      this.#shown.map((row) => this.#row(row)),
    );
    // The list is one tab stop, and arrow keys move within it.
    if (!this.#list.querySelector("[aria-current]")) find("button", this.#list).tabIndex = 0;

    const pages = Math.ceil(rows.length / PAGE_ROWS);
    /** @type {(key: string, label: string, to: number) => HTMLElement} */
    const turner = (key, label, to) => {
      const turn = () => {
        this.#drawPage(this.#rows(), to);
        this.#list.scrollTop = 0;
        find(`[data-key="${key}"]`, this.#pager).focus();
      };
      return tool(key, label, key, to >= 0 && to < pages && turn);
    };
    this.#pager.hidden = pages < 2;
    fill(
      this.#pager,
      turner("back", gettext("Previous page"), page - 1),
      gettext("Page %(page)s of %(pages)s", { page: page + 1, pages }),
      turner("next", gettext("Next page"), page + 1),
    );
  }

  /** @param {Row} row */
  #row({ part, number }) {
    const { selected, problems, types } = this.editor;
    const onclick = () => {
      this.editor.select(part);
      this.opened();
    };
    const kind = isRound(part)
      ? gettext("Round %(round)s", { round: number })
      : `${formatNumber(number)} · ${types[part.type].label}`;
    const current = part === selected;
    return h(
      "li",
      { class: isRound(part) ? "round-row" : "question-row" },
      h("span", { class: "grip", "aria-hidden": true }),
      h(
        "button",
        { type: "button", onclick, tabindex: current ? 0 : -1, "aria-current": current || null },
        h(
          "span",
          { class: "kind" },
          kind,
          !isRound(part) && [part.image && icon("image"), part.audio && icon("sound")],
          problems.has(part) && h("span", { class: "badge bad" }, gettext("To fix")),
        ),
        h("span", { class: "excerpt", dir: "auto" }, textOf(part).slice(0, EXCERPT)),
      ),
    );
  }

  #redrawSelected() {
    const at = this.#shown.findIndex(({ part }) => part === this.editor.selected);
    const old = this.#list.children[at];
    if (old && !old.contains(document.activeElement)) old.replaceWith(this.#row(this.#shown[at]));
  }

  /** Scrolls the list alone, where `scrollIntoView` would move the page under the author too. */
  #revealSelected() {
    const list = this.#list.getBoundingClientRect();
    const row = find("[aria-current]", this.#list).getBoundingClientRect();
    this.#list.scrollTop += Math.max(0, row.bottom - list.bottom) - Math.max(0, list.top - row.top);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const { editor } = this;
    const by = event.key === "ArrowUp" ? -1 : 1;
    const focused = [...this.#list.children].findIndex((row) => row.matches(":focus-within"));
    const { part } = this.#shown[focused];
    if (event.altKey) return moveTo(editor, part, nextPlace(editor.quiz, part, by));
    const rows = this.#rows();
    const next = rows[rows.findIndex((row) => row.part === part) + by];
    if (next) editor.select(next.part);
  }
}

/** @param {Part} part */
function textOf(part) {
  return isRound(part) ? part.title : part.text || (part.image?.alt ?? "");
}
