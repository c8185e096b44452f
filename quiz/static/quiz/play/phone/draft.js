import { forget, load, save } from "#rooms/ui/storage.js";

/** @import { Game } from "../game.js" */

/** What a player has typed or picked, and not locked in. It outlasts a reload. */
export class Draft {
  /** @type {any} The state of the controls when the page was last here. */
  saved;

  #key;
  #question;
  /** @type {unknown} */
  #answer;

  /** @param {Game} game */
  constructor({ room, state, turn }) {
    this.#key = `quiz-draft:${room.code}:${room.seat}`;
    // Codes and turns come round again in later games, and secrets do not.
    this.#question = `${turn}:${state.open?.secret}`;
    const stored = load(this.#key, { question: "", state: undefined });
    if (stored.question === this.#question) this.saved = stored.state;
    else this.drop();
  }

  /**
   * @param {unknown} state Whatever the controls need to start again where they are.
   * @param {unknown} [answer] What to send if time runs out now, if the state amounts to an answer.
   */
  keep(state, answer) {
    this.#answer = answer;
    save(this.#key, { question: this.#question, state });
  }

  /** The answer, but only once, so that a refusal is not asked for again and again. */
  take() {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }

  drop() {
    forget(this.#key);
  }
}
