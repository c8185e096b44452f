/** @import { Player } from "../engine/player.js" */

import { toast } from "#rooms/ui/dialog.js";
import { ngettext } from "#rooms/ui/i18n.js";

/**
 * Say so whenever pieces are taken back, whichever screen is showing by then.
 * @param {Player} player
 */
export function tellOfUncounted(player) {
  player.on("news", (news) => {
    if (news.kind !== "uncounted") return;
    const text = ngettext(
      "Your last piece did not count.",
      "Your last %(count)s pieces did not count.",
      news.pieces,
    );
    toast(text, "warning");
  });
}
