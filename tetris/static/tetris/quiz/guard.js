/** A question opens under fingers that were playing fast. None of that play may answer it. */

/** It takes this long to see that the well has gone. */
const REACTION = 500;
/** Whoever is still pressing after that has not seen it yet. */
const QUIET = 300;
const LONGEST = 1500;

export class Guard {
  #raisedAt = 0;
  #timer = 0;
  #up = false;
  #lowered = () => {};
  /** @type {Set<string>} Keys that went down since, and so may repeat. */
  #fresh = new Set();

  /**
   * While `sheet` is shown, it has the keyboard to itself.
   * @param {HTMLElement} sheet
   * @param {AbortSignal} signal
   */
  constructor(sheet, signal) {
    this.sheet = sheet;
    const first = { signal, capture: true };
    addEventListener("keydown", (event) => this.#pressed(event), first);
    addEventListener("pointerdown", () => this.#up && this.#wait(), first);
    sheet.addEventListener("click", (event) => this.#up && swallow(event), first);
    // The well listens on the window, and would take back both the keys and the focus.
    for (const type of ["keydown", "click"]) {
      sheet.addEventListener(type, (event) => event.stopPropagation());
    }
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {() => void} lowered runs once the sheet takes input again */
  raise(lowered) {
    [this.#up, this.#raisedAt, this.#lowered] = [true, performance.now(), lowered];
    this.#fresh.clear();
    this.sheet.classList.add("guarded");
    this.#wait();
  }

  #wait() {
    const since = performance.now() - this.#raisedAt;
    const delay = Math.min(Math.max(REACTION - since, QUIET), LONGEST - since);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#up = false;
      this.sheet.classList.remove("guarded");
      this.#lowered();
    }, delay);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    const forBrowser = ctrlKey || metaKey || altKey || /^F\d/.test(code);
    if (this.sheet.hidden || forBrowser || document.querySelector("dialog[open]")) return;
    if (this.#up || (repeat && !this.#fresh.has(code))) {
      swallow(event);
      if (this.#up && !repeat) this.#wait();
      return;
    }
    this.#fresh.add(code);
    // The well takes the focus when the window comes back to the front.
    if (target instanceof Element && target.matches("body, .field-box")) {
      swallow(event);
      this.#lowered();
    }
  }
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
