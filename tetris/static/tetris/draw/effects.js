/** @import { Surface } from "./surface.js" */
/** @typedef {{lasts: number, draw(surface: Surface, progress: number): void}} Effect */

import { colourOf } from "./blocks.js";

const WHITE = "#ffffff";
const SPARKS_A_ROW = 14;
const SPARK_PIECES = "IOTSZJL";
const TRAIL_BANDS = 6;

/**
 * The flash of a piece that has locked, under the streak of its fall.
 * @param {string} piece
 * @param {number[]} cells
 * @param {number} dropped rows
 * @returns {Effect}
 */
export function landing(piece, cells, dropped) {
  return {
    lasts: 220,
    draw(surface, progress) {
      const { columns } = surface;
      const fading = 1 - progress;
      const band = (dropped * fading) / TRAIL_BANDS;
      for (const cell of cells) {
        const [x, y] = [cell % columns, Math.floor(cell / columns)];
        surface.rectangle(WHITE, 0.6 * fading, x, y, 1, 1);
        if (!dropped || cells.includes(cell + columns)) continue;
        for (let bands = 1; bands <= TRAIL_BANDS; bands += 1) {
          surface.rectangle(colourOf(piece), 0.06 * fading, x, y + 1, 1, band * bands);
        }
      }
    },
  };
}

/**
 * Cleared rows collapse into a line of light and throw sparks.
 * @param {number[]} rows
 * @returns {Effect}
 */
export function clearing(rows) {
  const sparks = rows.flatMap((y) =>
    Array.from({ length: SPARKS_A_ROW }, (_, index) => ({
      colour: colourOf(SPARK_PIECES[index % SPARK_PIECES.length]),
      across: Math.random(),
      y,
      dx: Math.random() * 4 - 2,
      dy: Math.random() * (4 + 2 * rows.length),
    })),
  );
  return {
    lasts: 600,
    draw(surface, progress) {
      const flash = Math.max(0, 1 - progress * 3);
      for (const y of rows) {
        surface.rectangle(WHITE, 0.85 * flash, 0, y + (1 - flash) / 2, surface.columns, flash);
      }
      const size = 0.4 * (1 - progress);
      for (const { colour, across, y, dx, dy } of sparks) {
        const height = y + dy * progress - 6 * progress ** 2;
        surface.rectangle(colour, 1, across * surface.columns + dx * progress, height, size, size);
      }
    },
  };
}

/**
 * @param {number} rows of garbage that have just risen
 * @returns {Effect}
 */
export function rising(rows) {
  return {
    lasts: 300,
    draw(surface, progress) {
      surface.rectangle(colourOf("Z"), 0.7 * (1 - progress), 0, 0, surface.columns, rows);
    },
  };
}
