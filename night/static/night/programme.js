/** The games played and the games to come. The host changes the line-up here. */

import { confirm } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { addGame } from "./add-game.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Offer, Played, Upcoming } from "./protocol.js" */

/** Guests and the projector see this many games either side of now. */
const NEARBY = 4;

const OUTCOMES = {
  counted: gettext("Played"),
  unscored: gettext("No points"),
  called_off: gettext("Called off"),
};

/** @param {Room} room */
export function programme(room) {
  const heading = h("h2", { tabindex: -1 }, gettext("Line-up"));
  const body = h("div", { class: "stack" });
  const element = h("section", { class: "night-programme card stack" }, heading, body);
  let shown = "";

  /** @type {(board: Board, offered: Offer[]) => void} */
  function update(board, offered) {
    const { games, lineup } = board;
    const now = JSON.stringify([games, lineup]);
    if (now === shown) return;
    shown = now;
    const most = room.isHost ? Infinity : NEARBY;
    const items = [
      ...games.slice(-most).map(played),
      ...lineup.slice(0, most).map((game, position) => upcoming(room, game, position)),
    ];
    const hint = room.isHost
      ? gettext("Add the games one at a time, or line up the whole night.")
      : gettext("The host is choosing the next game.");
    const focused = body.contains(document.activeElement) ? label(document.activeElement) : null;
    fill(
      body,
      items.length > 0 && h("ol", { class: "plain" }, items),
      !lineup.length && games.every((game) => game.outcome) && h("p", { class: "muted" }, hint),
      room.isHost && controls(room, board, offered),
    );
    if (focused) {
      const same = [...body.querySelectorAll("button")].find((each) => label(each) === focused);
      (same ?? heading).focus();
    }
  }

  return { element, update };
}

/** @param {Element | null} control */
function label(control) {
  return control?.getAttribute("aria-label") ?? control?.textContent;
}

/** @param {Played} game */
function played({ title, outcome }) {
  return h(
    "li",
    { class: outcome ? "done" : "tinted", "data-option": 3 },
    icon(outcome ? (outcome === "called_off" ? "close" : "check") : "play"),
    h("bdi", { class: "grow" }, title),
    h("span", { class: "badge" }, outcome ? OUTCOMES[outcome] : gettext("Playing now")),
  );
}

/** @type {(room: Room, game: Upcoming, position: number) => HTMLElement} */
function upcoming(room, { id, title }, position) {
  /** @type {(label: string, symbol: string, event: string, data?: object) => HTMLElement} */
  const tool = (label, symbol, event, data) =>
    button(label, () => room.send(event, { id, ...data }), {
      kind: "quiet small",
      icon: symbol,
      iconOnly: true,
    });
  const earlier = { position: position - 1 };
  return h(
    "li",
    { class: "tinted", "data-option": (id + 3) % 6 },
    h("bdi", { class: "grow" }, title),
    position === 0 && h("span", { class: "badge" }, gettext("Up next")),
    room.isHost && [
      position > 0 && tool(gettext("Move %(title)s up", { title }), "up", "MOVE_GAME", earlier),
      tool(gettext("Remove %(title)s", { title }), "trash", "DROP_GAME"),
    ],
  );
}

/** @type {(room: Room, board: Board, offered: Offer[]) => HTMLElement[]} */
function controls(room, { lineup: [next], leaders }, offered) {
  const adders = offered.map((offer) =>
    button(offer.title, () => addGame(room, offer), { kind: "small", icon: "plus" }),
  );
  const all = [h("div", { class: "row", role: "group", "aria-label": gettext("Add") }, adders)];
  const course = h(
    "div",
    { class: "stack" },
    next &&
      button(
        gettext("Play %(title)s", { title: next.title }),
        () => room.send("PLAY_GAME", { id: next.id }),
        { kind: "go", icon: "play" },
      ),
    leaders.length > 0 &&
      button(gettext("End the night"), () => endNight(room), {
        kind: next ? "" : "primary",
        icon: "trophy",
      }),
  );
  return course.childElementCount ? [...all, course] : all;
}

/** @param {Room} room */
async function endNight(room) {
  const sure = await confirm({
    title: gettext("End the night?"),
    text: gettext("Everyone sees the final podium, and no more games can be played."),
    action: gettext("Show the podium"),
  });
  if (sure) room.send("END_NIGHT");
}
