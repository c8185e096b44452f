/**
 * The bracket, fifteen matches at a time. Matches are numbered like a heap: 1 is the final, and
 * match m takes the winners of 2m and 2m + 1. A part is named after its last match, the root.
 */

/** @import { BracketView, MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { depthOf, isolated, roundName } from "../format.js";
import { findPlayer } from "./finder.js";

/** Rounds in a part, besides the root's. */
const FEEDERS = 3;
/** How long the projector shows each part of a round that has several. */
const TOUR_PACE = 8000;

/** @type {(match: number) => number} */
const partWith = (match) => Math.max(1, match >> FEEDERS);

/**
 * @param {State} state
 * @param {((...seats: number[]) => void) | null} watch
 * @param {AbortSignal} signal
 */
export function bracket(state, watch, signal) {
  const { room } = state;
  /** @type {number | null} The part that the viewer chose. Without one, it follows the play. */
  let chosen = null;
  /** @type {number | null} */
  let asked = null;
  let marked = room.seat;
  let tour = 0;
  /** @type {BracketView | null} */
  let drawn = null;

  function wanted() {
    const { bracket: part, match, phase } = state.game;
    if (chosen || !part || phase === "over") return chosen ?? 1;
    if (match && (match.winner ?? room.seat) === room.seat) return partWith(match.id);
    const first = partWith(2 ** (part.rounds - part.round));
    return first + (tour % first);
  }

  function update() {
    const root = wanted();
    if (root !== asked && room.send("SHOW_BRACKET", { root })) asked = root;
    const part = state.game.bracket;
    if (!part || part === drawn) return;
    drawn = part;
    const focused = tree.querySelector(":focus")?.getAttribute("data-match");
    const card = (/** @type {MatchView} */ match) => matchCard(state, match, marked, watch);
    fill(tree, columns(part, card));
    /** @type {HTMLElement | null} */ (tree.querySelector(`[data-match="${focused}"]`))?.focus();
    chooser.draw(part);
  }

  /** @param {number | null} root */
  function go(root) {
    chosen = root;
    drawn = null;
    update();
  }

  async function find() {
    const found = await findPlayer(room, gettext("Find a player"));
    if (!found?.match) return;
    marked = found.seat;
    go(partWith(found.match));
  }

  const named = { role: "group", "aria-label": gettext("Bracket") };
  const tree = h("div", { class: "tree scroll", tabindex: 0, ...named });
  const chooser = partChooser(go, find);
  const touring = setInterval(() => {
    if (room.view === "screen") tour += 1;
    update();
  }, TOUR_PACE);
  const askAgain = () => {
    asked = null;
  };
  room.on("WELCOME", askAgain, { signal });
  state.follow(update, signal);
  signal.addEventListener("abort", () => {
    clearInterval(touring);
    room.send("SHOW_BRACKET", { root: null });
  });
  return h("div", { class: "bracket" }, chooser.element, tree);
}

/**
 * The controls for a bracket too large to show at once.
 * @param {(root: number | null) => void} go
 * @param {() => void} find
 */
function partChooser(go, find) {
  const rounds = h("select", { "aria-label": gettext("From round") });
  const parts = h("select", { "aria-label": gettext("Part of the bracket") });
  for (const select of [rounds, parts]) {
    select.addEventListener("change", () => go(Number(select.value)));
  }
  const element = h(
    "div",
    { class: "row", hidden: true },
    rounds,
    parts,
    button(gettext("Find a player"), find, { kind: "small", icon: "search" }),
    button(gettext("Follow the play"), () => go(null), { kind: "small" }),
  );
  let shown = 0;

  /** @param {BracketView} part */
  function draw({ root, rounds: count }) {
    element.hidden = count <= FEEDERS + 1;
    if (element.hidden || root === shown) return;
    shown = root;
    const depth = depthOf(root);
    /** @type {(value: number, text: string) => HTMLElement} */
    const option = (value, text) => h("option", { value, selected: value === root }, text);
    const byDepth = Array.from({ length: count - FEEDERS }, (_, other) => {
      // The part at that depth which is on the same side of the bracket as this one.
      const relative = Math.floor(root * 2 ** (other - depth));
      return option(relative, roundName(count - other - FEEDERS, other + FEEDERS));
    });
    const total = 2 ** depth;
    const byPlace = Array.from({ length: total }, (_, index) =>
      option(total + index, gettext("Part %(part)s of %(total)s", { part: index + 1, total })),
    );
    fill(rounds, byDepth.reverse());
    fill(parts, byPlace);
    parts.hidden = total === 1;
  }

  return { element, draw };
}

/**
 * @param {BracketView} part
 * @param {(match: MatchView) => HTMLElement} card
 */
function columns({ matches, rounds, round: current }, card) {
  const shown = [...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b);
  return shown.map((round) => {
    const inRound = matches.filter((match) => match.round === round).sort((a, b) => a.id - b.id);
    const kind = round === current ? "badge warning" : "badge";
    return h(
      "div",
      { class: "round" },
      h("h2", { class: kind }, roundName(round, rounds - round)),
      h(
        "ol",
        { class: "plain" },
        inRound.map((match) => h("li", null, card(match))),
      ),
    );
  });
}

/**
 * @param {State} state
 * @param {MatchView} match
 * @param {number | null} marked a seat to stand out
 * @param {((...seats: number[]) => void) | null} watch
 */
function matchCard(state, match, marked, watch) {
  const { players, wins, winner, how } = match;
  const sides = players.map((card, side) => {
    const won = card && card.seat === winner;
    const classes = [
      won && "won",
      card && winner && !won && "lost",
      card?.seat === marked && "you",
    ];
    const absent = how === "bye" ? gettext("Bye") : "…";
    return h(
      "span",
      { class: classes.filter(Boolean).join(" ") },
      h("bdi", { class: "truncate" }, card?.name ?? absent),
      won && h("span", { class: "visually-hidden" }, gettext("won")),
      h("b", null, state.game.settings.best_of > 1 && card ? wins[side] : won && "✓"),
    );
  });
  const attributes = { class: `match ${match.state}-match`, "data-match": match.id };
  if (!watch || match.state === "done" || players.includes(null))
    return h("div", attributes, sides);
  const onclick = () => openMatch(state, match, watch);
  return h("button", { ...attributes, type: "button", onclick }, sides);
}

/**
 * Watch a match, or when in charge choose between that and deciding it.
 * @param {State} state
 * @param {MatchView} match
 * @param {(...seats: number[]) => void} watch
 */
function openMatch({ room }, match, watch) {
  const players = match.players.flatMap((card) => card ?? []);
  const seats = players.map(({ seat }) => seat);
  const decides = room.isHost || (room.inCharge && !seats.includes(room.seat ?? 0));
  if (!decides || room.view === "screen") return watch(...seats);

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
    choice(gettext("Watch"), () => watch(...seats), "primary"),
    h("p", null, gettext("Deciding ends the match now, and cannot be undone.")),
    players.map(({ seat, name }) => {
      const decide = () => room.send("DECIDE_MATCH", { match: match.id, winner: seat });
      return choice(gettext("Give the match to %(name)s", { name: isolated(name) }), decide, "");
    }),
  ]);
}
