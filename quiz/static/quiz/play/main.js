/** The quiz's way onto the page. Each device loads only the screens that it shows. */

import { button, h, show } from "../../rooms/ui/dom.js";
import { gettext } from "../../rooms/ui/i18n.js";
import { loadType } from "../types/load.js";
import { Game } from "./game.js";
import { addStyles } from "./styles.js";

/** @import { Room } from "../../rooms/net/room.js" */

/**
 * @param {HTMLElement} stage
 * @param {Room} room
 */
export function mount(stage, room) {
  const stop = room.on("WELCOME", async ({ state }) => {
    stop();
    const game = new Game(room, state);
    show(stage, h("p", { class: "waiting" }, gettext("Loading the quiz…")));
    // A question's type is sealed with it, and opening cannot wait for a download: load them all.
    const types = state.types.map(loadType);
    const styles = addStyles(new URL("statistics.css", import.meta.url));
    const loading = Promise.all([screens(room.view), styles, ...types]);
    const [view] = await loading.catch(() => [null]);
    if (view) view.start(stage, game);
    else show(stage, failure());
  });
}

/** @param {Room["view"]} view */
function screens(view) {
  if (view === "play") return import("./phone/phone.js");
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
