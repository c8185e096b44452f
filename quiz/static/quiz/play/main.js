/** The quiz's way onto the page. Phones never load the big screens. */

import { button, h, show } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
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

  /** @param {{state: import("../protocol.js").State}} welcome */
  async function begin({ state }) {
    welcomed.abort();
    const game = new Game(room, state);
    show(stage, h("p", { class: "waiting" }, gettext("Loading the quiz…")));
    const view = await screens(room.view).catch(() => null);
    if (view) view.start(stage, game);
    else show(stage, failure());
  }
}

/** @param {Room["view"]} view */
async function screens(view) {
  if (view === "play") return phone;
  return view === "host" ? import("./host/host.js") : import("./board/board.js");
}

/** Browsers remember a module that failed to load, so only a reload helps. */
function failure() {
  return h(
    "div",
    { class: "empty" },
    h("h1", null, gettext("The quiz did not load")),
    h("p", null, gettext("Check the Wi-Fi, then try again. Your seat is kept.")),
    button(gettext("Try again"), () => location.reload(), { kind: "primary" }),
  );
}
