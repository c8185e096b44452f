/** The player's own part of the screen: the keypad, or what came of it. */

import { h, icon, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { hearts, livesLeft } from "./hearts.js";
import { keypad } from "./keypad.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Board, Fate, Slip, You } from "../protocol.js" */

const [CORAL, SKY, SUN, MINT] = [0, 1, 2, 3];

/** @param {Fate} fate */
export function whyOut(fate) {
  return fate === "used" ? gettext("That number was already taken.") : gettext("Time ran out.");
}

/** @type {(slip: Slip, seat: number | null) => string} */
function whySlipped({ cause, first }, seat) {
  if (!first) return whyOut(cause);
  if (first.seat === seat) return gettext("You had already picked it yourself.");
  return gettext("%(name)s had it first.", { name: `\u2068${first.name}\u2069` });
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
  function update({ phase, round, lives: all }, you) {
    const { fate, firstRound, answeredRound, number, lives } = you;
    const slip = you.slip?.round === round ? you.slip : null;
    if (fate === "won") {
      enter("won", () => verdict(MINT, icon("trophy"), gettext("You’ve won!")), "right");
    } else if (fate || slip) {
      const token = slip?.number ?? icon(slip?.cause === "timeout" ? "clock" : "close");
      const title = fate ? gettext("You’re out!") : livesLeft(lives);
      const why = slip ? whySlipped(slip, room.seat) : whyOut(fate ?? "timeout");
      const lost = () => verdict(CORAL, token, title, why, hearts(lives, all, Boolean(slip)));
      enter(`lost ${lives}`, lost, "wrong");
    } else if (firstRound > round) {
      const hint = gettext("Nobody sees which numbers are gone, so remember yours.");
      const title = round ? gettext("You play the next round") : gettext("Get ready…");
      enter("waiting", () => verdict(SKY, icon("clock"), title, hint));
    } else if (phase === "round" && answeredRound < round) {
      enter(`asked ${round}`, () => keypad((picked) => submit(round, picked), hearts(lives, all)));
    } else {
      const hint = gettext("Remember it: you cannot pick it again.");
      const safe = () => verdict(MINT, number, gettext("Safe!"), hint, hearts(lives, all));
      enter(`safe ${round}`, safe, "right");
    }
  }

  return { element, update, stop: () => stop() };
}

/** @type {(tint: number, token: Child, title: string, text?: string, lives?: Child) => HTMLElement} */
function verdict(tint, token, title, text, lives) {
  const motion = tint === CORAL ? "shake" : "pop";
  return h(
    "div",
    { class: `number-verdict card tinted stack center ${motion}`, "data-option": tint },
    h("p", { class: "number-ball display numeric" }, token),
    h("h2", null, title),
    text && h("p", null, text),
    lives,
  );
}
