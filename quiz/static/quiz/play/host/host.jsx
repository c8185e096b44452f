/** The host's page: the room's screen, safe to project, or a player's if they play, over a dock of controls. */

import { Button } from "#rooms/components/controls.jsx";
import { embed } from "#rooms/components/embed.jsx";
import { gettext } from "#rooms/ui/i18n.js";
import { page } from "#rooms/ui/page.js";
import { addPlayerAction } from "#rooms/ui/people.js";
import { start as startBoard } from "../board/board.js";
import { start as startPhone } from "../phone/phone.js";
import { openCorrections } from "./corrections.jsx";
import { Dock, PartyDock } from "./dock.jsx";
import { ReportLink } from "./more.jsx";
import { playerActions } from "./player-actions.js";
import { openScores } from "./scores.jsx";

/** @import { Game } from "../game.js" */

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 */
export function start(stage, game) {
  for (const action of playerActions(game)) addPlayerAction(action);
  (game.room.seat ? startPhone : startBoard)(stage, game, {
    dock: embed(page.partyRound ? <PartyDock game={game} /> : <Dock game={game} />),
    lastActions: () => embed(<LastActions game={game} />),
  });
}

/**
 * Disputes outlast the last question, so scores can still be put right under the podium.
 * @param {{game: Game}} props
 */
export function LastActions({ game }) {
  const { scored } = game.state;
  return (
    <>
      <ReportLink game={game} />
      {scored && (
        <Button label={gettext("Scores")} icon="trophy" onClick={() => openScores(game)} />
      )}
      <Button
        label={scored ? gettext("Corrections") : gettext("Moderate")}
        icon="edit"
        onClick={() => openCorrections(game)}
      />
    </>
  );
}
