/** Finding a player, and what the host can do about them. */

import { useSignal } from "@preact/signals";
import { Avatar, Button, Icon } from "../../components/controls.jsx";
import { openDialog } from "../../components/embed.jsx";
import { Search } from "../../components/fields.jsx";
import { useRedraw } from "../../components/hooks.js";
import { prompt } from "../dialog.js";
import { formatNumber, gettext } from "../i18n.js";
import { page } from "../page.js";
import { Missing } from "./missing.jsx";
import { remove } from "./removal.js";
import { Several } from "./several.jsx";
import { Waiting } from "./waiting.jsx";

/** @import { Room } from "../../net/room.js" */
/** @import { Profile } from "../../protocol.js" */
/** @import { PlayerAction } from "../people.js" */

/** The newest first, since trouble has usually just arrived. Search finds the rest. */
const ROWS_AT_ONCE = 60;

/** @param {{room: Room, gameActions: PlayerAction[]}} props */
export function Players({ room, gameActions }) {
  useRedraw(room, "ROSTER");
  const search = useSignal("");
  const several = useSignal(false);
  const most = useSignal(ROWS_AT_ONCE);
  const found = room.roster.search(search.value);
  const shown = found.slice(-most.value).reverse();
  const counts = { shown: shown.length, all: formatNumber(found.length) };
  const chooseSeveral = () => {
    several.value = true;
  };
  const showEveryone = () => {
    [several.value, search.value] = [false, ""];
  };
  const showMore = () => {
    most.value *= 4;
  };
  return (
    <div class="stack">
      {page.missing && <Missing address={page.missing} />}
      <Search label={gettext("Search by name")} text={search} />
      <div class="row spread">
        <p class="muted small">{gettext("Showing %(shown)s of %(all)s", counts)}</p>
        {!several.value && found.length > 1 && (
          <Button label={gettext("Remove several")} kind="small quiet" onClick={chooseSeveral} />
        )}
      </div>
      {several.value ? (
        <Several room={room} found={found} shown={shown} done={showEveryone} />
      ) : (
        <List players={shown} actions={[...gameActions, ...sharedActions(room)]} />
      )}
      {shown.length < found.length && (
        <Button label={gettext("Show more")} kind="small" onClick={showMore} />
      )}
      {room.parent && !several.value && <Waiting room={room} />}
    </div>
  );
}

/** @param {{players: Profile[], actions: PlayerAction[]}} props */
function List({ players, actions }) {
  return (
    <ul class="people plain">
      {players.map((player) => (
        <li key={player.seat}>
          <button
            type="button"
            class="button quiet"
            aria-haspopup="dialog"
            onClick={() => openMenu(player, actions)}
          >
            <Avatar player={player} />
            <bdi class="truncate">{player.name}</bdi>
            {player.bot && <span class="badge">{page.botLabel}</span>}
            {!player.online && <span class="badge warning">{gettext("Offline")}</span>}
            <span class="push">
              <Icon name="more" />
            </span>
          </button>
        </li>
      ))}
    </ul>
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
  /** @type {(ban: boolean, label: string) => PlayerAction} */
  const removal = (ban, label) => ({
    label,
    danger: true,
    when: ({ seat, bot }) => seat !== room.seat && !(ban && bot),
    run: (player) => remove(room, [player], ban),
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
    removal(false, gettext("Remove")),
    removal(true, gettext("Ban")),
  ];
}
