import { announce } from "#rooms/ui/announce.js";
import { h, shape } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { rules, teamTint } from "../rules.js";
import { teamName } from "../words.js";
import { soundChoice } from "./clip.js";

/** @import { Scene } from "../scenes.js" */
/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @returns {Scene}
 */
export function lobbyScene(game) {
  const picker = game.state.teams ? teamPicker(game) : null;
  const sound = soundChoice(game);
  const element = lobby(game.room, { details: [picker?.element, ...rules(game), sound.element] });

  function update() {
    picker?.update();
    sound.update();
  }

  return { element, update };
}

/** @param {Game} game */
function teamPicker(game) {
  const choices = (game.state.teams ?? []).map(({ team, name }) => {
    const size = h("span", { class: "badge" });
    const onclick = () => game.room.send("JOIN_TEAM", { team });
    const look = { type: "button", class: "option", "data-option": teamTint(team), onclick };
    const element = h(
      "button",
      look,
      shape(teamTint(team)),
      h("bdi", { class: "grow" }, name),
      size,
    );
    return { team, size, element };
  });
  const element = h(
    "fieldset",
    { class: "teams" },
    h("legend", null, gettext("Your team")),
    h(
      "div",
      { class: "options" },
      choices.map((choice) => choice.element),
    ),
  );
  /** @type {string | undefined} */
  let told;

  function update() {
    const { teams, me } = game.state;
    for (const { team, size, element } of choices) {
      size.textContent = `${teams?.find((each) => each.team === team)?.size ?? 0}`;
      element.setAttribute("aria-pressed", String(team === me?.team));
    }
    const name = teamName(game, me?.team);
    if (name && name !== told) announce(gettext("You are in team %(name)s", { name }));
    told = name;
  }

  return { element, update };
}
