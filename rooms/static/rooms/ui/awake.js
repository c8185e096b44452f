/** Keeps the screen from dimming and locking, which would cut a phone off from its game. */

import { h } from "./dom.js";

/** Browsers count a video as playing only while it gets frames. */
const FRAME_MS = 1000;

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
 * Browsers let the screen sleep over a muted video file, and one with sound would stop the guest's
 * music. But they stay awake for a stream, which they take for a video call.
 * @param {AbortSignal} signal
 */
function playVideo(signal) {
  const canvas = h("canvas", { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  // Safari's Lockdown Mode, for one, has no streams.
  const stream = canvas.captureStream?.();
  if (!pen || !stream) return;
  const video = h("video", { class: "awake", playsinline: true, "aria-hidden": true });
  document.body.append(Object.assign(video, { muted: true, srcObject: stream }));

  function play() {
    pen?.fillRect(0, 0, 1, 1);
    // A phone that is saving power refuses, except during a tap.
    if (video.paused) video.play().catch(() => {});
  }

  const frames = setInterval(play, FRAME_MS);
  addEventListener("click", play, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(frames);
    for (const track of stream.getTracks()) track.stop();
    Object.assign(video, { srcObject: null }).remove();
  });
  play();
}
