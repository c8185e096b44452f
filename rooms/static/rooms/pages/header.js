/** The bar above every game: the code, who you are, the connection, and the host's tools. */

import { announce } from "../ui/announce.js";
import { avatar } from "../ui/avatar.js";
import { dialog } from "../ui/dialog.js";
import { fill, find, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { muteButton } from "../ui/mute.js";
import { page } from "../ui/page.js";
import { wake } from "../ui/sound.js";
import { openOwnSeat } from "./own-seat.js";
import { showSeatRequests } from "./seat-requests.js";

/** @import { Room } from "../net/room.js" */

/** @param {Room} room */
export function header(room) {
  const showLock = () => {
    find("#locked").toggleAttribute("hidden", !room.info.locked);
    document.documentElement.toggleAttribute("data-locked", room.info.locked);
  };
  const showYou = ({ profile } = room) =>
    fill(find("#you"), profile && [avatar(profile), h("bdi", { class: "truncate" }, profile.name)]);
  const showStorage = ({ ok = true }) => find("#storage").toggleAttribute("hidden", ok);
  find("#you").onclick = () => openOwnSeat(room);
  room.on("ROOM", showLock);
  room.on("SEAT", () => showYou());
  room.on("STORAGE", showStorage);
  room.on("WELCOME", () => {
    showLock();
    showYou();
    showStorage({});
  });
  find("#invite").onclick = async () =>
    dialog(gettext("How to join"), (await import("../ui/invitation.js")).invitation());
  if (room.view === "host") {
    find("#people").onclick = async () => (await import("../ui/people.js")).openPeople(room);
    showSeatRequests(room);
    room.on("WELCOME", () => find("#people").removeAttribute("hidden"));
  }
  if (room.view === "screen") fullscreenButton(find("#fullscreen"));
  if (room.view !== "play") wake();
  find("#theme").before(muteButton());
  connectionState(room, find("#connection"));
}

/** @param {HTMLElement} element */
function fullscreenButton(element) {
  element.hidden = !document.fullscreenEnabled;
  element.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

/**
 * @param {Room} room
 * @param {HTMLElement} banner
 */
function connectionState(room, banner) {
  // Only a page on the server's own computer is told about reach, and it needs no Wi-Fi.
  const lost = page.reach
    ? gettext("Connection lost. Reconnecting… If you closed Game Night’s window, start it again.")
    : gettext("Connection lost. Reconnecting…");
  const blocked = gettext(
    "The site answers, but its live connection will not open. A VPN, iCloud Private Relay or a filter on this network may be blocking WebSockets. Turn it off, or ask the host for the address that ends in .local.",
  );
  room.on("STATUS", ({ status, reason }) => {
    document.documentElement.dataset.connection = status;
    if (status === "online" && !banner.hidden) announce(gettext("Connected again"));
    banner.hidden = status !== "offline";
    const text = reason === "blocked" ? blocked : lost;
    if (banner.textContent !== text) banner.textContent = text;
  });
}
