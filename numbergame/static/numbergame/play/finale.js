/** The podium, and at last the numbers that were used. */

import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { podium } from "#rooms/ui/podium.js";
import { whyOut } from "./turn.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, You } from "../protocol.js" */

/** @type {Record<string, string>} */
const TITLES = {
  all_used: gettext("All 100 numbers are gone: everyone still in wins!"),
  most_kept: gettext("That’s it: the most numbers win!"),
  all_fell: gettext("Everyone is out: the last to fall come first"),
};

/** @type {(room: Room, board: Board, you: You | null) => HTMLElement} */
export function finale(room, board, you) {
  const end = podium(room, board.leaders, {
    title: TITLES[board.ending ?? ""],
    you: room.profile && you?.rank ? { ...room.profile, rank: you.rank, score: you.score } : null,
    tied: board.tied,
    wonByScoring: true,
    score: (row) => ngettext("%(count)s number", "%(count)s numbers", row.score),
  });
  const cells = Array.from({ length: 100 }, (_, i) =>
    h("span", { class: board.used.includes(i + 1) ? "used" : null, vars: { "--turn": i } }, i + 1),
  );
  return h(
    "div",
    { class: "number-finale grand" },
    end,
    h(
      "section",
      { class: "stack center" },
      you?.fate && you.fate !== "won" && h("p", { class: "notice bad" }, whyOut(you.fate)),
      board.used.length > 0 && [
        h("h2", null, gettext("Numbers used")),
        h("div", { class: "hundred", role: "img", "aria-label": board.used.join(", ") }, cells),
      ],
    ),
  );
}
