import { h } from "../../rooms/ui/dom.js";
import { gettext, ngettext } from "../../rooms/ui/i18n.js";

/**
 * What kind of game this will be, as badges for the lobby.
 * @param {import("./game.js").Game} game
 */
export function rules({ state: { rounds, settings } }) {
  const questions = rounds.reduce((sum, round) => sum + round.questions, 0);
  const facts = [
    ngettext("%(count)s question", "%(count)s questions", questions),
    rounds.length > 1 && ngettext("%(count)s round", "%(count)s rounds", rounds.length),
    settings.scoring === "speed" ? gettext("Faster scores more") : gettext("Speed does not count"),
    settings.streak_bonus && gettext("Streak bonus"),
    settings.teams === "shared" && gettext("Teams: one phone each"),
  ];
  return facts.filter(Boolean).map((fact) => h("span", { class: "badge" }, fact));
}
