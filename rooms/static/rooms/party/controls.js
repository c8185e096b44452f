/** Pause and Skip. They are in the same place in the bar, whichever room the party is in. */

import { confirm } from "../ui/dialog.js";
import { button, fill, find, h, icon } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @import { Room } from "../net/room.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {Room} room
 * @param {() => Parameters<typeof confirm>[0] | undefined} [warning] What to ask before skipping.
 */
export function hostButtons(room, warning) {
  const element = h("div", { class: "party-buttons", hidden: true });
  /** @type {boolean | undefined} */
  let showsPaused;
  if (room.view === "host") find(".room-bar .menu").prepend(element);

  async function skip() {
    const question = warning?.();
    if (!question || (await confirm(question))) room.send("SKIP_ROUND");
  }

  /** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
  const tool = (name, label, onclick) =>
    h(
      "button",
      { type: "button", class: "button small", onclick },
      icon(name),
      h("span", { class: "wordy" }, label),
    );

  /** @param {{paused: boolean, shown: boolean}} state */
  function update({ paused, shown }) {
    element.hidden = !shown;
    document.documentElement.toggleAttribute("data-party-host", shown && room.isHost);
    if (paused === showsPaused) return;
    showsPaused = paused;
    fill(
      element,
      paused
        ? tool("play", gettext("Resume"), () => room.send("RESUME_PARTY"))
        : tool("pause", gettext("Pause"), () => room.send("PAUSE_PARTY")),
      tool("skip", gettext("Skip"), skip),
    );
  }

  return { update };
}

/** @type {(room: Room, more?: Child) => HTMLElement} */
export function pausedNotice(room, more) {
  const resume = () => room.send("RESUME_PARTY");
  return h(
    "section",
    { class: "party-paused card tinted stack center pop", "data-option": 4 },
    h("h1", null, icon("pause"), " ", gettext("We’ll be right back")),
    h("p", null, gettext("The party is paused, and its clock has stopped.")),
    room.isHost && button(gettext("Back to the show"), resume, { kind: "go big", icon: "play" }),
    more,
  );
}
