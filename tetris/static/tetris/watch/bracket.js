/** A bracket, as much of it at a time as can be read. */

/** @import { BracketView, MatchView } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { fill, h, setVars } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { findPlayer } from "./finder.js";
import { layOut } from "./layout.js";
import { matchCard } from "./match-card.js";
import { partChooser, sectionsOf } from "./parts.js";

/** How long the projector shows each part of a round that has several. */
const TOUR_PACE = 8000;

/**
 * @param {State} state
 * @param {((seat: number) => void) | null} watch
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
    if (chosen || phase === "over") return chosen ?? 1;
    if (match && (match.winner ?? room.seat) === room.seat) return match.root;
    if (!part) return 1;
    const { busy_root: busy } = part;
    const { roots = [busy] } = sectionsOf(part).find((each) => each.roots.includes(busy)) ?? {};
    return roots[(roots.indexOf(busy) + tour) % roots.length];
  }

  function update() {
    const root = wanted();
    if (root !== asked && room.send("SHOW_BRACKET", { root })) asked = root;
    const part = state.game.bracket;
    if (!part || part === drawn) return;
    drawn = part;
    const focused = sheet.querySelector(":focus")?.getAttribute("data-match");
    const cards = [...part.table, ...part.matches.flatMap(({ players }) => players)];
    const names = [...new Set(cards.flatMap((card) => card?.name ?? []))];
    const card = (/** @type {MatchView} */ match) =>
      matchCard(state, match, { marked, names, watch });
    const page = room.view === "screen" ? tour : null;
    const { element, rows, columns } = layOut(part, { card, names, marked, page });
    setVars(sheet, { "--tall": rows, "--wide": columns });
    fill(sheet, element);
    /** @type {HTMLElement | null} */ (sheet.querySelector(`[data-match="${focused}"]`))?.focus();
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
    if (!found?.root) return;
    marked = found.seat;
    go(found.root);
  }

  const named = { role: "group", "aria-label": gettext("Bracket") };
  const sheet = h("div", { class: "bracket-sheet scroll", tabindex: 0, ...named });
  const chooser = partChooser(go, find);
  const touring = setInterval(() => {
    if (room.view === "screen") [tour, drawn] = [tour + 1, null];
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
  return h("div", { class: "bracket" }, chooser.element, sheet);
}
