/** The host's panel: the players, their connections, and the room's own switches. */

import { useState } from "preact/hooks";
import { Button } from "../../components/controls.jsx";
import { openDialog } from "../../components/embed.jsx";
import { Checkbox } from "../../components/fields.jsx";
import { useRedraw } from "../../components/hooks.js";
import { confirm } from "../dialog.js";
import { gettext } from "../i18n.js";
import { Connections } from "./connections.jsx";
import { Players } from "./players.jsx";

/** @import { Room } from "../../net/room.js" */
/** @typedef {{room: Room, gameActions: import("../people.js").PlayerAction[]}} Props */

const TABS = [
  { label: gettext("Players"), Tab: Players },
  { label: gettext("Connections"), Tab: Connections },
  { label: gettext("Room"), Tab: Switches },
];

/** @param {Props} props */
export function openPanel(props) {
  openDialog(gettext("Who’s here"), () => <Panel {...props} />, { wide: true });
}

/** @param {Props} props */
function Panel(props) {
  const [chosen, choose] = useState(TABS[0]);
  return (
    <>
      <div class="row tabs">
        {TABS.map((tab) => (
          <Button
            label={tab.label}
            kind="small"
            aria-pressed={tab === chosen}
            onClick={() => choose(tab)}
          />
        ))}
      </div>
      <div class="panel">
        <chosen.Tab {...props} />
      </div>
    </>
  );
}

/** @param {{room: Room}} props */
function Switches({ room }) {
  useRedraw(room, "ROOM", "DOOR", "WELCOME");
  // The latest first, since that is the one made by mistake.
  const bans = [...(room.door?.bans ?? [])].reverse();

  async function deleteGame() {
    const text = room.parent
      ? gettext("Everyone goes back to the night. This game’s results are gone for good.")
      : gettext("Everyone is sent away. Its results and its guests’ data are gone for good.");
    const question = { title: gettext("Delete this game?"), text, action: gettext("Delete") };
    if (await confirm({ ...question, danger: true })) room.send("DELETE_GAME");
  }

  return (
    <div class="stack">
      {room.parent && (
        <p class="muted small">
          {gettext("The lock, the filter and bans hold for the whole night.")}
        </p>
      )}
      <Checkbox
        label={gettext("Lock the room")}
        help={gettext("Nobody new gets in, not even to watch. Players can return.")}
        checked={room.info.locked}
        onChange={(locked) => room.send("SET_ROOM", { locked })}
      />
      <Checkbox
        label={gettext("Filter rude names")}
        help={gettext("Refuses new names and descriptions with common swear words.")}
        checked={room.info.nameFilter}
        onChange={(nameFilter) => room.send("SET_ROOM", { nameFilter })}
      />
      {bans.length > 0 && (
        <details>
          <summary>{gettext("Banned: %(count)s", { count: bans.length })}</summary>
          <ul class="stack plain">
            {bans.map(({ guest, name }) => (
              <li key={guest} class="row spread">
                <bdi class="grow truncate">{name || gettext("A browser or an account")}</bdi>
                <Button
                  label={gettext("Undo ban")}
                  kind="small"
                  onClick={() => room.send("UNBAN", { guest })}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      <div>
        <Button label={gettext("Delete game")} kind="danger" icon="trash" onClick={deleteGame} />
      </div>
    </div>
  );
}
