/** On every screen of the host's: guests who have lost their seat and ask for it back. */

import { announce } from "../ui/announce.js";
import { button, fill, find, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @import { Room } from "../net/room.js" */
/** @import { SeatRequest } from "../protocol.js" */

const MOST_SHOWN = 2;

/** @param {Room} room */
export function showSeatRequests(room) {
  /** @param {SeatRequest} request */
  function notice({ guest, name, number, online }) {
    const answer = (/** @type {boolean} */ grant) => () =>
      room.send("GRANT_SEAT", { guest, number, grant });
    const text = gettext("Someone asks for the seat of %(name)s. Their phone shows %(number)s.", {
      number,
      name: `\u2068${name}\u2069`,
    });
    announce(text);
    return h(
      "div",
      { class: "notice warning row" },
      h(
        "p",
        { class: "grow" },
        text,
        online && h("strong", null, " ", gettext("That seat is in use now.")),
      ),
      h(
        "div",
        { class: "row" },
        button(gettext("Let in"), answer(true), { kind: "small primary" }),
        button(gettext("Refuse"), answer(false), { kind: "small" }),
      ),
    );
  }

  const draw = () => fill(find("#requests"), room.door?.requests.slice(0, MOST_SHOWN).map(notice));
  room.on("DOOR", draw);
  room.on("WELCOME", draw);
}
