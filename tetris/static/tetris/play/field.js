/** Your own well, with the hold, the queue, the garbage meter and your figures around it. */

/** @import { News, Player } from "../engine/player.js" */

import { announce } from "#rooms/ui/announce.js";
import { countIn } from "#rooms/ui/countdown.js";
import { h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { callOut } from "../draw/callout.js";
import { clearing, landing, rising } from "../draw/effects.js";
import { write } from "../draw/frames.js";
import { Surface } from "../draw/surface.js";
import { lively, WellView } from "../draw/well.js";
import { GARBAGE } from "../engine/board.js";
import { fate, hundredths, tenths } from "../format.js";
import { preferences } from "../preferences.js";
import { rules } from "../rules.js";

/** The box of one waiting piece, in cells. */
const SLOT = { columns: 4, rows: 3 };
/** Figures that drift with time are easier to read when they change only this often. */
const FIGURES_PACE = 250;
/** A shorter wait for the server is an ordinary round trip. */
const PATIENCE = 400;

export class Field {
  #version = 0;
  #figuredAt = 0;
  #playedAt = Infinity;
  #stopCounting = () => {};

  /**
   * @param {Player} player
   * @param {boolean} attacks
   * @param {AbortSignal} signal
   */
  constructor(player, attacks, signal) {
    this.player = player;
    this.attacks = attacks;
    this.view = new WellView(rules, signal);
    this.hold = new Surface(SLOT.columns, SLOT.rows, signal);
    this.next = new Surface(SLOT.columns, SLOT.rows * rules.previews, signal);
    const [score, lines, level, pps, apm] = Array.from({ length: 5 }, () => h("dd"));
    this.figures = { score, lines, level, pps, apm };
    this.callouts = h("div", { class: "callouts" });
    this.verdict = h("p", { class: "verdict display" });
    this.meter = h("div", {
      class: "meter",
      role: "meter",
      "aria-label": gettext("Garbage rows on their way"),
      "aria-valuemax": rules.visible,
      "aria-valuenow": 0,
    });
    this.view.element.append(this.callouts, this.verdict, attacks ? this.meter : "");

    /** @type {(label: string, value: HTMLElement) => HTMLElement} */
    const figure = (label, value) => h("div", null, h("dt", null, label), value);
    /** @type {(label: string, surface: Surface) => HTMLElement} */
    const tray = (label, { canvas }) => h("div", { class: "tray" }, h("b", null, label), canvas);
    const left = h(
      "dl",
      null,
      figure(gettext("Level"), level),
      figure(gettext("Lines"), lines),
      figure(gettext("PPS"), pps),
      attacks && figure(gettext("APM"), apm),
    );
    const right = h("dl", { class: "score" }, figure(gettext("Score"), score));
    this.cabinet = h(
      "div",
      { class: "cabinet" },
      h("div", { class: "side" }, tray(gettext("Hold"), this.hold), left),
      this.view.element,
      h("div", { class: "side" }, tray(gettext("Next"), this.next), right),
    );
    const named = { role: "application", "aria-label": gettext("Your well") };
    this.element = h("div", { class: "field-box", tabindex: -1, autofocus: true, ...named });
    this.element.append(this.cabinet);
    shareSize(this.element, signal);

    player.on("news", (news) => this.#note(news), { signal });
    signal.addEventListener("abort", () => this.#stopCounting());
    this.#note({ kind: "well" });
  }

  /** @param {number} time */
  draw(time) {
    const { state, simulation } = this.player;
    if (!state) return;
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
    drawTray(this.hold, well.held, well.swapped);
    drawTray(this.next, well.queue.slice(0, rules.previews).join(""), false);
    this.#drawMeter(state.waiting, this.player.rising);
    this.#playedAt = this.player.waiting ? Math.min(this.#playedAt, time) : time;
    const halted = time - this.#playedAt > PATIENCE ? gettext("Waiting for the server…") : "";
    write(this.verdict, state.out ? fate(state.out) : halted);
    if (time - this.#figuredAt > FIGURES_PACE) this.#drawFigures(time);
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
    if (state?.out) announce(fate(state.out));
    else this.#stopCounting = countIn(performance, simulation.starts);
  }

  /** @type {(waiting: number, committed: number) => void} */
  #drawMeter(waiting, committed) {
    const rows = Math.min(rules.visible, waiting + committed);
    const reading = `${rows}/${committed}`;
    if (this.meter.dataset.reading === reading) return;
    this.meter.dataset.reading = reading;
    this.meter.setAttribute("aria-valuenow", String(rows));
    setVars(this.meter, { "--coming": rows, "--committed": committed });
  }

  /** @param {number} time */
  #drawFigures(time) {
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
  }
}

/**
 * @param {Surface} surface
 * @param {string} pieces from the top down
 * @param {boolean} spent
 */
function drawTray(surface, pieces, spent) {
  if (!surface.begin(pieces, spent)) return;
  for (const [slot, name] of [...pieces].entries()) {
    const [points] = rules.pieces[name].states;
    const middle = (/** @type {number} */ axis) => {
      const along = points.map((point) => point[axis]);
      return (Math.min(...along) + Math.max(...along) + 1) / 2;
    };
    const dx = SLOT.columns / 2 - middle(0);
    const dy = surface.rows - SLOT.rows * (slot + 0.5) - middle(1);
    for (const [x, y] of points) surface.block(spent ? GARBAGE : name, x + dx, y + dy);
  }
}

/**
 * Tells the stylesheet how much room there is. Container units would, but only from iOS 16.
 * @param {HTMLElement} box
 * @param {AbortSignal} signal
 */
function shareSize(box, signal) {
  const observer = new ResizeObserver(([{ contentRect }]) =>
    setVars(box, {
      "--box-width": `${contentRect.width}px`,
      "--box-height": `${contentRect.height}px`,
    }),
  );
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
}
