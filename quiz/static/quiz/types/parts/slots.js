/** An answer in parts: a slot for each, typed into or filled from a bank of tiles. */

import { announce } from "#rooms/ui/announce.js";
import { button, fill, h, setVars } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { authored, plain } from "../../markup/text.js";
import { UNAIDED } from "./entry.js";
import { looksLikeMaths, mathsKeys, TEXT_KEYS } from "./maths-keys.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Draft, Shown, Submit } from "../type.js" */

/**
 * @typedef {number | string | null} Piece A position among its part's choices, a text, or nothing.
 *
 * @typedef {object} Parts
 * @property {Shown} question
 * @property {string[][]} choices What each part is picked from. One with nothing to pick is typed.
 * @property {(part: number) => string} name
 * @property {(slots: HTMLElement[]) => HTMLElement} arrange
 */

/** @type {(parts: Parts, part: number, piece: Piece) => Child} */
export function pieceOf({ question, choices }, part, piece) {
  return typeof piece === "number" ? authored(question, choices[part][piece]) : (piece ?? "—");
}

/**
 * @param {Shown} question
 * @param {string[]} choices
 * @param {(position: number) => void} [tap] Without it, the tiles are not buttons.
 */
export function bank(question, choices, tap) {
  const tiles = choices.map((text, position) => {
    const look = { class: "option", "data-option": position % 6, vars: { "--nth": position } };
    const words = h("bdi", null, authored(question, text));
    if (!tap) return h("div", look, words);
    const key = position < 9 ? position + 1 : null;
    const acts = { type: "button", "aria-keyshortcuts": key, onclick: () => tap(position) };
    return h("button", { ...look, ...acts }, words);
  });
  return h("div", { class: "bank", vars: { "--tiles": tiles.length } }, tiles);
}

/**
 * One slot is current. Filling it moves on to the next empty one, so that each part costs one tap.
 * @param {Parts} parts
 * @param {Submit<Piece[]>} submit
 * @param {{draft?: Draft, start?: Piece[], action?: string}} [rules] With `start`, which is a key
 *   to change, no slot may be left empty.
 */
export function filling(parts, submit, { draft, start, action = gettext("Lock it in") } = {}) {
  const { question, choices, name } = parts;
  /** @type {Piece[]} */
  const pieces = draft?.saved ?? start ?? choices.map(() => null);
  const slots = choices.map((own, part) => (own.length ? picked(part) : typed(part)));
  const keys = choices.map((each) => JSON.stringify(each));
  const tray = h("div", { role: "group" });
  const send = button(action, (event) => submit([...pieces], event), { kind: "big" });
  let current = Math.max(pieces.indexOf(null), 0);
  let offered = "";
  const signs = mathsKeys(() => /** @type {HTMLInputElement} */ (slots[current]), TEXT_KEYS);

  /** @param {number} part */
  function picked(part) {
    const look = { type: "button", class: "slot", "data-number": part + 1 };
    return h("button", { ...look, onclick: () => goTo(part) });
  }

  /** @param {number} part */
  function typed(part) {
    const field = h("input", {
      ...UNAIDED,
      class: "slot",
      dir: "auto",
      maxlength: 200,
      placeholder: part + 1,
      "aria-label": name(part),
      onfocus() {
        current = part;
        draw();
      },
      oninput() {
        pieces[part] = field.value.trim() || null;
        draw();
      },
      /** @param {KeyboardEvent} event */
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing || event.repeat) return;
        // Or this press would also tap the tile that takes the focus.
        event.preventDefault();
        if (pieces.includes(null)) goTo(nextEmpty());
        else submit([...pieces], event);
      },
    });
    field.value = String(pieces[part] ?? "");
    return field;
  }

  /** Tapping a slot's own tile empties it: a wrong pick may cost more than none. */
  function pick(/** @type {number} */ position) {
    const emptied = pieces[current] === position;
    pieces[current] = emptied ? null : position;
    const done = said(current);
    play("tap");
    goTo(emptied ? current : nextEmpty());
    announce(emptied || pieces[current] !== null ? done : `${done}. ${name(current)}`);
  }

  function nextEmpty() {
    const ahead = pieces.indexOf(null, current + 1);
    return ahead >= 0 ? ahead : pieces.includes(null) ? pieces.indexOf(null) : current;
  }

  /** @param {number} part */
  function goTo(part) {
    current = part;
    draw();
    slots[part].scrollIntoView({ block: "nearest" });
    if (!tray.contains(document.activeElement)) {
      (tray.querySelector("button") ?? slots[part]).focus({ preventScroll: true });
    }
  }

  /** @param {number} part */
  function said(part) {
    const piece = /** @type {number | null} */ (pieces[part]);
    const text = piece === null ? gettext("empty") : plain(question, choices[part][piece]);
    return `${name(part)}: ${text}`;
  }

  /** @type {(slot: HTMLElement, part: number) => void} */
  function drawSlot(slot, part) {
    const piece = pieces[part];
    slot.setAttribute("aria-current", String(part === current));
    if (slot instanceof HTMLInputElement) {
      const last = pieces.every((other, at) => other !== null || at === part);
      slot.enterKeyHint = last ? "send" : "next";
      setVars(slot, { "--letters": slot.value.length });
    } else if (slot.dataset.piece !== String(piece)) {
      Object.assign(slot.dataset, { piece, option: piece === null ? "" : Number(piece) % 6 });
      slot.setAttribute("aria-label", said(part));
      fill(slot, piece !== null && pieceOf(parts, part, piece));
    }
  }

  /** The same tiles stay where they are, under a finger that is already on its way. */
  function drawTray() {
    const own = choices[current];
    if (offered !== keys[current]) fill(tray, bank(question, own, pick));
    offered = keys[current];
    tray.hidden = !own.length;
    tray.setAttribute("aria-label", gettext("Choices for %(part)s", { part: name(current) }));
    const used = pieces.filter((_, part) => keys[part] === offered);
    for (const [position, tile] of tray.querySelectorAll("button").entries()) {
      tile.setAttribute("aria-pressed", String(pieces[current] === position));
      tile.classList.toggle("used", used.includes(position));
    }
  }

  function draw() {
    slots.forEach(drawSlot);
    drawTray();
    signs.hidden = !tray.hidden || !looksLikeMaths(question);
    const counts = { done: pieces.filter((piece) => piece !== null).length, all: pieces.length };
    const whole = counts.done === counts.all;
    send.disabled = start ? !whole : !counts.done;
    send.classList.toggle("primary", whole);
    send.textContent =
      whole || send.disabled ? action : gettext("Lock in %(done)s of %(all)s", counts);
    draft?.keep(pieces, counts.done ? [...pieces] : undefined);
  }

  draw();
  return h("div", { class: "filling" }, parts.arrange(slots), tray, signs, send);
}

/**
 * The same controls, for the host to change the key. A part left as it was keeps all its answers.
 * @param {Parts} parts
 * @param {Piece[][]} key
 * @param {Submit<Piece[][]>} submit
 */
export function rekeying(parts, key, submit) {
  /** @type {Submit<Piece[]>} */
  const changed = (pieces, event) =>
    submit(
      pieces.map((piece, part) => (piece === key[part][0] ? key[part] : [piece])),
      event,
    );
  return filling(parts, changed, {
    start: key.map(([first]) => first),
    action: gettext("Change the right answer"),
  });
}
