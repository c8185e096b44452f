/** A pub host's page: the room's screen, safe to project, over controls for one thumb. */

import { Button } from "#rooms/components/controls.jsx";
import { embed } from "#rooms/components/embed.jsx";
import { gettext } from "#rooms/ui/i18n.js";
import { addPlayerAction } from "#rooms/ui/people.js";
import { LastActions } from "../../host/host.jsx";
import { playerActions } from "../../host/player-actions.js";
import { start as startBoard } from "../board.js";
import { Dock } from "./dock.jsx";
import { openMarking } from "./marking.jsx";
import { openTeams } from "./teams.jsx";

/**
 * @param {HTMLElement} stage
 * @param {import("../../game.js").Game} game
 */
export function start(stage, game) {
  for (const action of playerActions(game)) addPlayerAction(action);
  const lastActions = () =>
    embed(
      <>
        <LastActions game={game} />
        <Button label={gettext("Marks")} icon="check" onClick={() => openMarking(game)} />
        <Button label={gettext("Teams")} icon="people" onClick={() => openTeams(game)} />
      </>,
    );
  startBoard(stage, game, { dock: embed(<Dock game={game} />), lastActions });
}
