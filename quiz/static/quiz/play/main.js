/** The quiz's way onto the page. Phones never load the big screens. */

import { h, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { notLoaded } from "#rooms/ui/not-loaded.js";
import { prepareMarkup } from "../markup/text.js";
import { hasType } from "../types/load.js";
import { Game } from "./game.js";
import * as phone from "./phone/phone.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Events } from "../protocol.js" */

/**
 * @param {HTMLElement} stage
 * @param {Room<Events>} room
 */
export function mount(stage, room) {
  const welcomed = new AbortController();
  room.on("WELCOME", begin, { signal: welcomed.signal });

  /** @param {{state: import("../protocol.js").State | import("../protocol.js").Homework}} welcome */
  async function begin({ state }) {
    welcomed.abort();
    show(stage, h("p", { class: "waiting" }, gettext("Loading the quiz…")));
    const failed = () => show(stage, notLoaded(gettext("The quiz did not load")));
    if ("work" in state) {
      homeworkScreens(room.view).then(({ start }) => start(stage, room, state), failed);
      return;
    }
    if (state.markup) prepareMarkup();
    const game = new Game(room, state);
    const [view] = await Promise.all([
      (state.sheet ? pubScreens : screens)(room.view),
      // Now, since a question's type is sealed with it, and opening cannot wait.
      state.types_used.every(hasType) || import("../types/occasional/all.js"),
    ]).catch(() => []);
    if (view) view.start(stage, game);
    else failed();
  }
}

/** @type {() => Promise<import("#rooms/questions.js").Lent>} For a game that borrows questions. */
export const lend = () => import("./alone/question.js");

/** @param {Room["view"]} view */
async function screens(view) {
  if (view === "play") return phone;
  return view === "host" ? import("./host/host.jsx") : import("./board/board.js");
}

/** @param {Room["view"]} view */
function pubScreens(view) {
  if (view === "play") return import("./pub/phone.js");
  return view === "host" ? import("./pub/host/host.jsx") : import("./pub/board.js");
}

/** @param {Room["view"]} view */
function homeworkScreens(view) {
  return view === "play" ? import("./homework/pupil.js") : import("./homework/teacher/page.jsx");
}
