/** Finding a player, and what the host can do about them. */

import { useSignal } from "@preact/signals";
import { Avatar, Button, Icon } from "../../components/controls.jsx";
import { openDialog } from "../../components/embed.jsx";
import { Search } from "../../components/fields.jsx";
import { useRedraw } from "../../components/hooks.js";
import { confirm, prompt } from "../dialog.js";
import { formatNumber, gettext } from "../i18n.js";

/** @import { Room } from "../../net/room.js" */
/** @import { Profile } from "../../protocol.js" */
/** @import { PlayerAction } from "../people.js" */

/** The newest first, since trouble has usually just arrived. Search finds the rest. */
const MOST_ROWS = 60;

/** @param {{room: Room, gameActions: PlayerAction[]}} props */
export function Players({ room, gameActions }) {
  useRedraw(room, "ROSTER");
  const search = useSignal("");
  const shown = room.roster.search(search.value).slice(-MOST_ROWS).reverse();
  const counts = { shown: shown.length, all: formatNumber(room.roster.count) };
  const actions = [...gameActions, ...sharedActions(room)];
  return (
    <div class="stack">
      <Search label={gettext("Search by name")} text={search} />
      <p class="muted small">{gettext("Showing %(shown)s of %(all)s", counts)}</p>
      <ul class="people plain">
        {shown.map((player) => (
          <li key={player.seat}>
            <button
              type="button"
              class="button quiet"
              aria-haspopup="dialog"
              onClick={() => openMenu(player, actions)}
            >
              <Avatar player={player} />
              <bdi class="truncate">{player.name}</bdi>
              {player.bot && <span class="badge">{gettext("Bot")}</span>}
              {!player.online && <span class="badge warning">{gettext("Offline")}</span>}
              <span class="push">
                <Icon name="more" />
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/**
 * @param {Profile} player
 * @param {PlayerAction[]} actions
 */
function openMenu(player, actions) {
  const offered = actions.filter(({ when }) => when?.(player) ?? true);
  openDialog(player.name, (close) => (
    <>
      <div class="row">
        <Avatar player={player} size="5rem" />
        <p class="grow" dir="auto">
          {player.about}
        </p>
      </div>
      {offered.map(({ label, run, danger }) => (
        <Button
          label={label}
          kind={danger ? "danger" : ""}
          onClick={() => close(() => run(player))}
        />
      ))}
    </>
  ));
}

/**
 * @param {Room} room
 * @returns {PlayerAction[]}
 */
function sharedActions(room) {
  /** @type {(ban: boolean, label: string, text: string) => PlayerAction} */
  const removal = (ban, label, text) => ({
    label,
    danger: true,
    when: ({ seat, bot }) => seat !== room.seat && !(ban && bot),
    run: async ({ seat, name }) => {
      const sure = await confirm({ title: name, text, action: label, danger: true });
      if (sure) room.send("REMOVE_PLAYER", { seat, ban });
    },
  });
  const rename = gettext("Rename");
  return [
    {
      label: rename,
      run: async ({ seat, name: value }) => {
        const name = await prompt({ title: rename, label: gettext("Name"), value, action: rename });
        if (name !== null) room.send("RENAME_PLAYER", { seat, name });
      },
    },
    {
      label: gettext("Remove picture"),
      when: ({ picture }) => Boolean(picture),
      run: ({ seat }) => room.send("REMOVE_PICTURE", { seat }),
    },
    removal(
      false,
      gettext("Remove"),
      gettext("They lose their seat and any points, but can join again."),
    ),
    removal(
      true,
      gettext("Ban"),
      gettext("They lose any points. Their name and their browser cannot join again."),
    ),
  ];
}
