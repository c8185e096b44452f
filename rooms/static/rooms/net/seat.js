/** What this browser keeps in order to get its seat back. */

import { forget, load, save } from "../ui/storage.js";
import { request } from "./api.js";

const COOKIE_SECONDS = 7 * 24 * 60 * 60;
/** Every request carries them all, and proxies refuse long headers. */
const MOST_COOKIES = 20;

/**
 * @param {string} code
 * @param {string} view
 */
const key = (code, view) => `seat:${code}:${view}`;

/**
 * @param {string} code
 * @param {string} view
 * @returns {string | null}
 */
export function loadToken(code, view) {
  return load(key(code, view), /** @type {string | null} */ (null));
}

/**
 * @param {string} code
 * @param {string} view
 * @param {string | null} token
 */
export function saveToken(code, view, token) {
  if (token) save(key(code, view), token);
  else forget(key(code, view));
}

/**
 * Lets a guest open the game's results and replays as ordinary pages.
 * @param {string} code
 * @param {string} token
 */
export function shareWithPages(code, token) {
  const set = (/** @type {string} */ pair, /** @type {number} */ seconds) => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https.
    document.cookie = `${pair}; path=/; max-age=${seconds}; samesite=lax`;
  };
  set(`seat-${code}=${token}`, COOKIE_SECONDS);
  const oldestFirst = document.cookie.split("; ").filter((pair) => pair.startsWith("seat-"));
  for (const pair of oldestFirst.slice(0, -MOST_COOKIES)) set(pair, 0);
}

/** A random secret, the same in every game. The server keeps only a hash of it. */
export function device() {
  const secret = load("device", "") || crypto.getRandomValues(new Uint32Array(4)).join("-");
  save("device", secret);
  return secret;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {Blob} picture
 * @returns {Promise<string>} The ticket that puts the picture on the seat.
 */
export async function uploadPicture(code, token, picture) {
  const body = new FormData();
  body.append("file", picture, "picture");
  const headers = { "X-Seat-Token": token };
  const reply = await request("POST", `/api/games/${code}/picture/`, { headers, body });
  return reply.ticket;
}
