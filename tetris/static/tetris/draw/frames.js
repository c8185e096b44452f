/**
 * Shares out the page's frames. One that shows the player's own move draws nothing else, so that
 * a slow device shows it soonest. The others are spare.
 */

import { Emitter } from "#rooms/net/emitter.js";

/** @typedef {(draw: (time: number) => void, signal: AbortSignal) => void} Subscribe */

/** @type {Emitter<{every: number, spare: number}>} */
const frames = new Emitter();
/** @type {Set<() => void>} */
const chores = new Set();
let subscribers = 0;
let requested = false;
let moved = false;
let gaveWay = false;

function request() {
  if (!requested && (subscribers || chores.size)) {
    requested = true;
    requestAnimationFrame(frame);
  }
}

function frame() {
  requested = false;
  request();
  const time = performance.now();
  frames.emit("every", time);
  // Never twice running, or a held key would freeze the rest.
  gaveWay = moved && !gaveWay;
  moved = false;
  if (gaveWay) return;
  frames.emit("spare", time);
  const [chore] = chores;
  if (chores.delete(chore)) chore();
}

/** @type {(kind: "every" | "spare") => Subscribe} */
const subscribe = (kind) => (draw, signal) => {
  if (signal.aborted) return;
  frames.on(kind, draw, { signal });
  subscribers += 1;
  signal.addEventListener("abort", () => {
    subscribers -= 1;
  });
  request();
};

/** Call `draw` before every paint, with the time on the clock of input events. */
export const everyFrame = subscribe("every");
/** The same, for what can wait a frame. */
export const everySpareFrame = subscribe("spare");

/** The player has moved. */
export function giveWay() {
  moved = true;
}

/**
 * Run `chore` once, in a spare frame of its own. It is for text, which costs more than boards do.
 * @param {() => void} chore
 */
export function soon(chore) {
  chores.add(chore);
  request();
}

/**
 * Set an element's text, keeping its node, so that as little as possible is laid out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent === text) return;
  if (element.firstChild && text) element.firstChild.nodeValue = text;
  else element.textContent = text;
}
