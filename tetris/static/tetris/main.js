/** A Tetris room's page: shows whichever screen the game calls for. */

/** @import { Room } from "#rooms/net/room.js" */
/** @typedef {{screen(state: State, signal: AbortSignal): HTMLElement}} Screen */

import { toast } from "#rooms/ui/dialog.js";
import { button, h, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import * as lobby from "./screens/lobby.js";
import { State } from "./state.js";

/** Long enough to see how your well ended before the next screen takes its place. */
const LINGER = 1800;
/** A crowd that has just scanned one code should not all fetch the rest in the same instant. */
const PREFETCH_SPREAD = 3000;

/** @satisfies {Record<string, () => Promise<Screen>>} */
const SCREENS = {
  lobby: async () => lobby,
  play: () => import("./screens/play.js"),
  watch: () => import("./screens/watch.js"),
  finale: () => import("./screens/finale.js"),
};

/**
 * @param {HTMLElement} stage
 * @param {Room} room
 */
export function mount(stage, room) {
  const state = new State(room);
  let wanted = "";
  let current = "";
  let shown = new AbortController();
  let timer = 0;

  /** @param {keyof typeof SCREENS} name */
  async function open(name) {
    const { screen } = await SCREENS[name]().catch(unloadable);
    if (name !== wanted || name === current || room.status === "closed") return;
    current = name;
    shown.abort();
    shown = new AbortController();
    show(stage, screen(state, shown.signal));
  }

  state.on("change", () => {
    const name = screenFor(state);
    if (name === wanted) return;
    const lingers = wanted === "play" || (wanted === "watch" && name === "finale");
    wanted = name;
    clearTimeout(timer);
    timer = setTimeout(() => open(name), lingers ? LINGER : 0);
  });
  room.on("TETRIS_GAME_ROOM_SIZE", ({ message }) => toast(message, "warning"));
  room.on("STATUS", ({ status }) => {
    if (status === "closed") shown.abort();
  });
  const next = room.seat === null ? SCREENS.watch : SCREENS.play;
  setTimeout(() => next().catch(unloadable), Math.random() * PREFETCH_SPREAD);
}

/** @param {State} state */
function screenFor({ game, player }) {
  if (game.phase === "lobby") return "lobby";
  if (game.phase === "over") return "finale";
  return player.playing ? "play" : "watch";
}

/**
 * A browser never asks again for a module that it failed to fetch.
 * @returns {Screen}
 */
function unloadable() {
  const reload = button(gettext("Reload"), () => location.reload(), { kind: "primary" });
  const heading = h("h1", null, gettext("Part of the game did not load"));
  return { screen: () => h("div", { class: "empty" }, heading, reload) };
}
