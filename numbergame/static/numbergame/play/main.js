/** The number game in a room: keeps the latest news, and shows the screen that fits it. */

import { button, h, screens } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { arena } from "./arena.js";
import { finale } from "./finale.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Events, You } from "../protocol.js" */

/** The collision that ends a game is shown for this long before the podium. */
const LAST_LOOK_MS = 3000;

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
  let lastLook = 0;
  const enter = screens(stage);

  function draw() {
    const now = board;
    if (!now) return;
    if (now.phase === "lobby") {
      enter(`lobby ${room.inCharge}`, () => waitingRoom(room, now.lives));
    } else if (now.phase === "over" && playing && now.collisions.length) {
      playing.update(now, you);
      if (!lastLook) lastLook = setTimeout(leaveArena, LAST_LOOK_MS);
    } else if (now.phase === "over") {
      playing?.stop();
      const seats = now.leaders.map((leader) => leader.seat);
      enter(`over ${room.inCharge} ${seats}`, () => finale(room, now, you));
    } else {
      playing ??= arena(room, now.lives);
      const { element, update } = playing;
      enter("arena", () => element);
      update(now, you);
    }
  }

  function leaveArena() {
    playing?.stop();
    playing = undefined;
    draw();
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

/** @type {(room: Room<Events>, lives: number) => HTMLElement} */
function waitingRoom(room, lives) {
  const rules = [
    gettext("Pick a number from 1 to 100"),
    lives > 1
      ? gettext("Picked before, by anyone? You lose one of %(lives)s lives", { lives })
      : gettext("Picked before, by anyone? You’re out"),
    gettext("The last player left wins"),
  ];
  const steps = rules.map((rule, i) => h("li", { class: "tinted", "data-option": i + 1 }, rule));
  const look = { kind: "go big", icon: "play" };
  return lobby(room, {
    details: h("ol", { class: "number-rules row center plain" }, steps),
    actions: room.inCharge && button(gettext("Start"), () => room.send("START_GAME"), look),
  });
}
