import { Emitter } from "#rooms/net/emitter.js";
import { load, save } from "#rooms/ui/storage.js";
import { placeOf } from "./numbering.js";
import { SealedQuestions } from "./sealed-questions.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Shown } from "../types/type.js" */
/** @import { Card, Events, Interlude, Loading, Open, Reveal, Sealed, State, Summary, Timer } from "../protocol.js" */

/** Events whose data simply replaces the field of the same name. */
const REPLACING = /** @type {const} */ ([
  "speaker",
  "teams",
  "me",
  "progress",
  "live",
  "host",
  "scores",
  "written",
  "jokers",
  "desk",
]);
/** A large room spreads its downloads over a few seconds, to leave the Wi-Fi free for play. */
const SPREAD_MS_PER_SEAT = 5;
const LONGEST_SPREAD_MS = 5000;
/** As many as the server takes in a LOADED. */
const MAX_LOADED = 8;

/** @typedef {{change: void}} GameEvents */

/**
 * The quiz as this page knows it: the snapshot, kept up to date by events. It draws nothing.
 *
 * An opening frame may come by the data channel, ahead of socket events that were sent before it.
 * So events name their turn, and those of an earlier turn are dropped.
 *
 * Emits "change" after each batch of changes, and when time runs out.
 * @extends {Emitter<GameEvents>}
 */
export class Game extends Emitter {
  /** @type {Shown | null} The current turn's question, once it is unsealed. */
  question = null;
  /** @type {Shown | null} The question that is being read, without its options. */
  prompt = null;
  /** The latest turn whose unsent answers the host has called in, by closing it. */
  lastCall = 0;

  /** @type {Loading | null} For the host: how many screens have the next question's media. */
  loading = null;
  /** Whether this player wants to hear clips on their phone, even beside a projector. */
  soundChosen = load("quiz-sound", false);

  #sealed = new SealedQuestions(() => this.#fetchMedia());
  /** The questions that the server has been told are loaded, since this socket entered. */
  #reported = "";
  #due = false;
  #opening = 0;
  #alarm = 0;

  /**
   * @param {Room<Events>} room
   * @param {State} state From the first welcome.
   */
  constructor(room, state) {
    super();
    this.room = room;
    this.state = state;
    /** @type {Record<string, (data: any) => unknown>} */
    const handlers = {
      WELCOME: (welcome) => this.#restore(welcome.state),
      ROSTER: () => this.#rename(),
      SEALED: (sealed) => this.#keep(sealed),
      LOADING: (loading) => Object.assign(this, { loading }),
      OPEN: (open) => this.state.sheet || this.#open(open),
      SHEET: (sheet) => {
        this.state.sheet = sheet;
        if (sheet.phase !== this.state.phase) this.#enter(sheet.phase, {});
      },
      TIMER: (timer) => this.#retime(timer),
      LAST_CALL: ({ turn }) => Object.assign(this, { lastCall: turn }),
      REVEAL: (reveal) => this.#reveal(reveal),
      SUMMARY: (summary) => this.#summarise(summary),
      INTERLUDE: (interlude) => this.#interlude(interlude),
      COUNTDOWN: (countdown) =>
        countdown.turn >= this.turn && Object.assign(this.state, { countdown }),
    };
    for (const field of REPLACING) {
      handlers[field.toUpperCase()] = (data) => Object.assign(this.state, { [field]: data });
    }
    for (const [event, handle] of Object.entries(handlers)) {
      room.on(/** @type {keyof Events} */ (event), (data) => {
        handle(data);
        this.changed();
      });
    }
    this.#restore(state);
  }

  get turn() {
    return this.state.open?.turn ?? 0;
  }

  /** The index of the question that shows, or that is being led up to. */
  get index() {
    return this.state.interlude?.index ?? this.state.open?.index ?? 0;
  }

  /** The position of that question's round. */
  get round() {
    return placeOf(this.state, this.index).round;
  }

  get isOpen() {
    return this.state.phase === "open" || this.state.phase === "closing";
  }

  get isPaused() {
    return (this.state.timer?.paused_at ?? null) !== null;
  }

  get needsSound() {
    return this.room.view !== "play" || !this.state.speaker || this.soundChosen;
  }

  /** @param {boolean} here */
  chooseSound(here) {
    this.soundChosen = here;
    save("quiz-sound", here);
    this.changed();
  }

  /** The player's place, if it may be shown. Nobody is first until somebody has scored. */
  get rank() {
    const { rank = null, score = 0 } = this.state.me ?? {};
    return (rank === 1 && score <= 0) || this.state.sheet?.veiled ? null : rank;
  }

  /** The player's saved answer to the current question. */
  get answer() {
    const answer = this.state.me?.answer;
    return answer?.turn === this.turn ? answer : null;
  }

  /**
   * The open question's time in milliseconds, or null if it has no limit.
   * @param {number} [factor] Whose multiple of the limit; by default this player's.
   */
  time(factor = this.state.me?.factor ?? 1) {
    const { timer } = this.state;
    if (!timer || !this.question?.seconds) return null;
    const total = this.question.seconds * 1000 * factor + timer.added;
    const deadline = timer.at + total;
    return { total, deadline, left: deadline - (timer.paused_at ?? this.room.clock.now()) };
  }

  get timeIsUp() {
    return (this.time()?.left ?? 1) <= 0;
  }

  /**
   * With answer sheets, each screen says which of the round's questions it is at.
   * @param {Open} open
   */
  turnTo(open) {
    if (open.turn !== this.turn) {
      this.state.open = open;
      this.question = null;
      this.#unseal();
      this.#fetchMedia();
    }
    return this.question;
  }

  /** The events of one frame, such as a reveal and the points won, are drawn as one. */
  changed() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#fetchMedia();
      clearTimeout(this.#opening);
      // Until the opening instant the previous screen stays, however early the key came.
      const early = this.isOpen ? (this.state.open?.at ?? 0) - this.room.clock.now() : 0;
      if (early > 0) this.#opening = setTimeout(() => this.changed(), Math.ceil(early));
      else this.#tell();
    });
  }

  #tell() {
    clearTimeout(this.#alarm);
    const ends = [this.time(), this.time(this.state.host?.longest_factor)];
    const left = ends.find((time) => time && time.left > 0)?.left;
    if (left && this.isOpen && !this.isPaused) {
      this.#alarm = setTimeout(() => this.changed(), Math.ceil(left));
    }
    this.emit("change");
  }

  #fetchMedia() {
    if (this.state.phase === "finished") return this.#sealed.stop();
    const showing = this.prompt ? this.index : this.state.open?.index;
    const screen = { showing, asking: this.isOpen || Boolean(this.prompt), sound: this.needsSound };
    const indexes = this.#sealed.fetch(screen).slice(-MAX_LOADED);
    if (`${indexes}` !== this.#reported && this.room.send("LOADED", { indexes })) {
      this.#reported = `${indexes}`;
    }
  }

  /** @param {State} state */
  #restore(state) {
    if (state.open?.turn !== this.turn || state.open.secret !== this.state.open?.secret) {
      this.question = null;
    }
    this.state = state;
    this.loading = null;
    this.#reported = "";
    for (const sealed of state.sealed) this.#keep(sealed);
    this.#unseal();
    this.#read();
  }

  /** @param {Sealed} sealed */
  #keep(sealed) {
    const spread = Math.min(this.room.roster.count * SPREAD_MS_PER_SEAT, LONGEST_SPREAD_MS);
    this.#sealed.keep(sealed, spread * Math.random());
    if (sealed.index === this.state.open?.index) this.#unseal();
  }

  /** @param {Open} open */
  #open(open) {
    if (open.turn <= this.turn) return;
    const timer = { turn: open.turn, at: open.at, added: 0, paused_at: null };
    this.#enter("open", { open, timer, countdown: null });
    this.question = null;
    this.#unseal();
  }

  #unseal() {
    const { open } = this.state;
    if (!open || this.question) return;
    this.question = this.#sealed.open(open, this.state.sheet?.asked[0]?.index);
    if (!this.question) this.room.send("FETCH", { index: open.index });
  }

  /** @param {Timer} timer */
  #retime(timer) {
    if (timer.turn === this.turn) this.state.timer = timer;
  }

  /** @param {Reveal} reveal */
  #reveal(reveal) {
    if (reveal.turn === this.turn || this.state.sheet) this.#enter("reveal", { reveal });
  }

  /** @param {Interlude} interlude */
  #interlude(interlude) {
    if (interlude.turn >= this.turn) this.#enter(interlude.phase, { interlude });
  }

  /**
   * @param {State["phase"]} phase
   * @param {Partial<State>} shown
   */
  #enter(phase, shown) {
    const countdown = phase === this.state.phase ? this.state.countdown : null;
    const past = { reveal: null, summary: null, interlude: null };
    Object.assign(this.state, { ...past, countdown, phase, ...shown });
    this.#read();
  }

  #read() {
    const { prompt, media_key } = this.state.interlude ?? {};
    this.prompt = prompt ? this.#sealed.read(this.index, prompt, media_key ?? null) : null;
  }

  /** A name or a picture that the host has just taken down must not stay on the results. */
  #rename() {
    const { reveal, summary, interlude } = this.state;
    const lists = [
      (reveal ?? summary ?? interlude)?.standings?.players,
      summary?.fastest,
      summary?.streaks,
      summary?.climbers,
      summary?.ranks,
    ];
    for (const card of lists.flatMap((list) => /** @type {Card[]} */ (list ?? []))) {
      const { name, picture } = this.room.roster.get(card.seat) ?? card;
      Object.assign(card, { name, picture });
    }
  }

  /** @param {Summary} summary */
  #summarise(summary) {
    if (summary.turn < this.turn) return;
    this.#enter(summary.final ? "finished" : "summary", { summary });
  }
}
