/** @import { State } from "../state.js" */

import { announce } from "#rooms/ui/announce.js";
import { confirm, dialog } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { lively } from "../draw/well.js";
import { handicapText, hasGarbage } from "../format.js";
import { hints } from "../play/commands.js";
import { settingsButton } from "../play/settings-button.js";
import { station } from "../play/station.js";
import { Gallery } from "../watch/gallery.js";
import { feed, standings, stillStandings, teamTable } from "./standings.js";
import { status } from "./status.js";

const ROWS_BESIDE = 8;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { player } = state;
  const { settings } = state.game;
  const attacks = hasGarbage(settings);
  const duel = settings.mode === "championship" || state.room.roster.count === 2;
  // Points do not say who leads a match.
  const oneMatch = settings.mode === "championship" && state.room.roster.count === 2;
  const target = attacks && !duel ? targeting(state, signal) : undefined;
  const look = { kind: "small", iconOnly: true };
  const more = button(gettext("Menu"), () => menu(state, signal), { ...look, icon: "more" });
  const arena = station(player, { attacks, exit: more, target: target?.next }, signal);
  const bar = status(state, signal);
  const rivals = new Gallery({}, signal);
  fill(bar.tools, target?.element, more);
  const beside = [
    ownHandicap(state),
    teamTable(state, signal),
    !oneMatch && stillStandings(state, ROWS_BESIDE, signal),
    feed(state, signal),
    hints(signal),
  ];
  arena.prepend(bar.element);
  arena.append(rivals.element, h("div", { class: "beside" }, beside));
  if (settings.quiz) {
    import("../quiz/main.js")
      .then(({ addQuestions }) => addQuestions(arena, state, signal))
      .catch(() => arena.replaceWith(notLoaded(gettext("The questions did not load"))));
  }

  state.follow(() => {
    // A phone has room for only the first few, so those who are out go last.
    const wells = [...state.wells.values()];
    rivals.show(wells.sort((a, b) => Number(a.beaten) - Number(b.beaten)));
  }, signal);
  player.on(
    "news",
    (news) => {
      if (news.kind !== "attacked" || !lively()) return;
      const attacker = rivals.element.querySelector(`[data-seat="${news.by}"]`);
      const meter = arena.querySelector(".meter");
      if (attacker && meter && !document.hidden) launch(attacker, meter);
    },
    { signal },
  );
  return arena;
}

/** @param {State} state */
function ownHandicap({ game: { entrant } }) {
  const handicap = handicapText(entrant?.handicap);
  const text = gettext("Your handicap: %(handicap)s", { handicap });
  return handicap && h("p", { class: "notice small" }, text);
}

/**
 * Show where an attack came from. One flies at a time.
 * @param {Element} attacker
 * @param {Element} meter
 */
function launch(attacker, meter) {
  const [from, to] = [attacker.getBoundingClientRect(), meter.getBoundingClientRect()];
  if (!from.width || document.querySelector(".missile")) return;
  const missile = document.body.appendChild(h("i", { class: "missile" }));
  const translate = [
    `${from.x + from.width / 2}px ${from.y + from.height / 2}px`,
    `${to.x}px ${to.bottom}px`,
  ];
  const flight = missile.animate({ translate }, { duration: 350, easing: "ease-in" });
  flight.onfinish = () => missile.remove();
}

/**
 * A button that steps through the ways of choosing whom to attack.
 * @param {State} state
 * @param {AbortSignal} signal
 */
function targeting(state, signal) {
  const { player } = state;
  const names = {
    random: gettext("Random"),
    attackers: gettext("Attackers"),
    leader: gettext("Leader"),
    nearly_out: gettext("Nearly out"),
  };
  const order = /** @type {(keyof typeof names)[]} */ (Object.keys(names));
  const current = () => player.state?.strategy ?? order[0];
  const element = h("button", { type: "button", class: "button small target", onclick: next });

  function draw() {
    const label = gettext("Target: %(target)s", { target: names[current()] });
    if (element.title === label) return label;
    Object.assign(element, { title: label, ariaLabel: label });
    fill(element, icon("bolt"), h("span", { class: "truncate" }, names[current()]));
    return label;
  }

  function next() {
    player.target(order[(order.indexOf(current()) + 1) % order.length]);
    announce(draw());
  }

  state.follow(draw, signal);
  return { element, next };
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
function menu(state, signal) {
  const closed = new AbortController();
  async function resign() {
    element.close();
    const action = gettext("Resign");
    const sure = await confirm({ title: gettext("Give up this game?"), action, danger: true });
    if (sure && !signal.aborted) state.player.resign();
  }
  const giveUp = button(gettext("Resign"), resign, { kind: "danger" });
  const element = dialog(gettext("The game goes on"), [
    h("div", { class: "row" }, settingsButton(), giveUp),
    ownHandicap(state),
    standings(state, Infinity, closed.signal),
  ]);
  element.addEventListener("close", () => closed.abort());
  signal.addEventListener("abort", () => element.close(), { signal: closed.signal });
}
