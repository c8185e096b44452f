import { forget, load, save } from "#rooms/ui/storage.js";

/** A question may wait behind a replay, and that replay behind another. */
const MOST_KEPT = 8;

/** What a player has typed or picked, and not locked in. It outlasts a reload and a detour. */
export class Draft {
  /** @type {any} The state of the controls when the page was last here. */
  saved;

  #key;
  #question;
  /** @type {unknown} */
  #answer;

  /**
   * @param {import("#rooms/net/room.js").Room} room
   * @param {string | undefined} question What tells it from all others, even when it comes back.
   */
  constructor(room, question) {
    this.#key = `quiz-drafts:${room.code}:${room.seat}`;
    this.#question = question;
    this.saved = this.#stored().find((kept) => kept.question === question)?.state;
  }

  /**
   * @param {unknown} state Whatever the controls need to start again where they are.
   * @param {unknown} [answer] What to send if time runs out now, if the state amounts to an answer.
   */
  keep(state, answer) {
    this.#answer = answer;
    save(this.#key, [...this.#others(), { question: this.#question, state }].slice(-MOST_KEPT));
  }

  /** The answer, but only once, so that a refusal is not asked for again and again. */
  take() {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }

  drop() {
    const others = this.#others();
    if (others.length) save(this.#key, others);
    else forget(this.#key);
  }

  #stored() {
    return load(this.#key, /** @type {{question?: string, state: unknown}[]} */ ([]));
  }

  #others() {
    return this.#stored().filter(({ question }) => question !== this.#question);
  }
}
