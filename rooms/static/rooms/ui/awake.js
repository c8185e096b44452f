/** Keeps the screen from dimming and locking, which would cut a phone off from its game. */

import { MP4 } from "./blank-video.js";
import { h } from "./dom.js";

/** Well before the video ends. */
const REWIND_MS = 4000;

/** @param {import("../net/room.js").Room} room */
export function stayAwake(room) {
  /** @type {AbortController | null} */
  let holding = null;

  function update() {
    const inGame = room.status !== "closed" && ["lobby", "playing"].includes(room.info.status);
    if (inGame && !document.hidden) {
      if (holding) return;
      holding = new AbortController();
      hold(holding.signal);
    } else release();
  }

  function release() {
    holding?.abort();
    holding = null;
  }

  room.ready(() => {
    for (const event of /** @type {const} */ (["WELCOME", "ROOM"])) room.on(event, update);
    room.on("STATUS", ({ status }) => status === "closed" && release());
    room.on("REFUSED", release);
    document.addEventListener("visibilitychange", update);
  });
}

/** @param {AbortSignal} signal */
async function hold(signal) {
  // Plain http has no Wake Lock, and Safari refuses one that no gesture asked for.
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (signal.aborted) lock?.release();
  else if (lock) signal.addEventListener("abort", () => lock.release());
  else playVideo(signal);
}

/**
 * Browsers stay awake for a video if it has a sound track (Firefox, WebKit), does not loop (WebKit)
 * and is large (Chrome). Muted, it leaves the guest's music alone.
 * @param {AbortSignal} signal
 */
function playVideo(signal) {
  const video = h("video", { class: "awake", playsinline: true, "aria-hidden": true, src: MP4 });
  video.addEventListener("error", useFreeFormat, { signal, once: true });
  document.body.append(Object.assign(video, { muted: true }));

  async function useFreeFormat() {
    const free = await import("./blank-video-free.js").catch(() => null);
    if (!free || signal.aborted) return;
    video.src = free.WEBM;
    play();
  }

  function play() {
    if (video.currentTime > 1) video.currentTime = 0;
    // A phone that is saving power refuses, except during a tap.
    if (video.paused) video.play().catch(() => {});
  }

  const rewinding = setInterval(play, REWIND_MS);
  addEventListener("click", () => video.paused && play(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(rewinding);
    video.removeAttribute("src");
    video.load();
    video.remove();
  });
  play();
}
