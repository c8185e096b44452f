/** Plays a question's clip, or a part of it. */

import { announce } from "#rooms/ui/announce.js";
import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { isMuted, sound } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";

/** A browser may stop or seek this many seconds beside the place that it was given. */
const SLACK = 0.05;
const STUCK_MS = 1000;

/** WebKit lets an element play by itself only after a gesture has used it, so all clips share one. */
const audio = h("audio", { controls: true, "aria-label": gettext("The question’s clip") });

for (const gesture of ["click", "keydown"]) {
  // Loading nothing counts as use, and does not stop the guest's own music as playing would.
  addEventListener(gesture, () => audio.hasAttribute("src") || audio.load(), { capture: true });
}

export class ClipPlayer {
  audio = audio;
  #tap = button(gettext("Tap to play the sound"), () => this.#play(), {
    kind: "primary",
    icon: "sound",
  });
  #problem = h("p", { class: "notice bad" }, gettext("This browser cannot play the sound."));
  #part;
  /** Whether the clip is to play by itself. */
  #running = false;
  #loaded = false;
  /** Whether it has played to its end, after which only a person starts it again. */
  #heard = false;
  #alarm = 0;

  /**
   * @param {() => Promise<string> | undefined} url
   * @param {{start?: number | null, end?: number | null}} [part] In seconds.
   */
  constructor(url, { start, end } = {}) {
    this.#part = { start: start ?? 0, end: end ?? Infinity };
    this.#tap.hidden = this.#problem.hidden = true;
    this.element = h("div", { class: "clip-player" }, this.#tap, this.#problem);
    whileShown(this.element, async (signal) => {
      this.#takeAudio(signal);
      const address = await url();
      if (address && !signal.aborted) audio.src = address;
    });
  }

  /** @param {boolean} running True starts or resumes the clip, as soon as it is there. */
  run(running) {
    if (running === this.#running) return;
    this.#running = running;
    this.#tap.hidden = true;
    if (!this.#loaded) return;
    if (!running) audio.pause();
    else if (!this.#heard) this.#play();
  }

  async #play() {
    try {
      await audio.play();
    } catch (error) {
      // Any other failure is a pause that came first, or has an "error" event.
      if (/** @type {Error} */ (error).name === "NotAllowedError") this.#askForTap();
    }
  }

  #askForTap() {
    this.#tap.hidden = false;
    announce(gettext("This browser waits for a tap before it plays the sound."));
  }

  /** @param {AbortSignal} signal */
  #takeAudio(signal) {
    /** @type {(event: string, handler: () => unknown) => void} */
    const on = (event, handler) => audio.addEventListener(event, handler, { signal });
    const obeyMute = () => Object.assign(audio, { muted: isMuted() });
    obeyMute();
    sound.on("mute", obeyMute, { signal });
    // An iPhone loads nothing until it is asked to play, so this cannot wait for the metadata.
    on("loadstart", () => {
      this.#loaded = true;
      if (this.#running) this.#play();
    });
    on("loadedmetadata", () => this.#rewind());
    on("play", () => {
      this.#tap.hidden = true;
      this.#rewind();
    });
    on("seeked", () => {
      // WebKit on Linux may stand still after a seek as it starts. Another seek frees it.
      const place = audio.currentTime;
      const nudge = () => {
        if (!audio.paused && audio.currentTime === place) audio.currentTime += SLACK / 5;
      };
      setTimeout(nudge, STUCK_MS);
    });
    on("timeupdate", () => this.#watchEnd());
    on("ended", () => this.#finish());
    on("error", () => this.#problem.removeAttribute("hidden"));
    // On a projector any click will do, except one that the clip's own controls will act on.
    /** @param {Event} event */
    const tapped = ({ target }) => this.#tap.hidden || target === audio || this.#play();
    addEventListener("click", tapped, { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#alarm);
      this.#loaded = false;
      audio.removeAttribute("src");
      audio.load();
    });
    this.element.prepend(audio);
  }

  /** To the start of the part, from anywhere outside it. */
  #rewind() {
    const { start, end } = this.#part;
    const now = audio.currentTime;
    if (now < start - SLACK || now >= end - SLACK) audio.currentTime = start;
  }

  /** Browsers tell the time only four times a second, and one more note can give a tune away. */
  #watchEnd() {
    clearTimeout(this.#alarm);
    if (audio.paused) return;
    const left = this.#part.end - audio.currentTime;
    if (left <= SLACK) return this.#finish();
    this.#rewind();
    if (left < 1) this.#alarm = setTimeout(() => this.#watchEnd(), left * 1000);
  }

  #finish() {
    this.#heard = true;
    audio.pause();
  }
}
