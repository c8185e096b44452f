/** A Tetris room's page: shows whichever screen the game calls for. */

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Events } from "./protocol.js" */
/** @typedef {{screen(state: State, signal: AbortSignal): HTMLElement}} Screen */

import { closeDialogs, toast } from "#rooms/ui/dialog.js";
import { show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { loadStyled } from "./lineup/load.js";
import { tellOfUncounted } from "./play/uncounted.js";
import * as finale from "./screens/finale.js";
import * as lobby from "./screens/lobby.js";
import * as play from "./screens/play.js";
import { State } from "./state.js";
import { loadWatching } from "./watch/load.js";

/** Long enough to see how your well ended before the next screen takes its place. */
const LINGER = 1800;
/** And to read the right answer to a question that was your last chance. */
const LINGER_OVER_KEY = 4000;
/** The last duel also has its winner to be read. */
const LINGER_ON_DUEL = 3000;

/** @type {Screen} */
const MISSING = { screen: () => notLoaded(gettext("The game did not load")) };

/** @satisfies {Record<string, () => Screen | Promise<Screen>>} */
const SCREENS = {
  lobby: () => lobby,
  play: () => play,
  watch: () => loadWatching().catch(() => MISSING),
  ready: () => loadStyled(import("./screens/ready.js")).catch(() => MISSING),
  finale: () => finale,
};

/**
 * @param {HTMLElement} stage
 * @param {Room<Events>} room
 */
export function mount(stage, room) {
  const state = new State(room);
  let wanted = "";
  let current = "";
  let shown = new AbortController();
  let timer = 0;

  /**
   * @param {string} name
   * @param {Screen | Promise<Screen>} loading
   */
  async function open(name, loading) {
    const { screen } = await loading;
    if (name !== wanted || name === current || room.status === "closed") return;
    if (current === "lobby") closeDialogs();
    current = name;
    shown.abort();
    shown = new AbortController();
    show(stage, screen(state, shown.signal));
  }

  state.on("change", () => {
    const name = screenFor(state);
    if (name === wanted) return;
    const lingers = wanted === "play" || (wanted === "watch" && name === "finale");
    const usual = wanted === "watch" && state.closeUp ? LINGER_ON_DUEL : LINGER;
    wanted = name;
    clearTimeout(timer);
    const linger = state.game.quiz?.verdict?.question.down ? LINGER_OVER_KEY : usual;
    timer = setTimeout(open, lingers ? linger : 0, name, SCREENS[name]());
  });
  if (room.view !== "play") SCREENS.watch();
  tellOfUncounted(state.player);
  let hasMatches = false;
  state.on("change", () => {
    if (hasMatches || state.game.settings.mode !== "championship" || room.seat === null) return;
    hasMatches = true;
    import("./play/outcomes.js").then(({ tellOfOutcomes }) => tellOfOutcomes(state));
  });
  room.on("TETRIS_GAME_ROOM_SIZE", ({ message }) => toast(message, "warning"));
  room.on("STATUS", ({ status }) => {
    if (status === "closed") shown.abort();
  });
}

/** @param {State} state */
function screenFor({ game, player }) {
  if (game.phase === "lobby") return "lobby";
  if (game.phase === "over") return "finale";
  if (player.playing) return "play";
  return game.match?.ready_by ? "ready" : "watch";
}
