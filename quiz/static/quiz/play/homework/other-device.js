/** Without a group there is no PIN, so a link carries the seat to another device. */

import { dialog } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { page } from "#rooms/ui/page.js";
import { linkToCopy } from "./link.js";

/** @param {import("./state.js").Room} room */
export function offerLink(room) {
  // After the #, the token reaches no server's log.
  const link = `${location.origin}/games/${page.code}/resume/?k=${page.key}#${room.token}`;
  dialog(gettext("Continue on another device"), [
    h(
      "p",
      null,
      gettext("Open this link there. Keep it to yourself: whoever has it can answer as you."),
    ),
    linkToCopy(gettext("Your own link"), link),
  ]);
}
