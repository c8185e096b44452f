/** The player's own part of the screen: the keypad, or what came of it. */

import { h, icon, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { keypad } from "./keypad.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Board, Fate, You } from "../protocol.js" */

const [CORAL, SKY, SUN, MINT] = [0, 1, 2, 3];

/** @param {Fate} fate */
export function whyOut(fate) {
  return fate === "used" ? gettext("That number was already taken.") : gettext("Time ran out.");
}

/** @param {Room} room */
export function turn(room) {
  const element = h("div", { class: "number-turn" });
  let shown = "";
  let stop = () => {};

  /** @type {(round: number, number: number) => void} */
  function submit(round, number) {
    stop = room.insist("SUBMIT_NUMBER", { round, number });
    show(element, verdict(SUN, number, gettext("Is it free…?")));
  }

  /** @type {(name: string, make: () => HTMLElement, sound?: "right" | "wrong") => void} */
  function enter(name, make, sound) {
    if (name === shown) return;
    stop();
    if (shown && sound) play(sound);
    shown = name;
    show(element, make());
  }

  /** @type {(board: Board, you: You) => void} */
  function update({ phase, round }, { fate, firstRound, answeredRound, number }) {
    if (fate === "won") return;
    if (fate) {
      const out = () => verdict(CORAL, icon("close"), gettext("You’re out!"), whyOut(fate));
      enter("out", out, "wrong");
    } else if (firstRound > round) {
      const hint = gettext("Nobody sees which numbers are gone, so remember yours.");
      enter("waiting", () => verdict(SKY, icon("clock"), gettext("You play the next round"), hint));
    } else if (phase === "round" && answeredRound < round) {
      enter(`asked ${round}`, () => keypad((picked) => submit(round, picked)));
    } else {
      const hint = gettext("Remember it: you cannot pick it again.");
      enter(`safe ${round}`, () => verdict(MINT, number, gettext("Safe!"), hint), "right");
    }
  }

  return { element, update, stop: () => stop() };
}

/** @type {(tint: number, token: Child, title: string, text?: string) => HTMLElement} */
function verdict(tint, token, title, text) {
  const motion = tint === CORAL ? "shake" : "pop";
  return h(
    "div",
    { class: `number-verdict card tinted stack center ${motion}`, "data-option": tint },
    h("p", { class: "number-ball display numeric" }, token),
    h("h2", null, title),
    text && h("p", null, text),
  );
}
