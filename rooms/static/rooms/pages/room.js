/** The shell around every game: it gets the page into the room, then hands the game the stage. */

import { Room } from "../net/room.js";
import { loadToken } from "../net/seat.js";
import { checkSite } from "../net/site.js";
import { stayAwake } from "../ui/awake.js";
import { closeDialogs, toast } from "../ui/dialog.js";
import { fill, find, h, show } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { load, save } from "../ui/storage.js";
import { header } from "./header.js";
import { followHostsLanguage } from "./hosts-language.js";
import { forgetRemovedPicture, hasUnattendedSeat, seatOrWatch, stopWatching } from "./own-seat.js";
import { profileForm } from "./profile.js";
import { turnedAway } from "./turned-away.js";

/** @import { Guest } from "../net/room.js" */

/** Refusals that the guest can put right in the form. */
const CORRECTABLE = [
  "name_taken",
  "invalid_name",
  "invalid_about",
  "invalid_token",
  "no_such_seat",
];
/** In a game of a night, any other refusal leads back to the night. */
const STAYING = ["replaced", "given_away"];
const SIGNED_OUT = ["signed_out", "pin_needed"];
const ASK_AGAIN_MS = 2000;

const justSignedIn = page.member && location.hash === "#member";
const door = find("#door");
const stage = find("#stage");
const room = new Room(page);
const night =
  page.joinCode === page.code ? null : `/${page.view}/${page.joinCode}/?k=${page.joinKey}`;
/** Loads while the guest types a name. */
const game = import(page.script);
const round =
  page.partyRound && import("../party/round.js").then(({ follow }) => follow(room), checkSite);
/** @type {Guest} */
let lastTry = {};
/** Whether the host has been asked for a lost seat. */
let waiting = false;

/** @param {HTMLElement} screen */
function showDoor(screen) {
  closeDialogs({ all: true });
  [stage.hidden, door.hidden] = [true, false];
  show(door, screen);
}

/** @param {{code: string, message?: string}} [refusal] Why the last try failed. */
function askName(refusal) {
  const needsNone = page.nameless && page.view === "play" && !page.over;
  // A token that is of no use has just been dropped, so that refusal cannot come twice.
  if (needsNone && (!refusal || refusal.code === "invalid_token")) enter({});
  else showDoor(page.over ? turnedAway({ code: "too_late" }, begin) : profileForm(enter, refusal));
}

function begin() {
  const mayPlay =
    page.view === "host" && page.hostMayPlay && load("only-hosting", "") !== page.code;
  if (page.view === "watch" && hasUnattendedSeat()) showDoor(seatOrWatch(() => enter({})));
  else if (room.token || (page.over && page.member)) enter({});
  else if (night && page.view === "play") location.replace(night);
  else if (page.view === "play" && page.signIn && !page.member) location.replace(page.signIn);
  else if (justSignedIn) enter({});
  else if (page.view === "play" || mayPlay) askName();
  else enter({ playing: false });
}

/** @param {Guest} guest */
async function enter(guest) {
  if (page.view === "host" && guest.playing === false) save("only-hosting", page.code);
  showDoor(h("h1", { class: "waiting" }, gettext("Getting you in…")));
  if (page.view === "play") stopWatching();
  [lastTry, waiting] = [guest, false];
  await Promise.all([game, round]);
  // A host plays under their own name, unless they have asked to be a member.
  const member = page.view === "play" || justSignedIn ? page.member : null;
  room.enter({ ...guest, memberToken: member?.token });
}

/** @param {{code: string, message?: string}} refusal */
function refused(refusal) {
  const reload = () => location.reload();
  if (refusal.code === "left") return;
  if (SIGNED_OUT.includes(refusal.code)) {
    if (page.view === "play" && page.signIn) location.replace(page.signIn);
    else reload();
  } else if (refusal.code === "awaiting_host") {
    if (!waiting) showDoor(turnedAway(refusal, reload));
    waiting = true;
    setTimeout(() => room.enter({ name: lastTry.name }), ASK_AGAIN_MS);
  } else if (waiting && refusal.code !== "banned")
    showDoor(turnedAway({ code: "declined" }, reload));
  else if (night && !STAYING.includes(refusal.code)) {
    save("sitting-out", sittingOut(page.code, page.joinCode));
    location.replace(night);
  } else if (CORRECTABLE.includes(refusal.code)) askName(refusal);
  else {
    const { name } = lastTry;
    showDoor(
      turnedAway(
        refusal,
        reload,
        name && !page.signIn ? () => enter({ name, reclaim: true }) : undefined,
      ),
    );
  }
}

/**
 * The night must not send the page back to a game that has refused it, unless the guest has since
 * joined the night afresh.
 * @type {(game: string, night: string) => string}
 */
const sittingOut = (game, night) => `${game} ${loadToken(night, "play")}`;

/** @param {{code: string, url: string}} next */
function forward({ code, url }) {
  if (load("sitting-out", "") === sittingOut(code, page.code)) return;
  if (room.isHost && room.seat === null) save("only-hosting", code);
  location.replace(url);
}

// An import() fails when an upgrade has taken its file away.
addEventListener("unhandledrejection", checkSite);
header(room);
if (!page.unhurried) stayAwake(room);
if (page.view === "screen") followHostsLanguage(room);
forgetRemovedPicture(room);
room.on("REFUSED", refused);
room.on("FORWARD", forward);
room.on("ERROR", ({ message }) => toast(message, "bad"));
room.on("STATUS", ({ status, reason }) => {
  if (status === "closed") refused({ code: reason });
  if (status !== "online") return;
  waiting = false;
  [stage.hidden, door.hidden] = [false, true];
  fill(door);
});
game.then(
  ({ mount }) => room.ready(() => mount(stage, room)),
  (error) => {
    const message = gettext("The game did not load. Check the Wi-Fi.");
    showDoor(turnedAway({ code: "load", message }, () => location.reload()));
    reportError(error);
  },
);
begin();
