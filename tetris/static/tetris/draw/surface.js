import { h } from "#rooms/ui/dom.js";
import { block, colourOf } from "./blocks.js";

/** Denser screens look no sharper in motion, and cost twice the pixels. */
const MOST_DENSITY = 2;
/** Below this many pixels a bevel is only noise, and a plain square is quicker to draw. */
const BEVELLED = 9;

/** A canvas measured in cells, y upwards, that keeps itself as sharp as its size on the page. */
export class Surface {
  /** Device pixels a cell; 0 until the canvas is on the page. */
  cell = 0;
  /** @type {unknown[]} */
  #drawn = [];

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {AbortSignal} signal
   */
  constructor(columns, rows, signal) {
    this.columns = columns;
    this.rows = rows;
    this.canvas = h("canvas", { width: columns * 10, height: rows * 10, "aria-hidden": true });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const density = Math.min(devicePixelRatio, MOST_DENSITY);
      this.cell = Math.round((contentRect.width * density) / columns);
    });
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("preferenceschange", () => this.#drawn.splice(0), { signal });
  }

  /**
   * Wipe the canvas for drawing, unless it already shows the same things.
   * @param {unknown[]} things
   */
  begin(...things) {
    const { canvas, cell, columns, rows } = this;
    const wanted = [cell, ...things];
    if (!cell || wanted.every((thing, index) => thing === this.#drawn[index])) return false;
    this.#drawn = wanted;
    if (canvas.width === cell * columns) this.pen.clearRect(0, 0, canvas.width, canvas.height);
    else Object.assign(canvas, { width: cell * columns, height: cell * rows });
    return true;
  }

  /** @type {(piece: string, x: number, y: number, alpha?: number) => void} */
  block(piece, x, y, alpha = 1) {
    const { pen, cell } = this;
    pen.globalAlpha = alpha;
    const [left, top] = [Math.round(x * cell), Math.round((this.rows - 1 - y) * cell)];
    if (cell < BEVELLED) {
      pen.fillStyle = colourOf(piece);
      pen.fillRect(left, top, cell, cell);
    } else {
      pen.drawImage(block(piece, cell), left, top);
    }
  }

  /** @type {(piece: string, x: number, y: number) => void} */
  ghost(piece, x, y) {
    const { pen, cell } = this;
    this.block(piece, x, y, 0.2);
    Object.assign(pen, { globalAlpha: 0.8, strokeStyle: colourOf(piece), lineWidth: cell / 14 });
    pen.strokeRect((x + 0.1) * cell, (this.rows - 0.9 - y) * cell, 0.8 * cell, 0.8 * cell);
  }

  /** @type {(colour: string, alpha: number, x: number, y: number, w: number, h: number) => void} */
  rectangle(colour, alpha, x, y, width, height) {
    const { pen, cell } = this;
    pen.globalAlpha = alpha;
    pen.fillStyle = colour;
    pen.fillRect(x * cell, (this.rows - y - height) * cell, width * cell, height * cell);
  }
}
