/** Your own well, in its cabinet. */

/** @import { News, Player } from "../engine/player.js" */

import { announce } from "#rooms/ui/announce.js";
import { countIn } from "#rooms/ui/countdown.js";
import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { Cabinet } from "../draw/cabinet.js";
import { callOut } from "../draw/callout.js";
import { clearing, landing, rising } from "../draw/effects.js";
import { soon, write } from "../draw/frames.js";
import { lively } from "../draw/well.js";
import { fate, hundredths, tenths } from "../format.js";
import { preferences } from "../preferences.js";
import { rules } from "../rules.js";

/** Figures that drift with time are easier to read when they change only this often. */
const FIGURES_PACE = 250;
/** A shorter wait for the server is an ordinary round trip. */
const PATIENCE = 400;
/** Between the games of a match, the last board stays up until this long before the next. */
const COUNTDOWN = 3000;

export class Field extends Cabinet {
  #version = 0;
  #figuredAt = 0;
  #playedAt = Infinity;
  #stopCounting = () => {};
  /** @type {number | undefined} */
  #heat;
  #keptUntil = 0;

  /**
   * @param {Player} player
   * @param {boolean} attacks
   * @param {AbortSignal} signal
   */
  constructor(player, attacks, signal) {
    super(attacks, signal);
    this.player = player;
    this.attacks = attacks;
    const named = { role: "application", "aria-label": gettext("Your well") };
    this.element = h("div", { class: "field-box", tabindex: -1, autofocus: true, ...named });
    this.fitInto(this.element, signal);

    player.on("news", (news) => this.#note(news), { signal });
    signal.addEventListener("abort", () => this.#stopCounting());
    this.#note({ kind: "well" });
  }

  /** @param {number} time */
  draw(time) {
    const { state, simulation } = this.player;
    if (!state || time < this.#keptUntil) return;
    const { well, lockAt } = simulation;
    const { piece } = well;
    const resting = piece && lockAt !== null && !well.room;
    const locking = resting && lively() ? 1 - Math.max(0, lockAt - time) / rules.lockDelay : 0;
    this.view.draw(time, [this.#version, piece, locking], () => ({
      board: well.board,
      out: state.out !== null && state.out !== "ended",
      piece: piece && {
        name: piece.name,
        points: well.points,
        ghost: preferences.ghost ? well.room : 0,
        locking,
      },
    }));
    this.drawTrays(well.held, well.swapped, well.queue.join(""));
    this.drawMeter(state.waiting, this.player.rising);
    this.#playedAt = this.player.waiting ? Math.min(this.#playedAt, time) : time;
    const halted = time - this.#playedAt > PATIENCE ? gettext("Waiting for the server…") : "";
    write(this.verdict, state.out ? fate(state.out) : halted);
    if (time - this.#figuredAt > FIGURES_PACE) soon(this.#drawFigures);
  }

  /**
   * Mark what happened with light and movement.
   * @param {News} news
   */
  flourish(news) {
    if (news.kind === "lock") {
      const { piece, cells, cleared, dropped } = news;
      this.view.add(cleared.length ? clearing(cleared) : landing(piece, cells, dropped));
      if (dropped || cleared.length) this.#jolt(`0 ${0.5 + 0.35 * cleared.length}%`);
    } else if (news.kind === "raise") {
      this.view.add(rising(news.rows));
      this.#jolt("0 -1.5%");
    } else if (news.kind === "lowered") {
      this.view.add(clearing([...Array(news.rows).keys()]));
    } else if (news.kind === "scored") {
      callOut(this.callouts, news.step, this.attacks);
    }
  }

  /** @param {string} offset */
  #jolt(offset) {
    if (!lively()) return;
    this.cabinet.animate({ translate: [offset, "0 0"] }, { duration: 220, easing: "ease-out" });
  }

  /** @param {News} news */
  #note({ kind }) {
    const { state, simulation } = this.player;
    this.#version += 1;
    if (kind === "scored") this.#figuredAt = 0;
    if (kind !== "well" && kind !== "out") return;
    this.#figuredAt = 0;
    this.#stopCounting();
    if (state?.out) {
      write(this.verdict, fate(state.out));
      return announce(fate(state.out));
    }
    if (this.#heat && this.#heat !== state?.heat) this.#keptUntil = simulation.starts - COUNTDOWN;
    this.#heat = state?.heat;
    const count = () => {
      this.#stopCounting = countIn(performance, simulation.starts);
    };
    const timer = setTimeout(count, this.#keptUntil - performance.now());
    this.#stopCounting = () => clearTimeout(timer);
  }

  #drawFigures = () => {
    const time = performance.now();
    const { figures, player } = this;
    const { state, simulation, since, attack } = player;
    if (!state) return;
    this.#figuredAt = time;
    write(figures.score, formatNumber(state.score));
    write(figures.lines, formatNumber(state.lines));
    write(figures.level, formatNumber(state.level));
    if (state.out) return;
    const seconds = Math.max(1, (time - since.time) / 1000);
    write(figures.pps, hundredths((simulation.n - since.n) / seconds));
    write(figures.apm, tenths((attack * 60) / seconds));
  };
}
