import { forget, load, save } from "#rooms/ui/storage.js";
import { sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */
/** @typedef {{turn: number, value: unknown}} Change A null `value` rubs the answer out. */

/** A pause in typing. */
const SETTLED_MS = 600;
const RETRY_MS = 2000;

/** A table's sheet. Each change is kept on the phone until the server says that it has it. */
export class Answers {
  #game;
  #key;
  /** @type {Change[]} The latest of each turn. */
  #unsaved;
  /** @type {Change[]} The socket keeps them in order, and each gets one reply. */
  #inFlight = [];
  #alarm = 0;
  #phase = "";

  /** @param {Game} game */
  constructor(game) {
    const { room } = game;
    this.#game = game;
    this.#key = `quiz-sheet:${room.code}:${room.seat}`;
    this.#unsaved = load(this.#key, /** @type {Change[]} */ ([]));
    room.on("ANSWERED", ({ turn, value }) => this.#saved(turn, value));
    room.on("ERASED", ({ turn }) => this.#saved(turn, undefined));
    room.on("ERROR", ({ event, code }) => {
      if (event === "ANSWER" || event === "ERASE") this.#refused(code);
    });
    room.on("WELCOME", () => {
      this.#inFlight = [];
      this.#phase = "";
    });
    game.on("change", () => this.#follow());
    document.addEventListener("visibilitychange", () => this.send());
  }

  /** @param {number} turn */
  get(turn) {
    const change = this.#changeTo(turn);
    return change ? change.value : (this.#onServer[turn] ?? null);
  }

  /** @param {number} turn */
  status(turn) {
    if (this.#changeTo(turn)) return "unsaved";
    return turn in this.#onServer ? "saved" : "blank";
  }

  /**
   * @param {number} turn
   * @param {unknown} value
   */
  write(turn, value) {
    if (same(value, this.get(turn))) return;
    this.#keep([...this.#unsaved.filter((change) => change.turn !== turn), { turn, value }]);
    this.#sendIn(this.#phase === "closing" ? 0 : SETTLED_MS);
    this.#game.changed();
  }

  send() {
    if (!this.#game.isOpen) return;
    for (const change of this.#unsaved.filter((each) => !this.#inFlight.includes(each))) {
      const { turn, value } = change;
      const [event, data] = value === null ? ["ERASE", { turn }] : ["ANSWER", change];
      if (this.#game.room.send(event, data)) this.#inFlight.push(change);
    }
  }

  get #onServer() {
    return /** @type {Record<number, unknown>} */ (this.#game.state.written?.answers ?? {});
  }

  /** @param {number} turn */
  #changeTo(turn) {
    return this.#unsaved.find((change) => change.turn === turn);
  }

  /** What missed the close waits while the host can still hand the sheets back. */
  #follow() {
    const { phase, asked } = sheetOf(this.#game);
    if (phase === this.#phase) return;
    this.#phase = phase;
    /** @param {Change} change */
    const isNews = ({ turn, value }) =>
      this.#inFlight.some((each) => each.turn === turn) || !same(value, this.#onServer[turn]);
    const open = phase === "reveal" ? [] : asked.map(({ turn }) => turn);
    this.#keep(this.#unsaved.filter((change) => open.includes(change.turn) && isNews(change)));
    this.send();
  }

  /** @type {(turn: number, value: unknown) => void} */
  #saved(turn, value) {
    if (value === undefined) delete this.#onServer[turn];
    else this.#onServer[turn] = value;
    this.#drop(this.#inFlight.shift());
  }

  /** @param {string} code */
  #refused(code) {
    const change = this.#inFlight.shift();
    const struck = !sheetOf(this.#game).asked.some(({ turn }) => turn === change?.turn);
    if (struck || code === "bad_answer") this.#drop(change);
    else this.#sendIn(RETRY_MS);
  }

  /** @param {Change | undefined} change */
  #drop(change) {
    this.#keep(this.#unsaved.filter((other) => other !== change));
    this.#game.changed();
  }

  /** @param {number} delay */
  #sendIn(delay) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.send(), delay);
  }

  /** @param {Change[]} unsaved */
  #keep(unsaved) {
    this.#unsaved = unsaved;
    if (unsaved.length) save(this.#key, unsaved);
    else forget(this.#key);
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
