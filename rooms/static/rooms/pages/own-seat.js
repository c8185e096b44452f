/** What a guest can do with their own seat: change how it looks, give it up, or leave. */

import { Room } from "../net/room.js";
import { loadToken } from "../net/seat.js";
import { confirm, dialog, toast } from "../ui/dialog.js";
import { button, find, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page, viewAddress } from "../ui/page.js";
import { forget, load, save } from "../ui/storage.js";
import { whileShown } from "../ui/while-shown.js";
import { toBlob } from "./picture.js";
import { portrait } from "./portrait.js";

/** @param {Room} room */
export function openOwnSeat(room) {
  const you = () => room.profile ?? { name: "", about: "", picture: "" };
  /** @param {object} change For the next game's form. */
  const remember = (change) => save("profile", { ...load("profile", you()), ...change });
  const offline = () => toast(gettext("Not connected just now. Try again in a moment."), "bad");

  const face = portrait(you, setPicture, (message) => toast(message, "bad"));
  const about = h("input", { value: you().about, dir: "auto", enterkeyhint: "done" });

  /** @param {string} picture */
  function setPicture(picture) {
    if (room.status !== "online") return offline();
    remember({ picture });
    room.setPicture(picture ? toBlob(picture) : null);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (about.value === you().about) return element.close();
    if (!room.send("SET_ABOUT", { about: about.value })) offline();
  }

  /** @type {(title: string, next: string) => Promise<void>} */
  async function leave(title, next) {
    const seat =
      room.info.status === "lobby"
        ? gettext("Your seat will be freed.")
        : gettext("The game goes on without you. Your score so far is kept.");
    const text = room.parent ? `${seat} ${gettext("You keep your place in the night.")}` : seat;
    const action = gettext("Give up my seat");
    if (room.info.status !== "finished" && !(await confirm({ title, text, action }))) return;
    room.on("LEFT", () => {
      save("watching", page.code);
      location.replace(next);
    });
    if (!room.send("LEAVE_GAME")) offline();
  }

  /** @param {MouseEvent} event Whoever had the phone must not stay behind in the lobby. */
  function handOn(event) {
    if (room.info.status !== "lobby" || !room.send("LEAVE_GAME")) return;
    event.preventDefault();
    room.on("LEFT", () => location.assign(page.signIn ?? "/"));
  }

  const languages = find(".language select").cloneNode(true);
  const [watch, go] = [gettext("Just watch"), gettext("Leave")];
  const form = h(
    "form",
    { class: "stack", onsubmit },
    face.element,
    h("label", { class: "field" }, gettext("Say something about yourself"), about),
    h("label", { class: "field language" }, gettext("Language"), languages),
    h("button", { class: "button primary" }, gettext("Done")),
    !room.isHost &&
      h(
        "div",
        { class: "row center" },
        button(watch, () => leave(watch, viewAddress("watch")), { kind: "small", icon: "eye" }),
        button(go, () => leave(go, "/"), { kind: "small", icon: "back" }),
        page.signIn &&
          h(
            "a",
            { class: "button small", href: page.signIn, onclick: handOn },
            gettext("Not you?"),
          ),
      ),
  );
  const element = dialog(you().name, form);
  whileShown(form, (signal) => {
    let saved = you().about;
    const changed = () => {
      face.draw();
      if (you().about === saved) return;
      saved = you().about;
      remember({ about: saved });
      element.close();
    };
    room.on("SEAT", changed, { signal });
  });
}

/**
 * A photo that the host has taken away must not wait in the next join form.
 * @param {Room} room
 */
export function forgetRemovedPicture(room) {
  let had = false;
  const check = () => {
    const has = Boolean(room.profile?.picture);
    if (had && !has) save("profile", { ...load("profile", room.profile), picture: "" });
    had = has;
  };
  room.on("WELCOME", check);
  room.on("SEAT", check);
}

/** Whether this browser holds a seat here, and has not yet chosen to watch. */
export function hasUnattendedSeat() {
  const chosen = load("watching", "") === page.code || load("keeping-seat", "") === page.joinCode;
  return Boolean(loadToken(page.code, "play")) && !page.over && !chosen;
}

export function stopWatching() {
  forget("watching");
  forget("keeping-seat");
}

/**
 * For a guest who opens the watch page while they have a seat, and would lose unawares.
 * @param {() => void} watch
 */
export function seatOrWatch(watch) {
  // Said once for a whole night, whereas each of its games has its own seat to give up.
  function keep() {
    save("keeping-seat", page.joinCode);
    watch();
  }

  function gaveUp() {
    save("watching", page.code);
    watch();
  }

  function giveUp() {
    const seat = new Room({ ...page, view: "play" });
    seat.on("WELCOME", () => seat.send("LEAVE_GAME"));
    seat.on("LEFT", gaveUp);
    seat.on("REFUSED", gaveUp);
    seat.enter();
  }

  return h(
    "section",
    { class: "card empty narrow" },
    h("h1", null, gettext("You have a seat in this game")),
    h("p", null, gettext("While you only watch, it still counts as playing.")),
    h(
      "div",
      { class: "stack" },
      h("a", { class: "button primary", href: viewAddress("play") }, gettext("Back to my seat")),
      button(gettext("Give up my seat and watch"), giveUp),
      button(gettext("Keep it, and watch here"), keep, { kind: "quiet" }),
    ),
  );
}
