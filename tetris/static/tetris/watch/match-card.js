/** One match of a bracket. */

/** @import { MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { dialog } from "#rooms/ui/dialog.js";
import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { handicapText, isolated } from "../format.js";
import { nameAmong } from "./names.js";

/**
 * @param {State} state
 * @param {MatchView} match
 * @param {{marked: number | null, names: string[], watch: ((seat: number) => void) | null}} options
 *   `marked` is a seat to stand out, and `names` are all those on the screen.
 */
export function matchCard(state, match, { marked, names, watch }) {
  const { players, winner, how, seeds, handicaps } = match;
  const seeded = state.game.settings.seeding !== "random";
  const sides = players.map((card, side) => {
    if (!card) return h("span", { class: "absent" }, how === "bye" ? gettext("Bye") : "…");
    const [won, handicap] = [card.seat === winner, handicaps[side]];
    const classes = [won && "victor", winner && !won && "lost", card.seat === marked && "you"];
    const terms = handicap && handicapText(handicap);
    return h(
      "span",
      { class: classes.filter(Boolean).join(" ") },
      seeded && h("small", { class: "seed" }, seeds[side]),
      nameAmong(card.name, names),
      terms && h("small", { title: terms, role: "img", "aria-label": terms }, "±"),
      won && h("span", { class: "visually-hidden" }, gettext("won")),
      resultOf(match, side),
    );
  });
  const kind = match.ready_by === null ? match.state : "called";
  const attributes = {
    class: `match ${kind}-match${how === "bye" ? " bye" : ""}`,
    "data-match": match.id,
  };
  if (!watch || match.state === "done" || players.includes(null))
    return h("div", attributes, sides);
  const onclick = () => openMatch(state, match, watch);
  return h("button", { ...attributes, type: "button", onclick }, sides);
}

/** @type {(match: MatchView, side: number) => HTMLElement | null} */
function resultOf({ players, wins, winner, how, state, first_to, ready, ready_by }, side) {
  const seat = players[side]?.seat ?? 0;
  const note = (/** @type {string} */ text) => h("small", { class: "ending" }, text);
  if (ready_by !== null) return ready.includes(seat) ? note(gettext("Ready")) : null;
  if (how === "forfeit" && seat !== winner) return note(gettext("Forfeit"));
  if (how === "decided" && seat === winner) return note(gettext("Awarded"));
  if (first_to > 1 && (state === "playing" || how === "played")) return h("b", null, wins[side]);
  return seat === winner && how !== "bye" ? h("b", null, "✓") : null;
}

/**
 * Watch a match, or when in charge choose between that and deciding it.
 * @param {State} state
 * @param {MatchView} match
 * @param {(seat: number) => void} watch
 */
function openMatch({ room }, match, watch) {
  const players = match.players.flatMap((card) => card ?? []);
  const seats = players.map(({ seat }) => seat);
  const decides = room.isHost || (room.inCharge && !seats.includes(room.seat ?? 0));
  if (!decides || room.view === "screen") return watch(seats[0]);

  /** @type {(label: string, act: () => void, kind: string) => HTMLElement} */
  const choice = (label, act, kind) => {
    const onclick = () => {
      element.close();
      act();
    };
    return button(label, onclick, { kind });
  };
  const [first, second] = players.map(({ name }) => isolated(name));
  const element = dialog(gettext("%(first)s v %(second)s", { first, second }), [
    choice(gettext("Watch"), () => watch(seats[0]), "primary"),
    h("p", null, gettext("Deciding ends the match now, and cannot be undone.")),
    players.map(({ seat, name }) => {
      const decide = () => room.send("DECIDE_MATCH", { match: match.id, winner: seat });
      return choice(gettext("Give the match to %(name)s", { name: isolated(name) }), decide, "");
    }),
  ]);
}
