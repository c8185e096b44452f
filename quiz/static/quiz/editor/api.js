/** The quiz API, as the editor uses it. */

import { request as ask } from "#rooms/net/api.js";
import { pageData } from "#rooms/ui/dom.js";

/**
 * @type {{id: number | null, user: number, owner: string, types: string[], untitled: string,
 *   longest: {title: number, description: number}, most: {seconds: number, points: number},
 *   api: string, pages: string, login: string}}
 */
export const setup = pageData("setup");

/** A request that hangs is given up after this long, and the time that its bytes need. */
const PATIENCE_MS = 10_000;
/** A poor phone link. */
const BYTES_PER_MS = 10;
/** Browsers finish requests of up to 64 KB after their page has gone. A character takes 3 bytes. */
const OUTLIVES_PAGE = 20_000;

/** @param {string} path Within the quiz API. */
export function get(path) {
  return ask("GET", setup.api + path);
}

/** @param {string} body */
export const outlivesPage = (body) => body.length < OUTLIVES_PAGE;

/**
 * @param {number | null} id Null makes a new quiz.
 * @param {{body: string, key: string}} change
 * @returns {Promise<{id: number, revision: number, problems: Record<string, string[]>}>}
 */
export function sendChange(id, { body, key }) {
  const [method, path] = id === null ? ["POST", "drafts/"] : ["PUT", `${id}/draft/`];
  const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil(body.length / BYTES_PER_MS));
  return ask(method, setup.api + path, { body, key, signal, keepalive: outlivesPage(body) });
}

/**
 * @param {File} file
 * @param {AbortController} attempt
 * @returns {Promise<{id: string, type: string}>}
 */
export function upload(file, attempt) {
  const body = new FormData();
  body.append("file", file);
  // The server works on a picture before it answers.
  setTimeout(() => attempt.abort(), 3 * PATIENCE_MS + file.size / BYTES_PER_MS);
  return ask("POST", `${setup.api}media/`, { body, signal: attempt.signal });
}

/** @param {string} id */
export function mediaUrl(id) {
  return `${setup.api}media/${id}/`;
}

/** @type {Map<string, string>} */
const clips = new Map();

/**
 * Safari plays a clip only from a server that answers range requests, or from memory.
 * @param {string} id
 */
export async function clipUrl(id) {
  if (!clips.has(id)) {
    const response = await fetch(mediaUrl(id)).catch(() => null);
    if (response?.ok) clips.set(id, URL.createObjectURL(await response.blob()));
  }
  return clips.get(id) ?? mediaUrl(id);
}
