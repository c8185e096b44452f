/** Keeps the scene for the game's phase on the page, and shrinks it until it fits. */

import { fill, h, setVars } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { podiumScene } from "./show/podium.js";
import { titleScene } from "./show/title.js";

/** @import { Shown } from "../types/type.js" */
/** @import { Game } from "./game.js" */
/** @import { Reveal, Standings, Summary } from "../protocol.js" */

/**
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {() => void} [update] Runs when the scene is on the page, and after every change.
 *
 * @typedef {object} Scenes A scene of results is made again when the host corrects them, and is
 *   then not `fresh`: it has no drum roll.
 * @property {() => Scene} lobby
 * @property {(question: Shown) => Scene} open
 * @property {(question: Shown, reveal: Reveal, fresh: boolean) => Scene} reveal
 * @property {(summary: Summary, fresh: boolean) => Scene} summary
 * @property {(prompt: Shown) => Scene} reading
 * @property {(standings: Standings | null, fresh: boolean) => Scene} standings
 * @property {() => boolean} loud Whether the scenes that all screens share are heard here.
 *
 * @typedef {object} Current The scene that should show. It is made again if its `results` change.
 * @property {string} name
 * @property {unknown} [results]
 * @property {(fresh: boolean) => Scene} make
 */

const SHRINK_BY = 0.93;
const RESHAPED = "reshaped";

/** @param {Element} part Of a scene. It has new content, for which the scene may have to shrink. */
export const refit = (part) => part.dispatchEvent(new Event(RESHAPED, { bubbles: true }));

/**
 * @param {HTMLElement} frame
 * @param {Game} game
 * @param {() => Current} current
 * @param {{smallest: () => number, keepFocus?: () => boolean}} options `smallest` is how far a
 *   scene may shrink before the page scrolls instead.
 */
export function showScenes(frame, game, current, { smallest, keepFocus }) {
  /** @type {{name: string, content: string, scene: Scene} | undefined} */
  let shown;

  function draw() {
    const { name, results, make } = current();
    const content = JSON.stringify(results);
    if (shown?.name === name && shown.content === content) return shown.scene.update?.();
    const fresh = shown?.name !== name;
    const hadFocus = frame.contains(document.activeElement);
    shown = { name, content, scene: make(fresh) };
    shown.scene.element.classList.toggle("fresh", fresh);
    frame.dataset.scene = name;
    fill(frame, shown.scene.element);
    if (hadFocus || (fresh && !keepFocus?.())) focus(frame);
    shown.scene.update?.();
    if (fresh) scrollTo(0, 0);
    // Once the host's dock, which shares the window, has been drawn for this scene too.
    queueMicrotask(fit);
  }

  function fit() {
    let scale = 1;
    setVars(frame, { "--fit": scale });
    // A lobby grows with every guest, and is meant to scroll.
    while (shown?.name !== "lobby" && overflows() && scale * SHRINK_BY >= smallest()) {
      scale *= SHRINK_BY;
      setVars(frame, { "--fit": scale });
    }
  }

  game.on("change", draw);
  addEventListener("resize", fit);
  frame.addEventListener(RESHAPED, fit);
  document.fonts.addEventListener("loadingdone", fit);
  game.changed();
}

function overflows() {
  return document.body.offsetHeight > innerHeight + 1;
}

/**
 * @param {Game} game
 * @param {Scenes} scenes
 * @returns {Current}
 */
export function currentScene(game, scenes) {
  const { state, question, prompt, turn, index } = game;
  const { phase, reveal, summary, me } = state;
  const standings = state.interlude?.standings ?? null;
  if (phase === "lobby") return { name: "lobby", make: scenes.lobby };
  if (phase === "title") return { name: phase, make: () => titleScene(game, scenes.loud()) };
  if (prompt) return { name: `reading ${index}`, make: () => scenes.reading(prompt) };
  if (phase === "standings") {
    const make = (/** @type {boolean} */ fresh) => scenes.standings(standings, fresh);
    return { name: phase, results: [standings, me], make };
  }
  if (phase === "podium" && standings) {
    const make = () => podiumScene(game, standings, scenes.loud());
    return { name: phase, results: [standings, state.countdown], make };
  }
  if (summary) {
    const make = (/** @type {boolean} */ fresh) => scenes.summary(summary, fresh);
    return { name: phase, results: [summary, me], make };
  }
  if (!question) return { name: "fetching", make: fetching };
  if (!reveal) return { name: `open ${turn}`, make: () => scenes.open(question) };
  const make = (/** @type {boolean} */ fresh) => scenes.reveal(question, reveal, fresh);
  return { name: `reveal ${turn}`, results: [reveal, me], make };
}

export function fetching() {
  return { element: h("h1", { class: "waiting" }, gettext("Fetching the question…")) };
}

/**
 * To the field that wants typing in, or else to the top of the scene.
 * @param {HTMLElement} frame
 */
function focus(frame) {
  const field = frame.querySelector(".entry :is(input, textarea):enabled");
  const target = field ?? frame.querySelector("[data-start], h1");
  if (!(target instanceof HTMLElement)) return;
  if (!field) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
