/** The look of one cell, drawn once for each size and then stamped. */

import { preferences } from "../preferences.js";

/** @type {Record<string, string>} */
const BRIGHT = {
  I: "#2fd8f0",
  O: "#ffd23f",
  T: "#c067ff",
  S: "#52e06c",
  Z: "#ff5468",
  J: "#5580ff",
  L: "#ff9a36",
  G: "#7d769c",
};

/**
 * Okabe and Ito's colours, with mirror pieces far apart in lightness.
 * @type {Record<string, string>}
 */
const DISTINCT = {
  I: "#56b4e9",
  O: "#f0e442",
  T: "#cc79a7",
  S: "#f4f4f4",
  Z: "#d55e00",
  J: "#0072b2",
  L: "#e69f00",
  G: "#666666",
};

/**
 * With those colours each piece also has a mark, in a box of 10 by 10.
 * @type {Record<string, string>}
 */
const MARKS = {
  I: "M3 5h4",
  O: "M3.5 3.5h3v3h-3z",
  T: "M3 5h4M5 3v4",
  S: "M3 7l4-4",
  Z: "M3 3l4 4",
  J: "M5 3v4",
  L: "M5 5h.1",
};

/** Resizing a window passes through many sizes. */
const MOST_SPRITES = 200;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
addEventListener("preferenceschange", () => sprites.clear());

/** @param {string} piece */
export function colourOf(piece) {
  return (preferences.colourBlind ? DISTINCT : BRIGHT)[piece];
}

/**
 * @param {string} piece
 * @param {number} size in device pixels
 */
export function block(piece, size) {
  const key = piece + size;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const sprite = sprites.get(key) ?? paint(piece, size);
  sprites.set(key, sprite);
  return sprite;
}

/**
 * @param {string} piece
 * @param {number} size
 */
function paint(piece, size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = colourOf(piece);
  pen.scale(size / 10, size / 10);
  roundSquare(pen, 0.2, 9.8, 1.5);
  pen.fill();
  const light = pen.createLinearGradient(0, 0, 3, 11);
  light.addColorStop(0, "#ffffff90");
  light.addColorStop(0.45, "#ffffff10");
  light.addColorStop(0.55, "#10003010");
  light.addColorStop(1, "#10003070");
  pen.fillStyle = light;
  pen.fill();
  roundSquare(pen, 1.6, 8.4, 0.9);
  pen.fillStyle = colourOf(piece);
  pen.fill();
  if (preferences.colourBlind) {
    Object.assign(pen, { strokeStyle: "#000000c0", lineWidth: 1.2, lineCap: "round" });
    pen.stroke(new Path2D(MARKS[piece]));
  }
  return canvas;
}

/** @type {(pen: CanvasRenderingContext2D, from: number, to: number, radius: number) => void} */
function roundSquare(pen, from, to, radius) {
  pen.beginPath();
  pen.moveTo(from + radius, from);
  pen.arcTo(to, from, to, to, radius);
  pen.arcTo(to, to, from, to, radius);
  pen.arcTo(from, to, from, from, radius);
  pen.arcTo(from, from, to, from, radius);
}
