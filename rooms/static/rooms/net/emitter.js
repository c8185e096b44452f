/**
 * Named events with handlers. One handler's exception does not keep an event from the others.
 * @template Events Each event's name, and the type of its data.
 */
export class Emitter {
  /** @type {Map<unknown, Set<(data: any) => void>>} */
  #handlers = new Map();

  /**
   * @template {keyof Events} Name
   * @param {Name} event
   * @param {(data: Events[Name]) => void} handler
   * @param {{signal?: AbortSignal}} [options] Aborting `signal` removes the handler.
   */
  on(event, handler, { signal } = {}) {
    if (signal?.aborted) return;
    const handlers = this.#handlers.get(event) ?? new Set();
    this.#handlers.set(event, handlers.add(handler));
    signal?.addEventListener("abort", () => handlers.delete(handler));
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} event
   * @param {Events[Name]} [data]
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
