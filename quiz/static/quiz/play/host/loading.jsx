import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { can } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @import { Loading } from "../../protocol.js" */

/**
 * Whether it is worth waiting before the next question, if that has pictures or a clip.
 * @param {{game: Game}} props
 */
export function LoadingNote({ game }) {
  const { loading } = game;
  const { host } = game.state;
  const next = can(game, "NEXT") && host?.next === "question" && host.upcoming;
  if (!next || loading?.index !== next.index) return null;
  const text = words(loading);
  return text ? <p class="dock-note loading-note muted">{text}</p> : null;
}

/** @param {Loading} loading */
function words({ ready, phones, projector_ready }) {
  const counts = { ready: formatNumber(ready) };
  return [
    phones > 0 &&
      ngettext(
        "Pictures and sound: %(ready)s of %(count)s phone ready.",
        "Pictures and sound: %(ready)s of %(count)s phones ready.",
        phones,
        counts,
      ),
    !projector_ready && gettext("The projector is still loading."),
  ]
    .filter(Boolean)
    .join(" ");
}
