/** For spectators, the projector, a host who does not play, and players who are out or waiting. */

/** @import { State } from "../state.js" */
/** @import { Shot } from "../watch/director.js" */

import { countIn } from "#rooms/ui/countdown.js";
import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { newArena } from "../arena.js";
import { everyFrame, write } from "../draw/frames.js";
import { bracket } from "../watch/bracket.js";
import { broadcast } from "../watch/broadcast.js";
import { readyCall } from "../watch/calls.js";
import { COUNTDOWN, Director } from "../watch/director.js";
import { findPlayer } from "../watch/finder.js";
import { Gallery } from "../watch/gallery.js";
import { markStirring } from "../watch/stirring.js";
import { ownFate } from "./fate.js";
import { feed, standings } from "./standings.js";
import { status } from "./status.js";

/** What the server lets anyone watch, in a room of any size. */
const MOST_CHOSEN = 8;
/** As many as leave a projector room for the feed. */
const ROWS = 8;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room } = state;
  const projector = room.view === "screen";
  const championship = state.game.settings.mode === "championship";
  const tournament = championship && room.roster.count > 2;
  const director = new Director();
  /** @type {{seats: number[] | null, featured?: number, duels_of?: number} | null} */
  let choice = null;
  /** Whether the viewer has asked for the bracket. Between duels it comes unasked. */
  let pinned = tournament && room.view === "host" && room.seat === null;

  /** @param {number} [seat] Shown large or, in a championship, followed from duel to duel. */
  function choose(seat) {
    if (!seat) choice = null;
    else if (championship) choice = { seats: null, duels_of: seat };
    else {
      const seats = [...new Set([seat, ...state.wells.keys()])].slice(0, MOST_CHOSEN);
      choice = { seats, featured: seat };
    }
    room.send("WATCH", choice ?? { seats: null });
    director.cut();
    pin(false);
  }

  /** @param {boolean} on */
  function pin(on) {
    pinned = on;
    toggle.setAttribute("aria-pressed", String(on));
  }

  const bar = status(state, signal);
  const star = new Gallery({}, signal);
  const others = new Gallery({ choose }, signal);
  const theatre = h("div", { class: "on-air" });
  const notice = h("p", { class: "notice", role: "status" });
  const call = h("p", { class: "notice numeric", role: "timer", hidden: true });
  const small = { kind: "small" };
  const find = async () => {
    const found = await findPlayer(room, gettext("Choose whom to watch"));
    if (found && !signal.aborted) choose(found.seat);
  };
  const follow = championship ? gettext("Any match") : gettext("Follow the leaders");
  const leaders = button(follow, () => choose(), small);
  const toggle = button(gettext("Bracket"), () => pin(!pinned), { ...small, icon: "trophy" });
  fill(
    bar.tools,
    leaders,
    !projector &&
      room.roster.count > 2 &&
      button(gettext("Watch…"), find, { ...small, icon: "eye" }),
    tournament && toggle,
  );
  star.element.classList.add("star");
  const element = newArena(
    "watching",
    bar.element,
    notice,
    call,
    theatre,
    championship && bracket(state, choose, signal),
    h("div", { class: "boards" }, star.element, others.element),
    !championship &&
      h("div", { class: "beside" }, standings(state, ROWS, signal), feed(state, signal)),
  );
  element.classList.add("streamed");
  pin(pinned);
  if (projector) markStirring(signal);

  /** @type {{shot: Shot, draw(time: number): void, over: AbortController} | null} */
  let onAir = null;

  /** @param {Shot | null} shot */
  function air(shot) {
    onAir?.over.abort();
    const over = new AbortController();
    const duel = shot && broadcast(state, shot, over.signal);
    onAir = shot && duel && { shot, draw: duel.draw, over };
    fill(theatre, duel?.element);
    arrange();
  }

  function arrange() {
    const showing = onAir ? "duel" : championship ? "bracket" : "boards";
    element.dataset.showing = document.documentElement.dataset.showing = showing;
    const wells = showing === "boards" ? [...state.wells.values()] : [];
    wells.sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
    // Until someone is singled out, a room full of people is best served by equal boards.
    const large = wells.filter(({ seat }) => choice && seat === state.featured);
    star.element.hidden = !large.length;
    star.show(large);
    others.element.hidden = large.length > 0 && wells.length === 1;
    others.show(wells.filter((well) => !large.includes(well)));
    leaders.hidden = !choice;
    write(notice, ownFate(state));
    notice.hidden = !notice.textContent;
  }

  /** @type {number | undefined} */
  let counted;
  let stopCounting = () => {};

  /** @param {number} now */
  function count(now) {
    const starts = championship ? onAir?.shot.starts : state.game.standings?.starts;
    const due = starts && now >= starts - COUNTDOWN && !onAir?.shot.result ? starts : undefined;
    if (due === counted) return;
    counted = due;
    stopCounting();
    if (due) stopCounting = countIn(room.clock, due);
  }

  state.follow(arrange, signal);
  everyFrame((time) => {
    const now = room.clock.now();
    if (pinned) director.cut();
    // The last duel stays up until the podium takes its place.
    const last = state.game.phase === "over" && !pinned && onAir?.shot.result && onAir.shot;
    const shot = last || (pinned ? null : director.pick(state.closeUp, now));
    if (shot !== (onAir?.shot ?? null)) air(shot);
    onAir?.draw(time);
    count(now);
    write(call, onAir || !notice.hidden ? "" : readyCall(state));
    call.toggleAttribute("hidden", !call.textContent);
  }, signal);

  room.on("WELCOME", () => choice && room.send("WATCH", choice), { signal });
  signal.addEventListener("abort", () => {
    stopCounting();
    onAir?.over.abort();
    delete document.documentElement.dataset.showing;
    if (choice) room.send("WATCH", { seats: null });
  });
  return element;
}

/** @param {State} state */
export function openBracket(state) {
  const closed = new AbortController();
  const element = dialog(gettext("Bracket"), bracket(state, null, closed.signal), { wide: true });
  element.addEventListener("close", () => closed.abort());
}
