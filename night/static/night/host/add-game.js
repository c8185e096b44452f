/** The dialog that adds a game to the line-up, with that game's own settings. */

import { followConditions } from "#rooms/ui/conditions.js";
import { dialog, hasDialog, toast } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";
import { whileShown } from "#rooms/ui/while-shown.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Offer } from "../protocol.js" */

/** @type {(room: Room, offer: Offer) => Promise<void>} */
export async function addGame(room, { game, title }) {
  const form = await settingsForm(game);
  if (!form) return toast(gettext("The settings could not be loaded. Try again."), "bad");
  if (hasDialog()) return;
  const element = dialog(title, form);
  followConditions(form);
  let sent = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!sent) sent = room.send("ADD_GAME", { game, settings: filledIn(form) });
  });
  const retry = () => {
    sent = false;
  };
  whileShown(element, (signal) => {
    room.on("GAME_ADDED", () => element.close(), { signal });
    room.on("ERROR", retry, { signal });
    room.on("WELCOME", retry, { signal });
  });
}

/** @param {string} game */
async function settingsForm(game) {
  const response = await fetch(`/night/settings/${game}/`, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return null;
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector("form");
}

/**
 * A setting that is empty or does not apply keeps its default.
 * @param {HTMLFormElement} form
 */
function filledIn(form) {
  const typed = [...new FormData(form)].filter(
    ([name, value]) => value !== "" && name !== "preset",
  );
  const boxes = [...form.querySelectorAll("input")]
    .filter((input) => input.type === "checkbox")
    .map((box) => [box.name, box.checked]);
  return Object.fromEntries([...typed, ...boxes]);
}
