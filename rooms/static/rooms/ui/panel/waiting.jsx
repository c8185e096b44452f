/** In a night's game: the night's guests who have no seat in it, such as those who came late. */

import { Button } from "../../components/controls.jsx";
import { usePolled } from "../../components/hooks.js";
import { formatNumber, gettext } from "../i18n.js";
import { removeWaiting } from "./removal.js";

/** @import { Room } from "../../net/room.js" */

/** @param {{room: Room}} props */
export function Waiting({ room }) {
  const { count, guests } = usePolled(room, "LIST_WAITING", "WAITING") ?? { count: 0, guests: [] };
  if (!count) return null;
  return (
    <details>
      <summary>
        {gettext("In the night, but not in this game: %(count)s", { count: formatNumber(count) })}
      </summary>
      <ul class="stack plain">
        {guests.map((guest) => (
          <li key={guest.guest} class="row">
            <bdi class="grow truncate">{guest.name}</bdi>
            <Button
              label={gettext("Remove")}
              kind="small"
              onClick={() => removeWaiting(room, guest, false)}
            />
            <Button
              label={gettext("Ban")}
              kind="small danger"
              onClick={() => removeWaiting(room, guest, true)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
