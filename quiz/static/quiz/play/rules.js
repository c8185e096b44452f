/** What the lobby says about the game to come. */

import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { countQuestions } from "./numbering.js";

/** The six colours, in the order of the default team names: Red, Blue, Green, Yellow. */
const TEAM_TINTS = [0, 1, 3, 2, 4, 5];

/** @param {number} team */
export const teamTint = (team) => TEAM_TINTS[team % TEAM_TINTS.length];

/**
 * What kind of game this will be, as badges for the lobby.
 * @param {import("./game.js").Game} game
 */
export function rules({ state }) {
  const { rounds, settings } = state;
  const questions = countQuestions(state);
  const facts = [
    ngettext("%(count)s question", "%(count)s questions", questions),
    rounds.length > 1 && ngettext("%(count)s round", "%(count)s rounds", rounds.length),
    state.scored &&
      (settings.scoring === "speed"
        ? gettext("Faster scores more")
        : gettext("Speed does not count")),
    Boolean(state.sheet?.joker_rounds.length) && gettext("One joker each"),
    settings.anonymous && gettext("Opinions are anonymous"),
    settings.nameless && gettext("No name needed"),
    state.scored && settings.streak_bonus && gettext("Streak bonus"),
    settings.teams === "shared" && gettext("Each team shares one phone"),
    settings.teams === "own" && gettext("Teams, with a phone each"),
  ];
  return facts.filter(Boolean).map((fact) => h("span", { class: "badge" }, fact));
}
