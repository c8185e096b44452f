/** @import { Watched } from "../engine/watched.js" */
/** @import { Point, Step } from "../protocol.js" */

import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { Cabinet } from "../draw/cabinet.js";
import { write } from "../draw/frames.js";
import { pointsOf } from "../engine/well.js";
import { fate, hundredths, tenths } from "../format.js";
import { rules } from "../rules.js";
import { flourish, markQuiz, showHandicap } from "./gallery.js";

/** Figures that drift with time are easier to read when they change only this often. */
const FIGURES_PACE = 250;

/** Someone else's well, as they see it. */
export class WatchedCabinet extends Cabinet {
  won = false;
  #figuredAt = -Infinity;
  /** @type {Step | null} */
  #step = null;

  /**
   * @param {Watched} well
   * @param {boolean} attacks
   * @param {AbortSignal} signal
   */
  constructor(well, attacks, signal) {
    super(attacks, signal);
    this.well = well;
    this.attacks = attacks;
    this.element = h("div", { class: "field-box" });
    this.fitInto(this.element, signal);
    showHandicap(this.view, well);
    /** For a cabinet too small for its own figures. */
    this.speed = h("p", { class: "label speed numeric" });
    const note = (/** @type {Step} */ step) => {
      this.#step = step;
    };
    well.on("step", note, { signal });
  }

  /** @type {(time: number, played: number) => void} */
  draw(time, played) {
    const { well } = this;
    const { board, piece, hold, version, beaten } = well;
    if (this.#step) flourish(this.view, this.callouts, this.#step, this.attacks);
    this.#step = null;
    const out = beaten && !this.won;
    this.view.draw(time, [version, out], () => {
      const points = piece ? pointsOf(rules, piece) : [];
      return {
        board,
        out,
        piece: piece && { name: piece.name, points, ghost: fall(well, points) },
      };
    });

    const [, , , queue = "", waiting = 0, rising = 0] = well.sides ?? [];
    // The server hears of a hold only when the piece locks, but another piece in play gives it away.
    const swapped = Boolean(piece && queue && piece.name !== queue[0]);
    this.drawTrays(swapped ? queue[0] : hold, swapped, queue.slice(swapped && !hold ? 2 : 1));
    this.drawMeter(waiting, Math.max(0, rising - well.risenEarly));
    write(this.verdict, this.won ? gettext("Winner") : beaten ? fate(well.out ?? "") : "");
    write(this.figures.score, formatNumber(well.score));
    write(this.figures.lines, formatNumber(well.lines));
    if (time - this.#figuredAt > FIGURES_PACE) this.#drawFigures(time, well.outAt ?? played);
  }

  /** @type {(time: number, played: number) => void} */
  #drawFigures(time, played) {
    const { well, figures } = this;
    this.#figuredAt = time;
    const seconds = Math.max(1, played / 1000);
    const rates = {
      pps: hundredths(well.pieces / seconds),
      apm: tenths((well.attack * 60) / seconds),
    };
    write(figures.level, formatNumber(well.sides?.[6] ?? 1));
    write(figures.pps, rates.pps);
    write(figures.apm, rates.apm);
    const speed = this.attacks
      ? gettext("%(pps)s PPS · %(apm)s APM", rates)
      : gettext("%(pps)s PPS", rates);
    write(this.speed, speed);
    markQuiz(this.view, well);
  }
}

/** @type {(well: Watched, points: Point[]) => number} */
function fall({ board }, points) {
  let rows = 0;
  while (board.fits(points.map(([x, y]) => [x, y - rows - 1]))) rows += 1;
  return rows;
}
