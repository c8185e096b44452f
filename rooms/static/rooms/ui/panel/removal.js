/** Removing players, after saying what goes with them. */

import { confirm, toast } from "../dialog.js";
import { formatScore, gettext, ngettext } from "../i18n.js";

/** @import { Room } from "../../net/room.js" */
/** @import { AtStake, NamedGuest } from "../../protocol.js" */

/** As many seat numbers as fit one frame. */
const SEATS_AT_ONCE = 2000;

/**
 * @param {Room} room
 * @param {{seat: number, name: string}[]} players
 * @param {boolean} ban
 * @returns {Promise<boolean>} Whether the host went ahead.
 */
export async function remove(room, players, ban) {
  const parts = [];
  for (let at = 0; at < players.length; at += SEATS_AT_ONCE) {
    parts.push(players.slice(at, at + SEATS_AT_ONCE).map(({ seat }) => seat));
  }
  let points = 0;
  for (const seats of parts) {
    const stake = await atStake(room, seats);
    if (!stake) return notConnected();
    points += stake.points;
  }
  const title =
    players.length === 1
      ? players[0].name
      : ngettext("%(count)s player", "%(count)s players", players.length);
  return (
    (await ask(room, title, points, ban)) &&
    (parts.every((seats) => room.send("REMOVE_PLAYERS", { seats, ban })) || notConnected())
  );
}

/**
 * A guest of the night who has no seat in this game.
 * @type {(room: Room, guest: NamedGuest, ban: boolean) => Promise<unknown>}
 */
export async function removeWaiting(room, { guest, name }, ban) {
  const sure = await ask(room, name, 0, ban);
  return sure && (room.send("REMOVE_WAITING", { guest, ban }) || notConnected());
}

/** @type {(room: Room, title: string, points: number, ban: boolean) => Promise<boolean>} */
function ask(room, title, points, ban) {
  const text = [
    ban ? gettext("Their name and their browser cannot join again.") : wayBack(room),
    points && gettext("Their score of %(points)s goes too.", { points: formatScore(points) }),
    room.parent && gettext("They leave the whole night, with any night points that they have won."),
  ];
  const action = ban ? gettext("Ban") : gettext("Remove");
  return confirm({ title, text: text.filter(Boolean).join(" "), action, danger: true });
}

/** @param {Room} room */
function wayBack(room) {
  const { locked, status } = room.info;
  if (locked)
    return gettext("They lose their seat, and cannot join again while the room is locked.");
  // Once it has begun, a game may take nobody new.
  return status === "lobby"
    ? gettext("They lose their seat, but can join again.")
    : gettext("They lose their seat, but are not banned.");
}

/**
 * @param {Room} room
 * @param {number[]} seats
 * @returns {Promise<AtStake | null>} Null if the connection is lost.
 */
function atStake(room, seats) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    room.on("AT_STAKE", resolve, waiting);
    room.on("STATUS", () => resolve(null), waiting);
    if (!room.send("CHECK_REMOVAL", { seats })) resolve(null);
  }).finally(() => waiting.abort());
}

function notConnected() {
  toast(gettext("Not connected just now. Try again in a moment."), "bad");
  return false;
}
