/** A pupil's page: which screen it shows, and getting their work to the server. */

import { fill, h, screens } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { overview } from "./overview.js";
import { follow } from "./state.js";

/** @import { Homework, Judged, Work } from "../../protocol.js" */
/** @import { Room } from "./state.js" */
/** @typedef {typeof import("./questions.js")} Questions */

/** @type {(stage: HTMLElement, room: Room, state: Homework) => void} */
export function start(stage, room, state) {
  const pupil = new Pupil(room, state);
  fill(stage, pupil.frame);
  pupil.draw();
}

export class Pupil {
  frame = h("div", { class: "quiz phone homework" });
  /** @type {Judged | null} It stays up until they go on. */
  verdict = null;
  /** @type {"answers" | "practice" | null} */
  lookingBack = null;

  #show = screens(this.frame);
  /** @type {(() => void) | null} Stops repeating the command that awaits its reply. */
  #awaited = null;
  #draws = 0;

  /**
   * @param {Room} room
   * @param {Homework} state
   */
  constructor(room, state) {
    this.room = room;
    this.state = state;
    for (const reply of /** @type {const} */ (["WORK", "ERROR"])) {
      room.on(reply, () => this.#await(null));
    }
    room.on("VERDICT", (verdict) => Object.assign(this, { verdict }));
    follow(room, state, () => this.draw());
  }

  get work() {
    return /** @type {Work} */ (this.state.work);
  }

  /**
   * One command at a time, repeated after each reconnect until the server has saved it.
   * @param {string} event
   * @param {object} [data]
   */
  send(event, data) {
    if (this.#awaited) return;
    this.#await(this.room.insist(event, { attempt: this.work.attempt, ...data }));
  }

  /** The code comes first, so that no clock runs while it loads. */
  begin() {
    const attempt = this.work.attempt + 1;
    this.withQuestions(() => this.send("GO_ON", { attempt }));
  }

  /** @param {Pupil["lookingBack"]} at */
  lookBack(at) {
    this.lookingBack = at;
    this.draw();
  }

  /** @param {(questions: Questions) => unknown} use */
  withQuestions(use) {
    import("./questions.js").then(use).catch((error) => {
      this.#show("failed", () => notLoaded(gettext("The quiz did not load")));
      reportError(error);
    });
  }

  draw() {
    const draw = ++this.#draws;
    const { work, state } = this;
    if (!work.keys) this.lookingBack = null;
    if (this.verdict || this.lookingBack || work.stage === "working") {
      this.withQuestions(async ({ screenFor }) => {
        const [name, make] = await screenFor(this);
        if (draw === this.#draws) this.#show(name, make);
      });
    } else this.#show(JSON.stringify([work, state.opens]), () => overview(this));
  }

  /** @param {(() => void) | null} stop */
  #await(stop) {
    this.#awaited?.();
    this.#awaited = stop;
    this.frame.setAttribute("aria-busy", String(stop !== null));
  }
}
