/** The host's panel: the players, their connections, and the room's own switches. */

import { confirm, dialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { whileShown } from "../while-shown.js";
import { connections } from "./connections.js";
import { players } from "./players.js";

/** @import { Room } from "../../net/room.js" */
/** @import { PlayerAction } from "../people.js" */

/**
 * @param {Room} room
 * @param {PlayerAction[]} gameActions
 */
export function peoplePanel(room, gameActions) {
  const body = h("div", { class: "panel" });
  /** @type {[string, () => HTMLElement][]} */
  const parts = [
    [gettext("Players"), () => players(room, gameActions)],
    [gettext("Connections"), () => connections(room)],
    [gettext("Room"), () => switches(room)],
  ];
  const tabs = parts.map(([label], index) => button(label, () => choose(index), { kind: "small" }));

  /** @param {number} chosen */
  function choose(chosen) {
    for (const [index, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(index === chosen));
    fill(body, parts[chosen][1]());
  }

  choose(0);
  dialog(gettext("Who’s here"), [h("div", { class: "row tabs" }, tabs), body], { wide: true });
}

/** @param {Room} room */
function switches(room) {
  /** @type {(flag: "locked" | "nameFilter", label: string, help: string) => HTMLElement} */
  function toggle(flag, label, help) {
    const box = h("input", { type: "checkbox" });
    const draw = () => {
      box.checked = room.info[flag];
    };
    box.onchange = () => room.send("SET_ROOM", { [flag]: box.checked }) || draw();
    const element = h(
      "div",
      { class: "field" },
      h("label", { class: "check" }, box, label),
      h("p", { class: "help" }, help),
    );
    draw();
    return whileShown(element, (signal) => {
      room.on("ROOM", draw, { signal });
      room.on("WELCOME", draw, { signal });
    });
  }

  async function deleteGame() {
    const text = gettext(
      "Everyone is sent away. Its results and its guests’ data are gone for good.",
    );
    const question = { title: gettext("Delete this game?"), text, action: gettext("Delete") };
    if (await confirm({ ...question, danger: true })) room.send("DELETE_GAME");
  }

  return h(
    "div",
    { class: "stack" },
    toggle("locked", gettext("Lock the room"), gettext("Nobody new gets in. Players can return.")),
    toggle(
      "nameFilter",
      gettext("Filter rude names"),
      gettext("Refuses new names and descriptions with common English swear words."),
    ),
    h("div", null, button(gettext("Delete game"), deleteGame, { kind: "danger", icon: "trash" })),
  );
}
