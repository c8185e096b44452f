/** What the host's lists of people's own words have in common. */

import { confirm } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";

/** Answers keep coming, and the host's other device may deal with some. */
export const REFRESH_MS = 1500;

let isPrivate = false;

/** Whether the host says that this page is out of the room's sight. They are asked until they do. */
export async function outOfSight() {
  isPrivate ||= await confirm({
    title: gettext("Can the room see this screen?"),
    text: gettext(
      "This shows whatever people typed, and any right answer. If you are projecting, sign in on your phone and open this game from “My games”.",
    ),
    action: gettext("Show them here"),
    danger: true,
  });
  return isPrivate;
}
