/** Other people's wells, as large as they fit. */

/** @import { Step } from "../protocol.js" */
/** @import { Watched } from "../engine/watched.js" */

import { fill, h, setVars, shape } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { callOut } from "../draw/callout.js";
import { clearing, landing, rising } from "../draw/effects.js";
import { everySpareFrame, soon, write } from "../draw/frames.js";
import { HEADROOM, WellView } from "../draw/well.js";
import { pointsOf } from "../engine/well.js";
import { fate, handicapText } from "../format.js";
import { rules } from "../rules.js";
import { nameAmong } from "./names.js";

/** @typedef {{width: number, visible: number}} Size */

/** In pixels. Boards that would need smaller cells are left out. */
const SMALLEST_CELL = 4;
/** Smaller boards are too small for sparks and words, and many, so they go without. */
const SHOWY_CELL = 12;
/** Text costs more than boards do, so captions take turns in groups, this many ms apart. */
const CAPTION_GAP = 80;
const CAPTION_GROUPS = 4;
/** How long a right answer's tick stays on a board. */
const CHEER = 1200;
/** A tile's margins and caption, as in wells.css. */
const TILE = { extraColumns: 1, captionRem: 2.3 };

export class Gallery {
  /** @type {Map<Watched, Tile>} */
  #tiles = new Map();
  #box = { width: 0, height: 0 };
  #cell = 0;
  #captionedAt = 0;
  #group = 0;
  #names = "";

  /**
   * @param {{size?: Size, choose?: (seat: number) => void}} options
   * @param {AbortSignal} signal
   */
  constructor({ size = rules, choose }, signal) {
    this.size = size;
    this.choose = choose;
    this.element = h("div", { class: "gallery" });
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#box = contentRect;
      this.#arrange();
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.show([]);
    });
    everySpareFrame((time) => this.#draw(time), signal);
  }

  /** @param {Watched[]} wells */
  show(wells) {
    const before = this.#tiles;
    const tile = (/** @type {Watched} */ well) =>
      before.get(well) ?? new Tile(well, this.size, this.choose);
    this.#tiles = new Map(wells.map((well) => [well, tile(well)]));
    for (const [well, { removed }] of before) if (!this.#tiles.has(well)) removed.abort();
    const elements = [...this.#tiles.values()].map(({ element }) => element);
    const { children } = this.element;
    if (elements.length !== children.length || elements.some((each, i) => each !== children[i])) {
      this.element.replaceChildren(...elements);
      this.#arrange();
      this.#names = "";
    }
    this.#name();
  }

  #name() {
    const names = [...this.#tiles.keys()].map(({ name }) => name);
    if (this.#names === names.join("\n")) return;
    this.#names = names.join("\n");
    for (const [well, tile] of this.#tiles) fill(tile.name, nameAmong(well.name, names));
  }

  /** @param {number} time */
  #draw(time) {
    for (const tile of this.#shown) tile.draw(time, this.#cell >= SHOWY_CELL);
    if (time - this.#captionedAt >= CAPTION_GAP) soon(this.#caption);
  }

  #caption = () => {
    this.#captionedAt = performance.now();
    this.#group = (this.#group + 1) % CAPTION_GROUPS;
    if (this.#group === 0) this.#name();
    for (const [index, tile] of this.#shown.entries()) {
      if (index % CAPTION_GROUPS === this.#group) tile.caption();
    }
  };

  get #shown() {
    return [...this.#tiles.values()].filter(({ element }) => !element.hidden);
  }

  #arrange() {
    const tiles = [...this.#tiles.values()];
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    let count = tiles.length;
    while (count > 1 && this.#bestGrid(count, rem).cell < SMALLEST_CELL) count -= 1;
    const { cell, columns } = this.#bestGrid(count, rem);
    this.#cell = cell;
    setVars(this.element, { "--cell": `${cell}px`, "--across": columns });
    for (const [index, { element }] of tiles.entries()) element.hidden = index >= count;
  }

  /** @type {(count: number, rem: number) => {cell: number, columns: number}} */
  #bestGrid(count, rem) {
    const { width, height } = this.#box;
    let best = { cell: 1, columns: 1 };
    for (let columns = 1; columns <= count; columns += 1) {
      const across = width / columns / (this.size.width + TILE.extraColumns);
      const rowHeight = height / Math.ceil(count / columns) - TILE.captionRem * rem;
      const cell = Math.floor(Math.min(across, rowHeight / (this.size.visible + HEADROOM)));
      if (cell > best.cell) best = { cell, columns };
    }
    return best;
  }
}

class Tile {
  removed = new AbortController();
  /** @type {Step | null} Only the latest step gets its effect, so a backlog brings no burst. */
  #step = null;

  /**
   * @param {Watched} well
   * @param {Size} size
   * @param {(seat: number) => void} [choose]
   */
  constructor(well, size, choose) {
    const { signal } = this.removed;
    this.well = well;
    this.view = new WellView(size, signal);
    this.score = h("span", { class: "numeric" });
    this.callouts = h("div", { class: "callouts" });
    this.verdict = h("span", { class: "verdict display" });
    this.view.element.append(this.callouts, this.verdict);
    const { team } = well;
    showHandicap(this.view, well);
    this.name = h("span");
    const standing = h("span", null, team && shape(team - 1), this.score);
    const caption = h("span", { class: "caption" }, this.name, standing);
    const chooser = choose && {
      type: "button",
      title: gettext("Watch closely"),
      onclick: () => choose(well.seat),
    };
    const attributes = {
      class: "tile",
      "data-seat": well.seat,
      "data-option": team && team - 1,
      ...chooser,
    };
    this.element = h(choose ? "button" : "div", attributes, this.view.element, caption);
    this.caption();
    well.on(
      "step",
      (step) => {
        this.#step = step;
      },
      { signal },
    );
  }

  /**
   * @param {number} time
   * @param {boolean} showy
   */
  draw(time, showy) {
    const { well } = this;
    const { piece, board, version, beaten: out } = well;
    if (this.#step && showy) flourish(this.view, this.callouts, this.#step);
    this.#step = null;
    this.view.draw(time, [version], () => ({
      board,
      out,
      piece: piece && { name: piece.name, points: pointsOf(rules, piece) },
    }));
  }

  caption() {
    const { well } = this;
    write(this.score, formatNumber(well.score));
    write(this.verdict, well.beaten ? fate(well.out ?? "") : "");
    markQuiz(this.view, well);
  }
}

/** @type {(view: WellView, callouts: HTMLElement, step: Step, attacks?: boolean) => void} */
export function flourish(view, callouts, step, attacks) {
  if (step[0] === "raise") view.add(rising(step[3].length));
  if (step[0] !== "lock") return;
  const [, , , , piece, cells, cleared] = step;
  view.add(cleared.length ? clearing(cleared) : landing(piece, cells, 0));
  callOut(callouts, step, attacks);
}

/** @type {(view: WellView, well: Watched) => void} */
export function showHandicap(view, { handicap }) {
  if (handicap) view.element.prepend(h("span", { class: "terms" }, handicapText(handicap)));
}

/** @type {(view: WellView, well: Watched) => void} */
export function markQuiz(view, well) {
  const right = performance.now() - well.cheeredAt < CHEER;
  const sign = well.out ? "" : well.asked ? "?" : right ? "✓" : "";
  const { dataset } = view.element;
  if (sign !== (dataset.quiz ?? "")) dataset.quiz = sign;
}
