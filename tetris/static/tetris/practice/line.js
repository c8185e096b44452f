import { Emitter } from "#rooms/net/emitter.js";
import { Socket } from "#rooms/net/socket.js";

/**
 * The practice socket. A game lives and dies with it, so it opens on demand and never returns.
 * @extends {Emitter<Record<string, any>>}
 */
export class Line extends Emitter {
  #socket = new Socket("/ws/tetris/practice/");
  #offset = 0;
  clock = { now: () => performance.now() + this.#offset };
  /** @type {object} */
  #request = {};

  constructor() {
    super();
    const socket = this.#socket;
    socket.on("open", () => this.send("PRACTISE", this.#request));
    socket.on("event", ({ event, data }) => this.emit(event, data));
    for (const ending of /** @type {const} */ (["lost", "closed"])) {
      socket.on(ending, () => {
        // After the socket has planned its return, so that closing cancels it.
        queueMicrotask(() => socket.close());
        this.emit("LOST");
      });
    }
    this.on("PRACTICE_STARTED", ({ now }) => {
      this.#offset = now - performance.now();
    });
  }

  /** @param {{goal: string, level: number}} request */
  start(request) {
    this.#request = request;
    if (!this.send("PRACTISE", request)) this.#socket.connect();
  }

  /**
   * @param {string} event
   * @param {object} [data]
   */
  send(event, data = {}) {
    return this.#socket.send({ event, data });
  }

  close() {
    this.#socket.close();
  }
}
