/** The host's buttons. They stay in place from question to question, and so does the focus. */

import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { openCorrections } from "./corrections.js";
import { openMore } from "./more.js";
import { can, move, replay, skip } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @typedef {{label: string, symbol: string, run: () => unknown, when: () => boolean}} Tool */

const ADDED_SECONDS = 15;
const DOUBLE_TAP_MS = 400;
const NEXT_LABELS = {
  question: gettext("Next question"),
  summary: gettext("Round results"),
  end: gettext("Final results"),
};

/** @param {Game} game */
export function dock(game) {
  const advance = () => {
    const name = ["NEXT", "CLOSE"].find((each) => can(game, each));
    if (name) move(game, name);
  };
  const main = button("", advance, { kind: "big main" });
  const note = h("p", { class: "dock-note muted" });
  const extras = tools(game).map(({ label, symbol, run, when }) => ({
    when,
    element: button(label, run, { kind: "small", icon: symbol }),
  }));
  const element = h(
    "div",
    { class: "dock", role: "group", "aria-label": gettext("Host controls") },
    h(
      "div",
      { class: "tools" },
      extras.map((extra) => extra.element),
    ),
    note,
    main,
  );

  ignoreRepeats(element);
  // A presenter's clicker sends this key.
  addEventListener("keydown", (event) => {
    if (event.key !== "PageDown" || element.hidden || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    if (!event.repeat) advance();
  });

  game.on("change", () => {
    const { host, phase } = game.state;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !host || phase === "finished";
    for (const extra of extras) extra.element.hidden = !extra.when();
    const { label, symbol, ready } = mainMove(game);
    if (main.textContent !== label) fill(main, label, icon(symbol));
    main.classList.toggle("go", ready);
    // Not `disabled`, which would drop the focus for the moment that a question takes to close.
    main.setAttribute("aria-disabled", String(!host?.can.length));
    note.textContent =
      game.isOpen && game.timeIsUp && !ready ? gettext("Wait for the last answers…") : "";
    if (hadFocus && !element.querySelector(":focus:not([hidden])")) main.focus();
  });
  return element;
}

/**
 * The second half of a double click, or a held key, would land on whatever a button does next.
 * @param {HTMLElement} element
 */
function ignoreRepeats(element) {
  let last = 0;
  /** @param {MouseEvent} event */
  function onclick(event) {
    // Not every phone counts taps in `detail`.
    const soon = matchMedia("(pointer: coarse)").matches && event.timeStamp - last < DOUBLE_TAP_MS;
    if (event.detail > 1 || soon) event.stopPropagation();
    last = event.timeStamp;
  }
  element.addEventListener("click", onclick, { capture: true });
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * `ready` means that nobody is left to wait for, players with extra time included.
 * @param {Game} game
 */
function mainMove(game) {
  const { host, phase, progress } = game.state;
  if (phase === "lobby") return { label: gettext("Start the quiz"), symbol: "play", ready: true };
  if (host && can(game, "NEXT"))
    return { label: NEXT_LABELS[host.next], symbol: "next", ready: true };
  const allIn = progress?.turn === game.turn && progress.answered >= progress.players;
  const allOut = (game.time(host?.longest_factor)?.left ?? 1) <= 0;
  return { label: gettext("Show the answer"), symbol: "eye", ready: allIn || allOut };
}

/** @param {Game} game */
function tools(game) {
  /** @type {(name: string, label: string, symbol: string, data?: object) => Tool} */
  const plain = (name, label, symbol, data) => ({
    label,
    symbol,
    run: () => move(game, name, data),
    when: () => can(game, name),
  });
  const revealed = () => game.state.phase === "reveal";
  const more = gettext("+%(count)s seconds", { count: ADDED_SECONDS });
  return [
    plain("PAUSE", gettext("Pause"), "pause"),
    plain("RESUME", gettext("Resume"), "play"),
    plain("ADD_TIME", more, "clock", { seconds: ADDED_SECONDS }),
    {
      label: gettext("Skip"),
      symbol: "skip",
      run: () => skip(game),
      when: () => can(game, "SKIP") && can(game, "CLOSE"),
    },
    {
      label: gettext("Replay"),
      symbol: "again",
      run: () => replay(game),
      when: () => can(game, "REPLAY") && (game.isOpen || revealed()),
    },
    {
      label: gettext("Corrections"),
      symbol: "edit",
      run: () => openCorrections(game, game.state.open?.index),
      when: revealed,
    },
    { label: gettext("More"), symbol: "more", run: () => openMore(game), when: () => true },
  ];
}
