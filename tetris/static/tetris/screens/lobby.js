/** @import { Settings } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { button, h, icon, show } from "#rooms/ui/dom.js";
import { formatClock, formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { aim } from "../format.js";
import { hints } from "../play/commands.js";
import { settingsButton } from "../play/settings-button.js";
import { practice } from "../practice/practice.js";

/** A larger limit on players is the default, not a number that the room is waiting for. */
const WITHIN_REACH = 1000;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room } = state;
  const plays = room.seat !== null;
  const element = h("div", { class: "tetris-lobby" });

  function practise() {
    const done = new AbortController();
    signal.addEventListener("abort", () => done.abort());
    const back = () => {
      done.abort();
      show(element, waiting);
    };
    const leave = button(gettext("Lobby"), back, { kind: "small", icon: "back" });
    show(element, practice(done.signal, leave));
  }

  const start = () => room.send("START_TETRIS_GAME");
  const controls = h(
    "div",
    { class: "row" },
    botAdder(state),
    button(gettext("Start"), start, { kind: "go big", icon: "play" }),
  );
  const own = plays && [
    h(
      "div",
      { class: "row center" },
      button(gettext("Practise while you wait"), practise, { kind: "primary", icon: "bolt" }),
      settingsButton(),
    ),
    hints(signal),
  ];
  const facts = h("p", { class: "row center" }, badges(state.game.settings));
  const details = h("div", { class: "stack center" }, facts, own);
  const waiting = lobby(room, { actions: controls, details });
  state.follow(() => {
    controls.hidden = !room.inCharge;
  }, signal);
  element.append(waiting);
  return element;
}

/** @param {State} state */
function botAdder({ room }) {
  const strengths = { easy: gettext("Easy"), medium: gettext("Medium"), hard: gettext("Hard") };
  const buttons = Object.entries(strengths).map(([strength, label]) =>
    button(label, () => room.send("ADD_BOTS", { strength }), { kind: "small", icon: "plus" }),
  );
  const label = gettext("Add a bot");
  const group = { class: "row bots", role: "group", "aria-label": label };
  return h("div", group, h("b", { "aria-hidden": true }, label), buttons);
}

/** @param {Settings} settings */
function badges(settings) {
  const { mode, seconds, cut_seconds, best_of, level, attacks, max_players } = settings;
  const survival = mode === "last_man_standing";
  const pace = survival
    ? ngettext("A cut every %(count)s second", "A cut every %(count)s seconds", cut_seconds)
    : formatClock(seconds * 1000);
  const facts = [
    ["trophy", aim(settings)],
    ["clock", pace],
    [
      "people",
      survival &&
        max_players <= WITHIN_REACH &&
        gettext("Starts at %(count)s players", { count: formatNumber(max_players) }),
    ],
    ["again", mode === "championship" && gettext("Best of %(count)s", { count: best_of })],
    ["up", level > 1 && gettext("Level %(level)s", { level })],
    ["bolt", attacks && gettext("Attacks on")],
  ];
  return facts.map(
    ([name, text], option) =>
      text && h("span", { class: "badge tinted", "data-option": option }, icon(`${name}`), text),
  );
}
