/** The night between its games: a lobby at first, then the standings, and at last the podium. */

import { h, screens } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { finale, namePlaces } from "./finale.js";
import { partyScreens } from "./party.js";
import { programme } from "./programme.js";
import { standings } from "./standings.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Events, Leader, Offer, State } from "./protocol.js" */

/**
 * @param {HTMLElement} stage
 * @param {Room<Events>} room
 */
export function mount(stage, room) {
  (room.game === "party" ? mountParty : mountNight)(stage, room);
}

/** @type {(stage: HTMLElement, room: Room<Events>) => void} */
function mountParty(stage, room) {
  const draw = partyScreens(stage, room);
  follow(room, ({ board, you }) => board.party && draw(board, board.party, you));
}

/** @type {(room: Room<Events>, draw: (state: State) => unknown) => void} */
function follow(room, draw) {
  /** @type {State} */
  let state;
  /** @param {Partial<State>} news */
  function take(news) {
    state = { ...state, ...news };
    draw(state);
  }
  room.on("WELCOME", (welcome) => take(welcome.state));
  room.on("NIGHT", (board) => take({ board }));
  room.on("YOU", (you) => take({ you }));
}

/** @type {(stage: HTMLElement, room: Room<Events>) => void} */
function mountNight(stage, room) {
  /** @type {Board} */
  let board;
  /** @type {Leader | null} */
  let you = null;
  /** @type {Offer[]} */
  let offered = [];
  /** @type {{element: HTMLElement, update(board: Board, offered: Offer[]): void} | null} */
  let plan = room.isHost ? null : programme();
  let [celebrated, named] = [false, false];
  const table = standings(room);
  const enter = screens(stage);

  function draw() {
    if (!plan) return;
    const { element, update } = plan;
    if (board.over) {
      const seats = board.leaders.map((leader) => leader.seat);
      celebrated ||= room.clock.now() < board.podium_ends;
      if (celebrated && !named)
        enter(`naming ${seats}`, () => namePlaces(room, board, afterNaming));
      else enter(`over ${seats}`, () => finale(room, board, you, celebrated));
      return;
    }
    if (board.leaders.length) {
      enter("standings", () => h("div", { class: "night" }, table.element, element));
      table.update(board, you);
    } else enter("lobby", () => lobby(room, { details: element }));
    update(board, offered);
  }

  function afterNaming() {
    named = true;
    draw();
  }

  // Guests never download the host's controls.
  if (room.isHost) {
    import("./host/programme.jsx").then(
      ({ hostProgramme }) => {
        plan = hostProgramme(room);
        draw();
      },
      () => enter("failed", () => notLoaded(gettext("The night did not load"))),
    );
  }
  follow(room, (state) => {
    ({ board, you, offered } = state);
    draw();
  });
}
