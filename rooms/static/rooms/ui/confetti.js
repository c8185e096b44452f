import { h, reducedMotion, setVars, shape } from "./dom.js";

const PIECES = 70;
/** The latest piece's wait, plus its fall in podium.css. */
const LASTS_MS = 4500;

/**
 * Rains the six shapes over the page, once.
 * @param {number} [delay] Milliseconds.
 */
export function confetti(delay = 0) {
  if (reducedMotion()) return;
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = shape(index);
    setVars(piece, {
      "--x": `${Math.random() * 100}%`,
      "--drift": `${Math.random() * 30 - 15}vw`,
      "--size": `${0.5 + Math.random() * 0.7}rem`,
      "--delay": `${delay + Math.random() * 1500}ms`,
    });
    return piece;
  });
  const sky = document.body.appendChild(h("div", { class: "confetti" }, pieces));
  setTimeout(() => sky.remove(), delay + LASTS_MS);
}
