/** Finding a player, and what the host can do about them. */

import { avatar } from "../avatar.js";
import { confirm, dialog, prompt } from "../dialog.js";
import { button, fill, h, icon } from "../dom.js";
import { formatNumber, gettext } from "../i18n.js";
import { keyedList } from "../keyed.js";
import { whileShown } from "../while-shown.js";

/** @import { Room } from "../../net/room.js" */
/** @import { Profile } from "../../protocol.js" */
/** @import { PlayerAction } from "../people.js" */

/** The newest first, since trouble has usually just arrived. Search finds the rest. */
const MOST_ROWS = 60;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/**
 * @param {Room} room
 * @param {PlayerAction[]} gameActions
 */
export function players(room, gameActions) {
  const label = gettext("Search by name");
  const search = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    dir: "auto",
  });
  const list = h("ul", { class: "people plain" });
  const summary = h("p", { class: "muted small" });
  const actions = [...gameActions, ...sharedActions(room)];
  const drawRows = keyedList(list, (/** @type {Profile} */ player) => row(player, actions));

  function draw() {
    const wanted = folded(search.value);
    const all = [...room.roster.values()];
    const found = wanted ? all.filter(({ name }) => folded(name).includes(wanted)) : all;
    const shown = found.slice(-MOST_ROWS).reverse();
    const counts = { shown: shown.length, all: formatNumber(room.roster.count) };
    fill(summary, gettext("Showing %(shown)s of %(all)s", counts));
    drawRows(shown);
  }

  search.oninput = draw;
  draw();
  return whileShown(h("div", { class: "stack" }, search, summary, list), (signal) =>
    room.on("ROSTER", draw, { signal }),
  );
}

/**
 * @param {Profile} player
 * @param {PlayerAction[]} actions
 */
function row(player, actions) {
  return h(
    "li",
    null,
    h(
      "button",
      { class: "button quiet", "aria-haspopup": "dialog", onclick: () => menu(player, actions) },
      avatar(player),
      h("bdi", { class: "truncate" }, player.name),
      player.bot && h("span", { class: "badge" }, gettext("Bot")),
      !player.online && h("span", { class: "badge warning" }, gettext("Offline")),
      h("span", { class: "push" }, icon("more")),
    ),
  );
}

/**
 * @param {Profile} player
 * @param {PlayerAction[]} actions
 */
function menu(player, actions) {
  const buttons = actions
    .filter(({ when }) => when?.(player) ?? true)
    .map(({ label, run, danger }) => {
      const choose = () => {
        element.close();
        run(player);
      };
      return button(label, choose, { kind: danger ? "danger" : "" });
    });
  const about = h("p", { class: "grow", dir: "auto" }, player.about);
  const portrait = h("div", { class: "row" }, avatar(player, "5rem"), about);
  const element = dialog(player.name, [portrait, buttons]);
}

/**
 * @param {Room} room
 * @returns {PlayerAction[]}
 */
function sharedActions(room) {
  /** @type {(ban: boolean, label: string, text: string) => PlayerAction} */
  const removal = (ban, label, text) => ({
    label,
    danger: true,
    when: ({ seat, bot }) => seat !== room.seat && !(ban && bot),
    run: async ({ seat, name }) => {
      const sure = await confirm({ title: name, text, action: label, danger: true });
      if (sure) room.send("REMOVE_PLAYER", { seat, ban });
    },
  });
  const rename = gettext("Rename");
  return [
    {
      label: rename,
      run: async ({ seat, name: value }) => {
        const name = await prompt({ title: rename, label: gettext("Name"), value, action: rename });
        if (name !== null) room.send("RENAME_PLAYER", { seat, name });
      },
    },
    {
      label: gettext("Remove picture"),
      when: ({ picture }) => Boolean(picture),
      run: ({ seat }) => room.send("REMOVE_PICTURE", { seat }),
    },
    removal(false, gettext("Remove"), gettext("They lose their seat, but can join again.")),
    removal(true, gettext("Ban"), gettext("Their name and their browser cannot join again.")),
  ];
}
