/** The wait before a game: how to join, and who has. */

import { announce } from "./announce.js";
import { avatar } from "./avatar.js";
import { fill, h } from "./dom.js";
import { gettext, ngettext } from "./i18n.js";
import { keyedList } from "./keyed.js";
import { page } from "./page.js";
import { signature } from "./signature.js";
import { play } from "./sound.js";
import { whileShown } from "./while-shown.js";

/** @import { Room } from "../net/room.js" */
/** @import { Child } from "./dom.js" */
/** @import { Roster } from "../net/roster.js" */
/** @import { Profile } from "../protocol.js" */

/** The newest arrivals, about as many as a projector holds. The count has the rest. */
const MOST_TILES = 36;
/** In a rush, a full wall takes only a few from each batch, so that its cost stays the same. */
const MOST_AT_ONCE = 3;
/** Up to this many, tiles are large and show descriptions. */
const ROOMY = 12;

/**
 * @param {Room} room
 * @param {{actions?: Child, details?: Child}} [parts] The game's buttons, and a word on its rules.
 */
export function lobby(room, { actions, details } = {}) {
  const guest = room.view === "play";
  const card = h("div", { class: guest ? "card tinted stack center you" : "card" });
  const count = h("h2", { class: "count tinted numeric" });
  const buttons = actions && h("div", { class: "row push" }, actions);
  const wall = h("ul", { class: "wall plain", "aria-label": gettext("Players") });
  const rest = h("p", { class: "muted center" });
  const element = h(
    "section",
    { class: "lobby stack" },
    h("div", { class: "row" }, signature(), h("h1", { dir: "auto" }, page.title), count, buttons),
    h(
      "div",
      { class: "halves" },
      card,
      h(
        "div",
        { class: "stack" },
        details && h("div", { class: "row center" }, details),
        wall,
        rest,
      ),
    ),
  );
  const drawWall = keyedList(wall, tile);
  /** @type {Profile[]} */
  let newest = [];
  let known = room.roster.count;

  function draw() {
    const total = room.roster.count;
    newest = featured(room.roster, newest);
    count.textContent = ngettext("%(count)s player", "%(count)s players", total);
    rest.className = total ? "muted center" : "waiting";
    fill(
      rest,
      !total && gettext("Who will be first?"),
      total > newest.length && gettext("…and more!"),
    );
    wall.classList.toggle("roomy", total <= ROOMY && !guest);
    drawWall(newest);
    if (total > known && !guest) {
      play("join");
      if (total <= ROOMY) announce(gettext("%(name)s joined", { name: newest[0].name }));
    }
    known = total;
  }

  function drawYou() {
    if (!guest || !room.profile) return;
    // A night shows its lobby to those who came too late for its first game.
    const wait =
      room.info.status === "lobby"
        ? gettext("Waiting for the game to start…")
        : gettext("Waiting for the next game…");
    fill(
      card,
      avatar(room.profile),
      h("h2", null, gettext("You’re in!")),
      h("p", null, h("bdi", { class: "display" }, room.profile.name)),
      h("p", null, wait),
    );
  }

  // Loaded late, since guests need neither.
  if (!guest) import("./invitation.js").then(({ invitation }) => fill(card, invitation()));
  if (room.view === "host" || room.view === "screen") {
    import("./music.js").then(({ music }) =>
      whileShown(element, (signal) => signal.addEventListener("abort", music("lobby", element))),
    );
  }
  return whileShown(element, (signal) => {
    draw();
    drawYou();
    room.on("ROSTER", draw, { signal });
    room.on("SEAT", drawYou, { signal });
  });
}

/**
 * Who is on the wall next, newest first.
 * @param {Roster} roster
 * @param {Profile[]} before
 */
function featured(roster, before) {
  const all = [...roster.values()];
  const kept = before.flatMap(({ seat }) => roster.get(seat) ?? []);
  if (kept.length < MOST_TILES) return all.slice(-MOST_TILES).reverse();
  const arrivals = all.slice(-MOST_AT_ONCE).filter(({ seat }) => seat > kept[0].seat);
  return [...arrivals.reverse(), ...kept].slice(0, MOST_TILES);
}

/** @param {Profile} profile */
function tile(profile) {
  return h(
    "li",
    {
      class: profile.online ? "pop" : "away",
      title: profile.about || null,
      vars: { "--beat": profile.seat % 7 },
    },
    avatar(profile),
    h(
      "div",
      null,
      h("p", { class: "name truncate", dir: "auto" }, profile.name),
      profile.about && h("p", { class: "about muted", dir: "auto" }, profile.about),
    ),
    profile.bot && h("span", { class: "badge" }, page.botLabel),
  );
}
