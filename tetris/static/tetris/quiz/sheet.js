/** What covers a waiting well: a question, and then how it went. */

/** @import { Lent } from "#rooms/questions.js" */
/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Question, Verdict } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { announce } from "#rooms/ui/announce.js";
import { timer } from "#rooms/ui/countdown.js";
import { closeDialogs } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { play } from "#rooms/ui/sound.js";
import { Guard } from "./guard.js";
import { cheer, hurry, setback, stakes } from "./words.js";

/** However late a right answer's verdict comes, it is shown for this long. */
const SHORTEST_CHEER = 800;
/** The well is in view for this long before its next piece appears. */
const GLANCE = 250;

export class Sheet {
  element = h("section", { class: "quiz-sheet", hidden: true, "aria-label": gettext("Question") });
  /** Names what is shown, or on its way. */
  #showing = "";
  #recheck = 0;
  #shown = new AbortController();
  /** A half-made answer outlasts a pause or a restart. */
  #draft = { of: "", state: /** @type {unknown} */ (undefined) };

  /**
   * @param {HTMLElement} arena
   * @param {State} state
   * @param {Lent} widgets
   * @param {AbortSignal} signal
   */
  constructor(arena, state, widgets, signal) {
    this.arena = arena;
    this.state = state;
    this.widgets = widgets;
    this.guard = new Guard(this.element, signal);
    arena.append(this.element);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#recheck);
      this.#showing = "";
      this.#close();
    });
    state.follow(() => this.#follow(), signal);
  }

  async #follow() {
    const { game, player, room } = this.state;
    const { question, verdict } = game.quiz ?? {};
    const about = question ?? verdict?.question;
    const [now, starts] = [room.clock.now(), player.state?.starts ?? 0];
    const current = about?.heat === player.state?.heat && (player.playing || !question);
    // In a pause, the question is put away with its clock.
    const paused = question && starts > now;
    // A missed last chance ends a match's game, and its key is read in the break before the next.
    const reading = verdict?.question.down && !current && now < verdict.resumes;
    const name = about && (current || reading) && !paused ? `${about.id} ${question?.ends}` : "";
    clearTimeout(this.#recheck);
    const changes = reading ? verdict.resumes : paused && starts;
    if (changes) this.#recheck = setTimeout(() => this.#follow(), changes - now);
    if (name === this.#showing) return;
    this.#showing = name;
    if (!about || !name) return this.#close();
    player.simulation.covered = true;
    const shown = await this.widgets.ready(about.posed).catch(() => null);
    if (name !== this.#showing) return;
    if (!shown) this.#open("asking", notLoaded(gettext("The question did not load")));
    else if (question) this.#ask(question, shown);
    else if (verdict?.credit === 1) this.#cheer(verdict);
    else if (verdict) this.#correct(verdict, shown);
  }

  /** @type {(question: Question, shown: unknown) => void} */
  #ask(question, shown) {
    const { room } = this.state;
    const { classList } = this.element;
    /** @type {unknown} */
    let sent;
    /** @type {unknown} */
    let unsent;
    const send = () => room.send("ANSWER", { id: question.id, value: sent });

    /** @type {(value: unknown, event?: Event) => void} */
    function submit(value, event) {
      if (sent !== undefined || value === undefined) return;
      sent = value;
      send();
      play("tap");
      classList.add("sent");
      if (event?.currentTarget instanceof Element) event.currentTarget.classList.add("chosen");
    }

    function refused() {
      sent = undefined;
      classList.remove("sent");
      body.querySelector(".chosen")?.classList.remove("chosen");
    }

    const of = JSON.stringify([question.id, question.posed]);
    const draft = {
      saved: this.#draft.of === of ? this.#draft.state : undefined,
      keep: (/** @type {unknown} */ state, /** @type {unknown} */ answer) => {
        this.#draft = { of, state };
        unsent = answer;
      },
    };
    const body = this.widgets.asking(shown, submit, { draft, level: "h2" });
    const dial = timer(room.clock);
    closeDialogs();
    const signal = this.#open(question.down ? "asking down" : "asking", [
      h("header", null, stakes(question), dial.element),
      body,
    ]);
    dial.run(question.ends, question.limit);
    play("reveal");
    body.focus({ preventScroll: true });
    this.guard.raise(() => (body.querySelector("input") ?? body).focus({ preventScroll: true }));
    this.#at(question.ends, () => submit(unsent));
    room.on(
      "STEP",
      ({ step }) => {
        if (step[0] === "raise" && step[1] === room.seat) hurry(this.element);
      },
      { signal },
    );
    room.on("ERROR", ({ code }) => code === "bad_answer" && refused(), { signal });
    room.on("WELCOME", () => sent !== undefined && send(), { signal });
  }

  /** @param {Verdict} verdict */
  #cheer(verdict) {
    const card = cheer(verdict);
    this.#open("cheering", card);
    announce(
      [...card.querySelectorAll("h2, .won, .badge")].map((part) => part.textContent).join(" "),
    );
    play("right");
    const soonest = this.state.room.clock.now() + SHORTEST_CHEER;
    this.#at(Math.max(soonest, verdict.resumes - GLANCE), () => this.#close());
  }

  /** @type {(verdict: Verdict, shown: unknown) => void} */
  #correct(verdict, shown) {
    const { room, player } = this.state;
    // Whoever is still topped out gets their next question instead.
    const returns = player.playing && !(verdict.question.down || player.state?.run?.down);
    const back = button(gettext("Back to my well"), () => this.#close(), { kind: "go big" });
    const dial = timer(room.clock, { ticks: false });
    const body = this.widgets.answered(shown, verdict.feedback, { level: "h2" });
    back.disabled = true;
    body.tabIndex = -1;
    this.#open("correcting", [
      h("header", null, setback(verdict), player.playing && dial.element),
      body,
      returns && back,
    ]);
    dial.run(verdict.resumes, verdict.effect.wait);
    play(verdict.credit ? "reveal" : "wrong");
    const focus = () => (back.disabled ? body : back).focus({ preventScroll: true });
    focus();
    this.guard.raise(focus);
    if (!returns) return;
    this.#at(verdict.resumes, () => {
      back.disabled = false;
      focus();
      dial.element.classList.add("reading");
      dial.run(verdict.resumes_by, verdict.resumes_by - verdict.resumes);
    });
    this.#at(verdict.resumes_by - GLANCE, () => this.#close());
  }

  /**
   * @param {string} kind
   * @param {Child} content
   * @returns {AbortSignal} aborts when something else is shown
   */
  #open(kind, content) {
    this.#shown.abort();
    this.#shown = new AbortController();
    this.element.className = `quiz-sheet ${kind}`;
    this.element.hidden = false;
    this.arena.classList.toggle("covered", kind !== "cheering");
    fill(this.element, content);
    this.element.scrollTop = 0;
    return this.#shown.signal;
  }

  #close() {
    const { simulation } = this.state.player;
    this.#shown.abort();
    // Time passes first, or the next piece would appear as of the last frame that was drawn.
    simulation.advance(performance.now());
    simulation.covered = false;
    if (this.element.hidden) return;
    this.element.hidden = true;
    this.arena.classList.remove("covered");
    fill(this.element);
    /** @type {HTMLElement | null} */ (this.arena.querySelector(".field-box"))?.focus({
      preventScroll: true,
    });
  }

  /** @type {(instant: number, act: () => void) => void} On the room's clock, if still shown. */
  #at(instant, act) {
    const timeout = setTimeout(act, instant - this.state.room.clock.now());
    this.#shown.signal.addEventListener("abort", () => clearTimeout(timeout));
  }
}
