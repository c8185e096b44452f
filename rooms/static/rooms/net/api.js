/** Requests to the site's API. Whatever goes wrong is a `Refused`, in words fit to show. */

import { gettext } from "../ui/i18n.js";

export class Refused extends Error {
  /**
   * @param {number} status 0 when there was no answer.
   * @param {Record<string, any>} fields The reply: a `detail`, or messages by field.
   */
  constructor(status, fields = {}) {
    const said = Object.values(fields)
      .flat()
      .filter((each) => typeof each === "string");
    super(explain(status, said.join(" ")));
    this.status = status;
    this.fields = fields;
  }

  /** A 403 is a page whose session has changed under it. */
  get needsLogin() {
    return this.status === 401 || this.status === 403;
  }

  /** Whether the same request may succeed later. */
  get isPassing() {
    return this.needsLogin || [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * @param {number} status
 * @param {string} said Empty if it was not the API that answered, but a proxy or an error page.
 */
function explain(status, said) {
  if (status === 0) return gettext("The server cannot be reached. Check the connection.");
  if (status === 401) return gettext("You are logged out. Log in again, in another tab.");
  if (status === 404) return gettext("That is no longer here.");
  if (status === 413) return said || gettext("That is too large to upload.");
  return said || gettext("Something went wrong on the server.");
}

/** Read afresh, since logging in again changes it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/** For a request's `key`, so that sending it again does nothing twice. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {string} method
 * @param {string} url
 * @param {{body?: FormData | Blob | string, key?: string, headers?: Record<string, string>,
 *   signal?: AbortSignal, keepalive?: boolean}} [options] A `body` that is a string is JSON.
 * @returns {Promise<any>}
 */
export async function request(method, url, { key, headers, ...options } = {}) {
  const response = await fetch(url, {
    method,
    cache: "no-store",
    ...options,
    headers: {
      "X-CSRFToken": csrfToken(),
      ...(typeof options.body === "string" && { "Content-Type": "application/json" }),
      ...(key && { "Idempotency-Key": key }),
      ...headers,
    },
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refused(response && !response.ok ? response.status : 0, answer ?? {});
}
