/** The number game in a room: keeps the latest news, and shows the screen that fits it. */

import { button, h, screens } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { arena } from "./arena.js";
import { finale } from "./finale.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Events, You } from "../protocol.js" */

/**
 * @param {HTMLElement} stage
 * @param {Room<Events>} room
 */
export function mount(stage, room) {
  /** @type {Board | undefined} */
  let board;
  /** @type {You | null} */
  let you = null;
  /** @type {ReturnType<typeof arena> | undefined} */
  let playing;
  const enter = screens(stage);

  function draw() {
    const now = board;
    if (!now) return;
    if (now.phase === "lobby") {
      enter(`lobby ${room.inCharge}`, () => waitingRoom(room));
    } else if (now.phase === "over") {
      playing?.stop();
      const seats = now.leaders.map((leader) => leader.seat);
      enter(`over ${room.inCharge} ${seats}`, () => finale(room, now, you));
    } else {
      playing ??= arena(room);
      const { element, update } = playing;
      enter("arena", () => element);
      update(now, you);
    }
  }

  room.on("WELCOME", ({ state }) => {
    ({ board, you } = state);
    draw();
  });
  room.on("BOARD", (news) => {
    board = news;
    draw();
  });
  room.on("YOU", (news) => {
    you = news;
    draw();
  });
  room.on("ROOM", draw);
}

/** @param {Room<Events>} room */
function waitingRoom(room) {
  const rules = [
    gettext("Pick a number from 1 to 100"),
    gettext("Picked before, by anyone? You’re out"),
    gettext("The last player left wins"),
  ];
  const steps = rules.map((rule, i) => h("li", { class: "tinted", "data-option": i + 1 }, rule));
  const look = { kind: "go big", icon: "play" };
  return lobby(room, {
    details: h("ol", { class: "number-rules row center plain" }, steps),
    actions: room.inCharge && button(gettext("Start"), () => room.send("START_GAME"), look),
  });
}
