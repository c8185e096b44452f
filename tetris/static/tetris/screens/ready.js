/** Before a match: who plays whom, on what terms, and whether both are ready. */

/** @import { MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { avatar } from "#rooms/ui/avatar.js";
import { timer } from "#rooms/ui/countdown.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { write } from "../draw/frames.js";
import { handicapText, matchLength, matchName } from "../format.js";
import { settingsButton } from "../play/settings-button.js";

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room } = state;
  const [title, length] = [h("h1"), h("p", { class: "badge" })];
  const sides = h("ul", { class: "versus plain" });
  const note = h("p", { class: "muted", role: "status" });
  const dial = timer(room.clock);
  const say = () => room.send("READY", { match: state.game.match?.id });
  const confirm = button(gettext("I’m ready"), say, { kind: "go big", icon: "check" });
  confirm.autofocus = true;
  /** @type {MatchView | null} */
  let drawn = null;

  state.follow(() => {
    const { match, standings, settings } = state.game;
    if (!match?.ready_by || match === drawn) return;
    drawn = match;
    const ready = match.ready.includes(room.seat ?? 0);
    const duel = standings?.players === 2;
    write(title, duel && match.stage === "single" ? gettext("Duel") : matchName(match));
    write(length, matchLength(match.first_to));
    fill(sides, side(match, 0, !duel), side(match, 1, !duel));
    confirm.hidden = ready;
    write(
      note,
      ready
        ? gettext("Waiting for your opponent…")
        : gettext("The match starts when both are ready, or when the time is up."),
    );
    dial.run(match.ready_by, settings.ready_seconds * 1000);
  }, signal);
  play("open");
  const actions = h("div", { class: "row center" }, dial.element, confirm);
  const parts = [title, length, sides, actions, note, settingsButton()];
  return h("section", { class: "ready-check stack center" }, parts);
}

/**
 * @param {MatchView} match
 * @param {number} index
 * @param {boolean} seeded
 */
function side({ players, seeds, handicaps, ready }, index, seeded) {
  const card = players[index];
  if (!card) return null;
  const state = ready.includes(card.seat)
    ? h("span", { class: "badge good" }, icon("check"), gettext("Ready"))
    : h("span", { class: "badge" }, gettext("Not ready"));
  return h(
    "li",
    { class: "card tinted stack center", "data-option": index },
    avatar(card),
    h("bdi", { class: "display" }, card.name),
    seeded && h("span", { class: "small" }, gettext("Seed %(seed)s", { seed: seeds[index] ?? "" })),
    handicaps[index] && h("span", { class: "small" }, handicapText(handicaps[index])),
    state,
  );
}
