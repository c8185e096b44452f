/** What the room thinks, on the room's screen: as it grows, once it has closed, and at the end. */

import { fill, h, setVars } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../../../types/load.js";
import { saidCard } from "../../said.js";
import { refit } from "../../scenes.js";
import { cloud } from "./cloud.js";
import { paged } from "./paged.js";
import { wall } from "./wall.js";

/** @import { Shown, Tally } from "../../../types/type.js" */
/** @import { Game } from "../../game.js" */
/** @typedef {{element: HTMLElement, update: (tally: Tally) => void}} View */

/** @type {Record<string, (turn: number) => View>} */
const VIEWS = { wordcloud: cloud, opentext: wall };
/** The parts of a poll's bars and of a scale's chart that change with the count. */
const FIGURES = ".bar, .count, .scale-chart li, .column span, .mean, .mean b";
const SUMMARIES = 6;

/**
 * The results of an unscored question or, while there are none to show, how to answer it.
 * @param {Game} game
 * @param {Shown} question
 */
export function opinions(game, question) {
  const { turn } = game;
  const type = typeOf(question);
  const view = VIEWS[question.type]?.(turn) ?? chart(question);
  const held = h("p", { class: "hint" }, gettext("Answers appear once the host approves them"));
  const element = h("div", { class: "opinions" });
  /** @type {unknown} */
  let drawn;
  let showing = "";

  function update() {
    const { live, reveal, settings } = game.state;
    const tally = live?.turn === turn && live.spread ? live : reveal;
    if (tally === drawn) return;
    drawn = tally;
    const spread = tally?.spread ?? [];
    const wanted = spread.length ? "results" : reveal ? "nothing" : "asking";
    if (wanted !== showing) {
      if (wanted === "results") fill(element, view.element);
      else if (reveal) fill(element, type.reveal(question, { ...reveal, spread }));
      else fill(element, type.show(question), type.moderated && settings.approve && held);
    }
    view.update({ spread, answered: tally?.answered ?? 0 });
    if (wanted !== showing) refit(element);
    showing = wanted;
  }

  update();
  return { element, update };
}

/**
 * A type's own chart, changed in place so that its bars glide.
 * @param {Shown} question
 * @returns {View}
 */
function chart(question) {
  const element = h("div", { class: "chart" });

  /** @param {Tally} tally */
  function update(tally) {
    if (!tally.spread.length) return;
    const fresh = h("div", null, typeOf(question).reveal(question, { ...tally, key: null }));
    if (!element.firstChild) return element.append(...fresh.children);
    const [old, next] = [element, fresh].map(
      (root) => /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(FIGURES)),
    );
    for (const [at, part] of old.entries()) {
      part.style.cssText = next[at].style.cssText;
      if (!part.children.length) part.textContent = next[at].textContent;
    }
  }

  return { element, update };
}

/** @param {import("../../../protocol.js").Said[]} said */
export function summedUp(said) {
  const grid = h("div", { class: "said-grid" });
  /** @param {typeof said} page */
  function draw(page) {
    setVars(grid, { "--across": page.length === 4 ? 2 : Math.min(page.length, 3) });
    fill(grid, page.map(saidCard));
    refit(grid);
  }
  const pages = paged("summary", grid, SUMMARIES, draw);
  pages.show(said);
  return pages.element;
}
