/** A table's answer sheet: the round's questions so far, one to a page. */

import { announce } from "#rooms/ui/announce.js";
import { closeDialogs } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { around } from "../../markup/text.js";
import { typeOf } from "../../types/load.js";
import { placeOf } from "../numbering.js";
import { whereWeAre } from "../phone/question.js";
import { fetching } from "../scenes.js";
import { opening, position } from "../words.js";
import { jokerBadge } from "./joker.js";
import { page } from "./page.js";
import { sheetOf, turnTo } from "./state.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Game } from "../game.js" */
/** @import { Scene } from "../scenes.js" */
/** @import { Asked } from "../../protocol.js" */
/** @import { Answers } from "./answers.js" */

/** A new question does not take the page from under a table that has touched it this lately. */
const BUSY_MS = 4000;

const STATUSES = {
  blank: gettext("blank"),
  unsaved: gettext("not saved yet"),
  saved: gettext("saved"),
};

/** @type {(game: Game, answers: Answers) => Scene} */
export function sheetScene(game, answers) {
  const tabs = h("nav", { class: "tabs", "aria-label": gettext("Your sheet") });
  const top = h("div", { class: "row spread" });
  const holder = h("div", { class: "sheet-page", oninput: touch, onclick: touch });
  const status = h("p", { class: "sheet-status", role: "status" });
  const catchUp = button("", () => go(sheetOf(game).showing), { kind: "primary" });
  // The status stands above the page, where no keyboard covers it.
  const element = h("section", { class: "sheet" }, tabs, top, status, holder, catchUp);
  // The turn on the room's screen, and the one on this phone.
  let showing = sheetOf(game).showing;
  let viewed = showing;
  /** @type {{turn: number, question: Shown, update: () => void} | undefined} */
  let drawn;
  let touched = -Infinity;
  let tabsDrawn = "";

  /** @param {Event} event One tap on an option is a whole answer. */
  function touch({ target }) {
    const isDone = target instanceof Element && target.closest(".controls > .options");
    touched = isDone ? -Infinity : performance.now();
  }

  /** @param {number} turn */
  function go(turn) {
    answers.send();
    [viewed, touched] = [turn, -Infinity];
    game.changed();
  }

  function follow() {
    const sheet = sheetOf(game);
    const isBusy = performance.now() - touched < BUSY_MS;
    const isGone = !sheet.asked.some(({ turn }) => turn === viewed);
    if (isGone || (sheet.showing !== showing && !isBusy)) viewed = sheet.showing;
    showing = sheet.showing;
  }

  function drawPage() {
    const question = turnTo(game, viewed);
    if (drawn?.turn === viewed) return;
    const made = question && page(game, question, answers);
    drawn = question && made ? { turn: viewed, question, update: made.update } : undefined;
    const doubled = game.state.written?.joker === sheetOf(game).round;
    fill(top, whereWeAre(game), doubled && jokerBadge());
    fill(holder, (made ?? fetching()).element);
    if (question) announce(opening(game, question));
  }

  /** @param {Asked} asked */
  function tab({ turn, index }) {
    const { number } = placeOf(game.state, index);
    const state = number === null ? null : answers.status(turn);
    const label = [position(game, index), state && STATUSES[state]].filter(Boolean).join(": ");
    const look = { "aria-label": label, "aria-current": turn === viewed, "data-state": state };
    const acts = { type: "button", onclick: () => go(turn) };
    return h("button", { ...look, ...acts }, number ?? icon("image"));
  }

  function drawTabs() {
    const made = sheetOf(game).asked.map(tab);
    const html = made.map((each) => each.outerHTML).join();
    if (html === tabsDrawn) return;
    tabsDrawn = html;
    const hadFocus = tabs.contains(document.activeElement);
    fill(tabs, made);
    if (hadFocus) made.find((each) => each.getAttribute("aria-current") === "true")?.focus();
  }

  /** @param {Shown} question */
  function saying(question) {
    const type = typeOf(question);
    const state = answers.status(viewed);
    if (sheetOf(game).phase === "closing") return gettext("Handing in your sheet…");
    if (type.passive) return "";
    if (state === "blank") return gettext("You can change your mind.");
    if (state === "saved")
      return around(gettext("Saved: %(answer)s"), type.describe(question, answers.get(viewed)));
    return game.room.status === "online"
      ? gettext("Saving…")
      : gettext("Offline: kept on this phone.");
  }

  function update() {
    follow();
    drawPage();
    drawn?.update();
    drawTabs();
    const words = h("span", { class: "truncate" }, drawn && saying(drawn.question));
    status.dataset.state = answers.status(viewed);
    if (status.textContent !== words.textContent) fill(status, words);
    const current = sheetOf(game).asked.find(({ turn }) => turn === showing);
    catchUp.hidden = viewed === showing;
    catchUp.textContent = gettext("Now: %(question)s", {
      question: position(game, current?.index),
    });
  }

  closeDialogs();
  return { element, update };
}
