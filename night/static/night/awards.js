/** The end of a party: the awards one by one, the podium, and then all of them together. */

import { announce } from "#rooms/ui/announce.js";
import { avatar } from "#rooms/ui/avatar.js";
import { h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { drumRoll, play } from "#rooms/ui/sound.js";
import { finale, namePlaces } from "./finale.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Board, Leader, Prize, Show } from "./protocol.js" */

/** The award is named, and this much later its winner: see party.css. */
const SUSPENSE_MS = 1100;
const TINTS = [2, 1, 5, 3, 4, 0];

/**
 * Every screen goes by the room's clock, so none gives a winner away.
 * @param {Room} room
 * @param {(name: string, make: () => Child) => void} enter
 */
export function ending(room, enter) {
  let [waking, celebrated] = [0, false];

  /** @type {(board: Board, show: Show, you: Leader | null) => void} */
  function draw(board, show, you) {
    const { awards, award_ms, next_at } = show;
    const now = room.clock.now();
    const again = () => draw(board, show, you);
    clearTimeout(waking);
    if (!board.over) return enter("drums", drums);
    if (next_at === null || now >= board.podium_ends) {
      const shown = JSON.stringify([board.leaders, awards]);
      return enter(shown, () =>
        h(
          "div",
          { class: "party-end contents" },
          finale(room, board, you, celebrated),
          cabinet(room, awards),
        ),
      );
    }
    const index = Math.floor((now - next_at) / award_ms);
    if (index >= awards.length) {
      celebrated = true;
      waking = setTimeout(again, board.podium_ends - now);
      return enter("podium", () => namePlaces(room, board, () => {}));
    }
    waking = setTimeout(again, next_at + Math.max(index + 1, 0) * award_ms - now);
    if (index < 0) enter("drums", drums);
    else enter(`award ${index}`, () => present(room, awards[index], index));
  }

  return draw;
}

function drums() {
  return h(
    "section",
    { class: "party-award", "data-option": 2 },
    h("div", { class: "party-rays" }),
    h("h1", null, gettext("And now… the awards!")),
  );
}

/** @type {(room: Room, prize: Prize, index: number) => HTMLElement} */
function present(room, prize, index) {
  const own = prize.seat === room.seat;
  announce(`${prize.title}: ${prize.name}. ${prize.sentence}`);
  if (room.view !== "play") drumRoll(SUSPENSE_MS);
  if (room.view !== "play" || own) play("right", SUSPENSE_MS);
  return h(
    "section",
    { class: "party-award", "data-option": TINTS[index % TINTS.length] },
    h("div", { class: "party-rays" }),
    h("h1", { class: "tinted" }, icon(prize.icon), " ", prize.title),
    h(
      "div",
      { class: "winner" },
      avatar(prize),
      h("bdi", { class: "display" }, prize.name),
      h("p", null, prize.sentence),
      h("p", { class: "party-label display" }, own ? gettext("That’s you!") : merit(prize)),
    ),
  );
}

/** @param {Prize} prize */
function merit({ best }) {
  return best ? gettext("Nobody did better") : gettext("Best of the rest");
}

/** @type {(room: Room, awards: Prize[]) => HTMLElement | false} */
function cabinet(room, awards) {
  /** @type {(prize: Prize, index: number) => HTMLElement} */
  const trophy = (prize, index) =>
    h(
      "li",
      {
        class: "card tinted",
        "data-option": TINTS[index % TINTS.length],
        "aria-current": prize.seat === room.seat || null,
      },
      h("h3", null, icon(prize.icon), " ", prize.title),
      h("p", { class: "display truncate", dir: "auto" }, prize.name),
      h("p", { class: "small" }, prize.sentence, !prize.best && ` · ${merit(prize)}`),
    );
  const look = { class: "party-cabinet plain", "aria-label": gettext("Awards") };
  return awards.length > 0 && h("ul", look, awards.map(trophy));
}
