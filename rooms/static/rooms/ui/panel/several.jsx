/** Choosing many players to remove, as after a flood of made-up names. */

import { useSignal } from "@preact/signals";
import { Button } from "../../components/controls.jsx";
import { Checkbox } from "../../components/fields.jsx";
import { formatNumber, gettext } from "../i18n.js";
import { remove } from "./removal.js";

/** @import { Room } from "../../net/room.js" */
/** @import { Profile } from "../../protocol.js" */

/**
 * @param {{room: Room, found: Profile[], shown: Profile[], done: () => void}} props `found` is all
 *   that the search matches, of which the list has room for those `shown`.
 */
export function Several({ room, found, shown, done }) {
  const ticked = useSignal(/** @type {Set<number>} */ (new Set()));
  const others = (/** @type {Profile[]} */ players) => players.filter((p) => p.seat !== room.seat);
  const chosen = others([...room.roster.values()]).filter(({ seat }) => ticked.value.has(seat));

  /** @param {Profile[]} players */
  const tickOnly = (players) => {
    ticked.value = new Set(players.map(({ seat }) => seat));
  };
  /** @type {(player: Profile, on: boolean) => void} */
  const tick = (player, on) =>
    tickOnly(on ? [...chosen, player] : chosen.filter(({ seat }) => seat !== player.seat));
  const removeChosen = (/** @type {boolean} */ ban) => async () => {
    if (await remove(room, chosen, ban)) done();
  };
  const first = Math.min(...chosen.slice(0, 1).map(({ seat }) => seat));
  const count = { count: formatNumber(chosen.length) };
  const none = chosen.length === 0;
  return (
    <>
      <div class="row tabs">
        <Button label={gettext("All found")} kind="small" onClick={() => tickOnly(found)} />
        <Button
          label={gettext("All offline")}
          kind="small"
          onClick={() => tickOnly(found.filter(({ online }) => !online))}
        />
        <Button
          label={gettext("And all who came later")}
          kind="small"
          inactive={none}
          onClick={() => tickOnly(found.filter(({ seat }) => seat >= first))}
        />
      </div>
      <div class="row tabs">
        <Button
          label={gettext("Remove %(count)s", count)}
          kind="small danger"
          inactive={none}
          onClick={removeChosen(false)}
        />
        <Button
          label={gettext("Ban %(count)s", count)}
          kind="small danger"
          inactive={none}
          onClick={removeChosen(true)}
        />
        <Button label={gettext("Cancel")} kind="small" onClick={done} />
      </div>
      <ul class="people plain">
        {others(shown).map((player) => (
          <li key={player.seat}>
            <Checkbox
              label={player.name}
              checked={ticked.value.has(player.seat)}
              onChange={(on) => tick(player, on)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
