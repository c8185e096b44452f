/** @import { Settings } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { button, h, icon, show } from "#rooms/ui/dom.js";
import { formatClock, gettext, ngettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { aim, hasAttacks, isKnockout, matchLength } from "../format.js";
import { loadStyled } from "../lineup/load.js";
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
  const details = h("div", { class: "stack center" }, facts, lineupOnceNeeded(state, signal), own);
  if (state.game.quiz) {
    import("../quiz/main.js").then(({ introduction }) => facts.after(introduction(state)));
  }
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

/**
 * Teams, handicaps and seeds, fetched only for a game that has some, or a host who may set them.
 * @param {State} state
 * @param {AbortSignal} signal
 */
function lineupOnceNeeded(state, signal) {
  const holder = h("div", { class: "contents" });
  let asked = false;
  state.follow(async () => {
    const { teams = [], players = [] } = state.game.lineup ?? {};
    if (asked || !(teams.length || players.length || state.room.isHost)) return;
    asked = true;
    const { lineup } = await loadStyled(import("../lineup/lineup.js"));
    if (!signal.aborted) holder.append(lineup(state, signal));
  }, signal);
  return holder;
}

/** @param {Settings} settings */
function badges(settings) {
  const { mode, seconds, cut_seconds, best_of, final_best_of, level, max_players } = settings;
  const [survival, matches] = [mode === "last_man_standing", mode === "championship"];
  const pace = survival
    ? ngettext("A cut every %(count)s second", "A cut every %(count)s seconds", cut_seconds)
    : isKnockout(settings)
      ? gettext("Garbage grows from %(time)s", {
          time: formatClock(settings.margin_seconds * 1000),
        })
      : formatClock(seconds * 1000);
  const brackets = {
    single: max_players > 2 && gettext("Single elimination"),
    double: gettext("Double elimination"),
    round_robin: gettext("Round robin"),
  };
  const field = survival
    ? max_players <= WITHIN_REACH &&
      ngettext("Starts at %(count)s player", "Starts at %(count)s players", max_players)
    : matches && brackets[settings.bracket];
  const [usual, final] = [best_of, final_best_of].map((games) => matchLength((games + 1) / 2));
  const longer = final_best_of > best_of && settings.bracket !== "round_robin";
  const length = longer ? gettext("%(usual)s · Final: %(final)s", { usual, final }) : usual;
  const facts = [
    ["trophy", aim(settings)],
    ["clock", pace],
    ["people", field],
    ["again", matches && length],
    ["up", level > 1 && gettext("Level %(level)s", { level })],
    ["bolt", hasAttacks(settings) && gettext("Attacks on")],
  ];
  return facts.map(
    ([name, text], option) =>
      text && h("span", { class: "badge tinted", "data-option": option }, icon(`${name}`), text),
  );
}
