/** @import { Room } from "#rooms/net/room.js" */
/** @import { Events, Figures, Sides, Snapshot, Watching } from "./protocol.js" */

import { Emitter } from "#rooms/net/emitter.js";
import { soon } from "./draw/frames.js";
import { Player } from "./engine/player.js";
import { applyScores } from "./engine/scores.js";
import { Watched } from "./engine/watched.js";
import { preferences } from "./preferences.js";
import { rules } from "./rules.js";

const FEED_KEPT = 5;

/** @typedef {{change: void}} StateEvents */

/**
 * All that this page knows of the game. It listens from the start, so screens can load late.
 * Emits "change" once for each frame from the server that changed more than a board.
 * @extends {Emitter<StateEvents>}
 */
export class State extends Emitter {
  /** The latest snapshot, kept up to date. No screen is shown before there is one. */
  game = /** @type {Snapshot} */ ({});
  /** @type {Map<number, Watched>} In the server's order. */
  wells = new Map();
  /** @type {number | null} */
  featured = null;
  /** @type {import("./watch/director.js").Shot | null} Of the duel that `wells` are. */
  closeUp = null;
  /** @type {Figures[] | null} */
  results = null;
  /** How many of this page's pieces were taken back. */
  uncounted = 0;
  #due = false;

  /** @param {Room<Events>} room */
  constructor(room) {
    super();
    this.room = room;
    this.player = new Player(rules, preferences, room, () => performance.now());
    this.player.on("news", (news) => {
      if (news.kind === "uncounted") this.uncounted += news.pieces;
      if (news.kind === "well" || news.kind === "out") this.#touch();
    });

    /** @type {Record<string, (data: any) => unknown>} */
    const changes = {
      WELCOME: ({ state }) => this.#welcome(state),
      ROOM: () => {},
      WATCHING: (watching) => this.#watch(watching),
      UPDATED_GAME_SESSION_DATA: (session) => Object.assign(this.game, session),
      UPDATED_ROOM_MEMBER_STATE: (standings) => Object.assign(this.game, { standings }),
      SCORES: (scores) => this.game.standings && applyScores(this.game.standings, scores),
      RANK: (rank) => Object.assign(this.game, { rank }),
      MATCH: (match) => Object.assign(this.game, { match }),
      BRACKET: (bracket) => Object.assign(this.game, { bracket }),
      LINEUP: (lineup) => Object.assign(this.game, { lineup }),
      ENTRANT: (entrant) => Object.assign(this.game, { entrant }),
      PRESSURE: ({ percent }) => Object.assign(this.player.state ?? {}, { pressure: percent }),
      QUESTION: (question) => Object.assign(this.game.quiz ?? {}, { question, verdict: null }),
      VERDICT: (verdict) => Object.assign(this.game.quiz ?? {}, { question: null, verdict }),
      FEED: ({ entries }) => {
        this.game.feed = [...this.game.feed, ...entries].slice(-FEED_KEPT);
      },
      ALL_GAME_OVER: ({ standings }) => {
        this.results = standings;
      },
    };
    for (const [event, change] of Object.entries(changes)) {
      room.on(/** @type {keyof Events} */ (event), (data) => {
        change(data);
        this.#touch();
      });
    }
    room.on("ROSTER", () => {
      for (const [seat, well] of this.wells) well.name = room.roster.get(seat)?.name ?? well.name;
    });
    room.on("STEP", ({ step }) => this.wells.get(step[1])?.apply(step));
    room.on("LOCK", (lock) => this.wells.get(lock[0])?.lock(lock));
    room.on("SIDES", ({ step }) => this.#setSides(step));
    room.on("HEAT_CLOCK", (clock) => Object.assign(this.closeUp ?? {}, clock));
    room.on("HEAT_OVER", (result) => Object.assign(this.closeUp ?? {}, { result }));
    room.on("FALLING", ({ seat, piece, state, x, y }) => {
      this.wells.get(seat)?.fall({ name: piece, state, x, y });
    });
  }

  /**
   * Call `draw` now and after every change.
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  follow(draw, signal) {
    this.on("change", draw, { signal });
    draw();
  }

  /**
   * The same, but in spare frames, for text beside a well that is being played.
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  followSoon(draw, signal) {
    this.on("change", () => soon(draw), { signal });
    draw();
  }

  /** @param {Snapshot} snapshot */
  #welcome(snapshot) {
    this.game = snapshot;
    this.#watch(snapshot.watching ?? { seats: [], featured: null, boards: [], close_up: null });
    this.player.featured = snapshot.featured;
    this.player.resume(snapshot.well);
  }

  /** @param {Watching} watching */
  #watch({ seats, featured, boards, close_up }) {
    for (const board of boards) this.wells.set(board.seat, new Watched(rules, board));
    const wells = seats.flatMap((seat) => this.wells.get(seat) ?? []);
    this.wells = new Map(wells.map((well) => [well.seat, well]));
    this.featured = featured;
    this.closeUp = close_up;
    for (const sides of close_up?.sides ?? []) this.#setSides(sides);
  }

  /** @param {Sides} sides */
  #setSides(sides) {
    Object.assign(this.wells.get(sides[1]) ?? {}, { sides });
  }

  #touch() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.emit("change");
    });
  }
}
