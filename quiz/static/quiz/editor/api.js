/** The quiz API, as the editor uses it. */

import { pageData } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @type {{id: number | null, user: number, owner: string, types: string[], api: string, pages: string}} */
export const setup = pageData("setup");

/** Its message is for the author; `fields` holds what a 400 said about each field. */
export class Refused extends Error {
  /**
   * @param {number} status 0 when there was no answer.
   * @param {Record<string, string | string[]>} fields
   */
  constructor(status, fields) {
    super(
      explain(status) ||
        Object.values(fields).flat().join(" ") ||
        gettext("The server did not answer. Try again."),
    );
    this.status = status;
    this.fields = fields;
  }
}

/** @param {number} status */
function explain(status) {
  if (status === 401) return gettext("You are logged out. Log in in another tab, then try again.");
  if (status === 413) return gettext("That is too large to upload.");
}

/**
 * @param {string} method
 * @param {string} path Within the quiz API.
 * @param {object} [data]
 * @returns {Promise<any>}
 */
export async function request(method, path, data) {
  const isForm = data instanceof FormData;
  const response = await fetch(setup.api + path, {
    method,
    cache: "no-store",
    body: isForm ? data : JSON.stringify(data),
    headers: {
      // Read afresh, since logging in again changes it.
      "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "",
      ...(!isForm && { "Content-Type": "application/json" }),
    },
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refused(response && !response.ok ? response.status : 0, answer ?? {});
}

/**
 * @param {File} file
 * @returns {Promise<{id: string, type: string}>}
 */
export function upload(file) {
  const form = new FormData();
  form.append("file", file);
  return request("POST", "media/", form);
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
