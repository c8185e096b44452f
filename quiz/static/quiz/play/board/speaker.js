/** Which page makes the room's sound. A laptop often has both the controls and the projector open. */

import { isLarge } from "./screen.js";

let projectorSounds = false;

export function isLoud() {
  return isLarge() && !projectorSounds;
}

/**
 * The host's page falls silent for a projector in the same browser, since two would echo.
 * @param {import("#rooms/net/room.js").Room} room
 */
export function shareSpeaker({ code, view }) {
  if (!("BroadcastChannel" in globalThis)) return;
  const tabs = new BroadcastChannel(`quiz-speaker:${code}`);
  if (view === "host") {
    tabs.onmessage = ({ data }) => {
      if (data !== "ask") projectorSounds = data === "on";
    };
    tabs.postMessage("ask");
  } else if (view === "screen") {
    // A page may make sound only once it has been clicked.
    let clicked = false;
    const claim = () => clicked && tabs.postMessage("on");
    tabs.onmessage = ({ data }) => data !== "on" && claim();
    addEventListener("click", () => {
      clicked = true;
      claim();
    });
    addEventListener("pagehide", () => tabs.postMessage("off"));
  }
}
