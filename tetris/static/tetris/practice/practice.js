/** Playing alone: on its own page, and in a lobby. */

/** @import { PracticeResult } from "../protocol.js" */

import { announce } from "#rooms/ui/announce.js";
import { confetti } from "#rooms/ui/confetti.js";
import { toast } from "#rooms/ui/dialog.js";
import { button, h, icon, shape, show } from "#rooms/ui/dom.js";
import { formatClock, formatNumber, gettext, ngettext, pgettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { everyFrame, write } from "../draw/frames.js";
import { Player } from "../engine/player.js";
import { figureList, hundredths, stopwatch } from "../format.js";
import { hints } from "../play/commands.js";
import { settingsButton } from "../play/settings-button.js";
import { station } from "../play/station.js";
import { tellOfUncounted } from "../play/uncounted.js";
import { preferences } from "../preferences.js";
import { rules } from "../rules.js";
import { bests, headline, record } from "./bests.js";
import { Line } from "./line.js";

const SPRINT_LINES = 40;
const HIGHEST_LEVEL = 20;
/** Long enough to see how the well ended, and for a late Space not to start another game. */
const LINGER = 1000;

/** @returns {Record<string, string>} */
const goalNames = () => ({
  lines: gettext("40 lines"),
  timed: gettext("Two minutes"),
  endless: gettext("Endless"),
});

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} [leave] a way out, shown on the menu
 */
export function practice(signal, leave) {
  const element = h("div", { class: "practice" });
  const line = new Line();
  const player = new Player(rules, preferences, line, () => performance.now());
  const request = { goal: "lines", level: 1 };
  let shown = new AbortController();
  let timer = 0;
  let underWay = false;

  /** @param {(signal: AbortSignal) => HTMLElement} screen */
  function open(screen) {
    clearTimeout(timer);
    shown.abort();
    shown = new AbortController();
    show(element, screen(shown.signal));
  }

  /** @type {(last?: HTMLElement) => void} */
  const openMenu = (last) => open((until) => menu(request, start, until, last, leave));

  function start() {
    underWay = true;
    line.start(request);
  }

  line.on("PRACTICE_STARTED", () => {
    underWay = true;
    player.resume(null);
    // After the WELL in the same frame, so that the last game's ending is never shown again.
    queueMicrotask(() => open((until) => game(player, request.goal, start, until)));
  });
  line.on("PRACTICE_OVER", (/** @type {PracticeResult} */ result) => {
    underWay = false;
    const isBest = record(result);
    timer = setTimeout(() => openMenu(summary(result, isBest)), LINGER);
  });
  tellOfUncounted(player);
  line.on("ERROR", ({ message }) => toast(message, "bad"));
  line.on("LOST", () => {
    if (!underWay) return;
    player.resume(null);
    openMenu(h("p", { class: "notice bad", role: "alert" }, gettext("The connection was lost.")));
  });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    shown.abort();
    line.close();
  });
  openMenu();
  return element;
}

/**
 * @param {{goal: string, level: number}} request
 * @param {() => void} start
 * @param {AbortSignal} signal
 * @param {HTMLElement} [last] how the last game went
 * @param {HTMLElement} [leave]
 */
function menu(request, start, signal, last, leave) {
  const goals = Object.entries(goalNames()).map(([goal, name], index) => {
    const best = bests()[goal];
    const option = index * 2 + 1;
    const onclick = () => {
      Object.assign(request, { goal, level: Number(level.value) });
      start();
    };
    const note = best
      ? gettext("Best: %(best)s", { best: headline(best) })
      : gettext("No best yet");
    const autofocus = Boolean(last) && goal === request.goal;
    return h(
      "button",
      { type: "button", class: "option", "data-option": option, autofocus, onclick },
      shape(option),
      h("span", null, h("span", { class: "display" }, name), " ", h("small", null, note)),
    );
  });
  const levels = Array.from({ length: HIGHEST_LEVEL }, (_, index) =>
    h("option", { selected: index + 1 === request.level }, index + 1),
  );
  const level = h("select", null, levels);
  const speed = h("label", { class: "check" }, pgettext("speed in Tetris", "Level"), level);
  return h(
    "section",
    { class: "stack practice-menu" },
    h("div", { class: "row spread" }, h("h1", null, gettext("Practice")), leave),
    last,
    h("div", { class: "grid" }, goals),
    h("div", { class: "row center" }, speed, settingsButton()),
    hints(signal),
  );
}

/**
 * @param {Player} player
 * @param {string} goal
 * @param {() => void} restart
 * @param {AbortSignal} signal
 */
function game(player, goal, restart, signal) {
  const look = { kind: "small", iconOnly: true };
  const controls = settingsButton(look);
  const arena = station(player, { attacks: false, exit: controls, restart }, signal);
  const digits = h("span");
  const note = h("span", { class: "note" });
  arena.classList.add("solo");
  arena.prepend(
    h(
      "div",
      { class: "status" },
      h("h1", { class: "place" }, goalNames()[goal]),
      h("b", { class: "clock display numeric", role: "timer" }, icon("clock"), digits),
      note,
      h(
        "div",
        { class: "tools" },
        button(gettext("Restart"), restart, { ...look, icon: "again" }),
        controls,
        button(gettext("Stop"), () => player.resign(), { ...look, icon: "close" }),
      ),
    ),
  );
  arena.append(h("div", { class: "beside" }, hints(signal)));

  everyFrame((time) => {
    const { state, simulation } = player;
    if (!state) return;
    const left = Math.max(0, SPRINT_LINES - state.lines);
    if (goal === "lines") write(note, ngettext("%(count)s to go", "%(count)s to go", left));
    if (state.out) return;
    const played = Math.max(0, time - simulation.starts);
    const { ends, starts } = state;
    // Tenths are as much as can be read, at a tenth of the cost of laying out hundredths.
    write(digits, ends ? formatClock(ends - starts - played) : stopwatch(played).slice(0, -1));
  }, signal);
  return arena;
}

/**
 * @param {PracticeResult} result
 * @param {boolean} isBest
 */
function summary(result, isBest) {
  const ending = result.completed ? gettext("Finished!") : gettext("Game over");
  const title = isBest ? gettext("A personal best!") : ending;
  announce(`${title} ${headline(result)}`);
  if (isBest) {
    confetti();
    play("fanfare");
  }
  return h(
    "div",
    { class: `card stack center pop ${isBest ? "tinted" : ""}` },
    h("h2", null, title),
    h("p", { class: "display huge numeric" }, headline(result)),
    figureList([
      [gettext("Lines"), formatNumber(result.lines)],
      [gettext("Pieces a second"), hundredths(result.pps)],
      [gettext("Time"), stopwatch(result.time)],
    ]),
  );
}
