/** A well with the hold, the queue, the garbage meter and its figures around it. */

import { h, setVars } from "#rooms/ui/dom.js";
import { gettext, pgettext } from "#rooms/ui/i18n.js";
import { GARBAGE } from "../engine/board.js";
import { rules } from "../rules.js";
import { sideLabel } from "./label.js";
import { Surface } from "./surface.js";
import { WellView } from "./well.js";

/** The box of one waiting piece, in cells. */
const SLOT = { columns: 4, rows: 3 };

export class Cabinet {
  /**
   * @param {boolean} attacks
   * @param {AbortSignal} signal
   */
  constructor(attacks, signal) {
    this.view = new WellView(rules, signal);
    this.hold = new Surface(SLOT.columns, SLOT.rows, signal);
    this.next = new Surface(SLOT.columns, SLOT.rows * rules.previews, signal);
    const [score, lines, level, pps, apm] = Array.from({ length: 5 }, () => h("dd"));
    this.figures = { score, lines, level, pps, apm };
    this.callouts = h("div", { class: "callouts" });
    this.verdict = h("p", { class: "verdict display" });
    this.meter = h("div", {
      class: "meter",
      role: "meter",
      "aria-label": gettext("Garbage rows on their way"),
      "aria-valuemax": rules.visible,
      "aria-valuenow": 0,
    });
    this.view.element.append(this.callouts, this.verdict, attacks ? this.meter : "");

    /** @type {(label: string, value: HTMLElement) => HTMLElement} */
    const figure = (label, value) => h("div", null, sideLabel("dt", label), value);
    /** @type {(label: string, surface: Surface) => HTMLElement} */
    const tray = (label, { canvas }) => h("div", { class: "tray" }, sideLabel("b", label), canvas);
    const left = h(
      "dl",
      null,
      figure(pgettext("speed in Tetris", "Level"), level),
      figure(gettext("Lines"), lines),
      figure(gettext("PPS"), pps),
      attacks && figure(gettext("APM"), apm),
    );
    const right = h("dl", { class: "score" }, figure(gettext("Score"), score));
    this.cabinet = h(
      "div",
      { class: "cabinet" },
      h("div", { class: "side" }, tray(gettext("Hold"), this.hold), left),
      this.view.element,
      h("div", { class: "side" }, tray(pgettext("the coming pieces", "Next"), this.next), right),
    );
  }

  /**
   * Tells the stylesheet how much room there is. Container units would, but only from iOS 16.
   * @param {HTMLElement} box
   * @param {AbortSignal} signal
   */
  fitInto(box, signal) {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setVars(box, {
        "--box-width": `${contentRect.width}px`,
        "--box-height": `${contentRect.height}px`,
      }),
    );
    observer.observe(box);
    signal.addEventListener("abort", () => observer.disconnect());
    box.append(this.cabinet);
  }

  /** @type {(held: string, swapped: boolean, queue: string) => void} */
  drawTrays(held, swapped, queue) {
    drawTray(this.hold, held, swapped);
    drawTray(this.next, queue.slice(0, rules.previews), false);
  }

  /** @type {(waiting: number, committed: number) => void} */
  drawMeter(waiting, committed) {
    const rows = Math.min(rules.visible, waiting + committed);
    const reading = `${rows}/${committed}`;
    if (this.meter.dataset.reading === reading) return;
    this.meter.dataset.reading = reading;
    this.meter.setAttribute("aria-valuenow", String(rows));
    setVars(this.meter, { "--coming": rows, "--committed": committed });
  }
}

/**
 * @param {Surface} surface
 * @param {string} pieces from the top down
 * @param {boolean} spent
 */
function drawTray(surface, pieces, spent) {
  if (!surface.begin(pieces, spent)) return;
  for (const [slot, name] of [...pieces].entries()) {
    const [points] = rules.pieces[name].states;
    const middle = (/** @type {number} */ axis) => {
      const along = points.map((point) => point[axis]);
      return (Math.min(...along) + Math.max(...along) + 1) / 2;
    };
    const dx = SLOT.columns / 2 - middle(0);
    const dy = surface.rows - SLOT.rows * (slot + 0.5) - middle(1);
    for (const [x, y] of points) surface.block(spent ? GARBAGE : name, x + dx, y + dy);
  }
}
