import { toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";

/** What someone needs to move among the page's buttons and press one. */
const PAGE_KEYS = /^(Space|(Numpad)?Enter|Shift(Left|Right))$/;

/** Keeps the keyboard on the well. Escape lends it to the page, until the next move. */
export class Focus {
  #lent = false;
  #explained = false;

  /**
   * @param {HTMLElement} well
   * @param {HTMLElement} exit where Escape leads: a button that does no harm when pressed
   * @param {AbortSignal} signal
   */
  constructor(well, exit, signal) {
    this.well = well;
    this.exit = exit;
    well.setAttribute("aria-description", wayOut());
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    // A click with no `detail` came from the keyboard or a screen reader.
    addEventListener("click", ({ detail }) => detail && this.take(), { signal });
    addEventListener("focus", () => this.take(), { signal });
    addEventListener("close", () => this.take(), { signal, capture: true });
  }

  /** @param {string} code */
  lends(code) {
    return this.#lent && PAGE_KEYS.test(code);
  }

  take() {
    this.#lent = false;
    if (document.activeElement !== this.well) this.well.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { code, repeat, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    if (code === "Escape" && !repeat) {
      this.#lent = !this.#lent;
      (this.#lent ? this.exit : this.well).focus({ preventScroll: true });
    } else if (code === "Tab" && !this.#lent) {
      // It could lead to the browser's own bar, from where no key reaches the game.
      event.preventDefault();
      if (!this.#explained) toast(wayOut());
      this.#explained = true;
    }
  }
}

const wayOut = () => gettext("Press Esc to reach the page’s buttons.");
