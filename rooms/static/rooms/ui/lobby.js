/** The wait before a game: how to join, and who has. */

import { announce } from "./announce.js";
import { avatar } from "./avatar.js";
import { fill, h } from "./dom.js";
import { formatNumber, gettext, ngettext } from "./i18n.js";
import { keyedList } from "./keyed.js";
import { live } from "./live.js";
import { page } from "./page.js";
import { play } from "./sound.js";

/** @import { Room } from "../net/room.js" */
/** @import { Child } from "./dom.js" */
/** @import { Profile } from "../net/roster.js" */

/** The newest arrivals, about as many as a projector holds. The rest are a number. */
const MOST_TILES = 36;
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
    h("div", { class: "row" }, h("h1", { dir: "auto" }, page.title), count, buttons),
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
  let known = room.roster.count;

  function draw() {
    const total = room.roster.count;
    const newest = [...room.roster.values()].slice(-MOST_TILES).reverse();
    const unseen = newest.length ? total - newest.length : 0;
    count.textContent = ngettext("%(count)s player", "%(count)s players", total);
    rest.className = total ? "muted center" : "waiting";
    fill(
      rest,
      !total && gettext("Who will be first?"),
      unseen > 0 && gettext("and %(count)s more", { count: formatNumber(unseen) }),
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
    fill(
      card,
      avatar(room.profile),
      h("h2", null, gettext("You’re in!")),
      h("p", null, h("bdi", { class: "display" }, room.profile.name)),
      h("p", null, gettext("Waiting for the game to start…")),
    );
  }

  // Loaded late, since guests need neither.
  if (!guest) import("./invitation.js").then(({ invitation }) => fill(card, invitation()));
  if (room.view === "host" || room.view === "screen") {
    import("./music.js").then(({ music }) => live(element, () => [music("lobby", element)]));
  }
  return live(element, () => {
    draw();
    drawYou();
    return [room.on("ROSTER", draw), room.on("SEAT", drawYou)];
  });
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
    profile.bot && h("span", { class: "badge" }, gettext("Bot")),
  );
}
