/** What a page shows in place of the game when the room will not have it. */

import { button, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page, viewAddress } from "../ui/page.js";

/**
 * @param {string} code A refusal's code, or the reason why the socket was closed.
 * @returns {{title: string, text?: string, retry?: string, watch?: boolean, reclaim?: boolean}}
 */
function explain(code) {
  const again = gettext("Try again");
  switch (code) {
    case "too_late":
      if (page.over && page.unhurried) {
        return {
          title: gettext("This has closed"),
          text: gettext("Ask your teacher for more time, and then open this link again."),
        };
      }
      return page.over
        ? { title: gettext("This game is over"), text: gettext("It is only for those who played.") }
        : { title: gettext("Just missed it"), watch: true, reclaim: true };
    case "full":
      return {
        title: gettext("Full house"),
        retry: again,
        watch: page.view === "play",
        reclaim: true,
      };
    case "locked":
      return { title: gettext("The door is locked"), retry: again, reclaim: true };
    case "awaiting_host":
      return { title: gettext("Waiting for the host") };
    case "declined":
      return {
        title: gettext("Not this time"),
        text: gettext("The host has not given you that seat."),
        retry: again,
      };
    case "given_away":
      return {
        title: gettext("Your seat has moved"),
        text: gettext("The host has given it to another device."),
        retry: gettext("Join again"),
      };
    case "banned":
      return { title: gettext("You can’t join this game") };
    case "removed":
      return {
        title: gettext("You’re out of this game"),
        text: gettext("The host has removed you."),
        retry: gettext("Join again"),
      };
    case "replaced":
      return {
        title: gettext("Open in another tab"),
        text: gettext("Your seat has moved to another tab or device."),
        retry: gettext("Continue here"),
      };
    case "deleted":
      return { title: gettext("That’s all"), text: gettext("The host has deleted this game.") };
    default:
      return { title: gettext("Can’t get in"), retry: again };
  }
}

/**
 * @param {{code: string, message?: string}} refusal
 * @param {() => void} onRetry
 * @param {() => void} [onReclaim] Asks the host for the seat with the name that was typed.
 */
export function turnedAway({ code, message }, onRetry, onReclaim) {
  const { title, text, retry, watch, reclaim } = explain(code);
  return h(
    "section",
    { class: "card empty narrow" },
    h("h1", null, title),
    h("p", null, text ?? message),
    h(
      "div",
      { class: "row center" },
      watch && h("a", { class: "button primary", href: viewAddress("watch") }, gettext("Watch")),
      retry && button(retry, onRetry, { kind: watch ? "" : "primary" }),
      reclaim && onReclaim && button(gettext("Get my seat back"), onReclaim),
      h("a", { class: "button", href: "/" }, gettext("Go to the start")),
    ),
  );
}
