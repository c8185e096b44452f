/** @typedef {(data: any) => void} Handler */

/** Named events with handlers. One handler's exception does not keep an event from the others. */
export class Emitter {
  /** @type {Map<string, Set<Handler>>} */
  #handlers = new Map();

  /**
   * @param {string} event
   * @param {Handler} handler
   * @returns {() => void} Removes the handler.
   */
  on(event, handler) {
    const handlers = this.#handlers.get(event) ?? new Set();
    this.#handlers.set(event, handlers.add(handler));
    return () => handlers.delete(handler);
  }

  /**
   * @param {string} event
   * @param {unknown} [data]
   */
  emit(event, data) {
    for (const handler of [...(this.#handlers.get(event) ?? [])]) {
      try {
        handler(data);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
