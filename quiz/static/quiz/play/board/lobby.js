import { fill, h, shape } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { rules, teamTint } from "../rules.js";

/**
 * @param {import("../game.js").Game} game
 * @returns {import("../scenes.js").Scene}
 */
export function lobbyScene(game) {
  const title = game.state.rounds[0]?.title;
  const first =
    title &&
    h("bdi", { class: "badge warning first-round" }, gettext("First up: %(title)s", { title }));
  const teams = h("div", { class: "row center team-sizes", hidden: !game.state.teams });
  const update = () => fill(teams, game.state.teams?.map(teamBadge));
  return { element: lobby(game.room, { details: [first, ...rules(game), teams] }), update };
}

/** @param {import("../../protocol.js").Team} team */
function teamBadge({ team, name, size }) {
  const look = { class: "badge tinted", "data-option": teamTint(team) };
  return h("span", look, shape(teamTint(team)), h("bdi", null, name), ` · ${size}`);
}
