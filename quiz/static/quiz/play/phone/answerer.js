import { forget, load, save } from "#rooms/ui/storage.js";
import { remember } from "./anonymity.js";

/** @import { Game } from "../game.js" */
/** @typedef {{turn: number, value: unknown, stamp: number}} Tap */

const UNMARKED = { right: null, points: null, bonus: null, credit: null, parts: null };

/** Carries one answer from the tap to the server's word that it is saved, through drops and reloads. */
export class Answerer {
  /** @type {Tap | null} */
  pending = null;

  /** @type {Game} */
  #game;
  #key;
  #giveUp = () => {};

  /** @param {Game} game */
  constructor(game) {
    const { room } = game;
    this.#game = game;
    this.#key = `quiz-answer:${room.code}:${room.seat}`;
    room.on("ANSWERED", (answer) => {
      const { me } = game.state;
      if (this.pending?.turn === answer.turn) remember(game, this.pending.value);
      if (me && answer.turn === game.turn)
        me.answer = game.answer ?? { ms: 0, ...UNMARKED, ...answer };
      game.changed();
    });
    room.on("ERROR", ({ event }) => {
      if (event !== "ANSWER") return;
      this.#settle();
      game.changed();
    });
    game.on("change", () => {
      if (this.pending && !this.#wanted(this.pending)) this.#settle();
    });
    const unsent = load(this.#key, /** @type {Tap | null} */ (null));
    if (unsent && this.#wanted(unsent)) this.#send(unsent);
    else forget(this.#key);
  }

  /**
   * @param {number} turn The one on screen, which the next may already be about to replace.
   * @param {unknown} value
   * @param {number} stamp The room's time of the tap, however busy the page has been since.
   */
  submit(turn, value, stamp) {
    const tap = { turn, value, stamp };
    if (this.pending || !this.#wanted(tap)) return;
    this.#send(tap);
    this.#game.changed();
  }

  /** @param {Tap} tap */
  #wanted({ turn }) {
    const game = this.#game;
    return turn === game.turn && game.isOpen && !game.answer;
  }

  /** @param {Tap} tap */
  #send(tap) {
    this.#giveUp = this.#game.room.insist("ANSWER", tap);
    this.pending = tap;
    save(this.#key, tap);
  }

  #settle() {
    this.#giveUp();
    this.pending = null;
    forget(this.#key);
  }
}
