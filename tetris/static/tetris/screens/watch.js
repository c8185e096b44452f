/** For spectators, the projector, a host who does not play, and players who are out or waiting. */

/** @import { State } from "../state.js" */

import { countIn } from "#rooms/ui/countdown.js";
import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext, ordinal } from "#rooms/ui/i18n.js";
import { newArena } from "../arena.js";
import { write } from "../draw/frames.js";
import { bracket } from "../watch/bracket.js";
import { findPlayer } from "../watch/finder.js";
import { Gallery } from "../watch/gallery.js";
import { feed, standings } from "./standings.js";
import { status } from "./status.js";

/** What the server lets anyone watch, in a room of any size. */
const MOST_CHOSEN = 8;
/** As many as leave a projector room for the feed. */
const ROWS = 8;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room } = state;
  const projector = room.view === "screen";
  const championship = state.game.settings.mode === "championship";
  /** @type {{seats: number[], featured: number} | null} */
  let choice = null;

  /** @param {number[]} chosen The first is shown large. */
  function choose(...chosen) {
    const others = chosen.length > 1 ? [] : state.wells.keys();
    const seats = [...new Set([...chosen, ...others])].slice(0, MOST_CHOSEN);
    choice = chosen.length ? { seats, featured: chosen[0] } : null;
    room.send("WATCH", choice ?? { seats: null });
    if (choice && championship && !projector) showBracket(false);
  }

  /** @param {boolean} shown */
  function showBracket(shown) {
    element.classList.toggle("on-bracket", shown);
    toggle.setAttribute("aria-pressed", String(shown));
  }

  const bar = status(state, signal);
  const star = new Gallery({}, signal);
  const others = new Gallery({ choose }, signal);
  const notice = h("p", { class: "notice", role: "status" });
  const small = { kind: "small" };
  const find = async () => {
    const found = await findPlayer(room, gettext("Choose whom to watch"));
    if (found && !signal.aborted) choose(found.seat);
  };
  const leaders = button(gettext("Follow the leaders"), () => choose(), small);
  const toggle = button(
    gettext("Bracket"),
    () => showBracket(!element.classList.contains("on-bracket")),
    { ...small, icon: "trophy" },
  );
  fill(
    bar.tools,
    leaders,
    !projector && button(gettext("Watch…"), find, { ...small, icon: "eye" }),
    championship && !projector && toggle,
  );
  star.element.classList.add("star");
  const element = newArena(
    "watching",
    bar.element,
    notice,
    championship && bracket(state, choose, signal),
    h("div", { class: "boards" }, star.element, others.element),
    h(
      "div",
      { class: "beside" },
      !championship && standings(state, ROWS, signal),
      feed(state, signal),
    ),
  );
  element.classList.toggle("championship", championship);
  showBracket(championship && !projector);

  /** @type {number | null | undefined} */
  let starts;
  let stopCounting = () => {};
  state.follow(() => {
    const wells = [...state.wells.values()];
    // Until someone is singled out, a room full of people is best served by equal boards.
    const large = wells.filter(({ seat }) => choice && seat === state.featured);
    star.element.hidden = !large.length;
    star.show(large);
    others.element.hidden = large.length > 0 && wells.length === 1;
    others.show(wells.filter((well) => !large.includes(well)));
    leaders.hidden = !choice;
    write(notice, ownFate(state));
    notice.hidden = !notice.textContent;
    if (starts === state.game.standings?.starts) return;
    starts = state.game.standings?.starts;
    stopCounting();
    if (starts) stopCounting = countIn(room.clock, starts);
  }, signal);

  room.on("WELCOME", () => choice && room.send("WATCH", choice), { signal });
  signal.addEventListener("abort", () => {
    stopCounting();
    if (choice) room.send("WATCH", { seats: null });
  });
  return element;
}

/** @param {State} state */
function ownFate({ game: { rank, match, settings }, player, room }) {
  if (!rank) return "";
  if (match && (match.winner ?? room.seat) === room.seat) {
    if (match.state === "playing") return gettext("Your next game starts in a moment.");
    if (!player.state) return gettext("You have a bye. Stay here for the next round.");
    return gettext("You are through. Stay here for your next match.");
  }
  const place = { place: ordinal(rank.rank) };
  return settings.mode === "straight"
    ? gettext("Your game is over. For now you are %(place)s.", place)
    : gettext("You are out, in %(place)s place.", place);
}

/** @param {State} state */
export function openBracket(state) {
  const closed = new AbortController();
  const element = dialog(gettext("Bracket"), bracket(state, null, closed.signal), { wide: true });
  element.addEventListener("close", () => closed.abort());
}
