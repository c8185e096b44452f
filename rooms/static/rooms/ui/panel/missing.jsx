/** In a group's game: which group it is, and its members who have not joined. */

import { useState } from "preact/hooks";
import { useWhileShown } from "../../components/hooks.js";
import { request } from "../../net/api.js";
import { formatNumber, gettext } from "../i18n.js";

/** @typedef {{group: string, missing: {name: string}[]}} Found */

const POLL_MS = 2000;

/** @param {{address: string}} props */
export function Missing({ address }) {
  const [found, setFound] = useState(/** @type {Found | null} */ (null));
  useWhileShown((signal) => {
    const ask = () => request("GET", address, { signal }).then(setFound, () => setFound(null));
    const timer = setInterval(ask, POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    ask();
  });
  if (!found) return null;
  const { group, missing } = found;
  if (!missing.length) return <p>{gettext("Everyone in %(group)s has joined.", { group })}</p>;
  const count = formatNumber(missing.length);
  return (
    <details>
      <summary>{gettext("Missing from %(group)s: %(count)s", { group, count })}</summary>
      <ul class="plain">
        {missing.map(({ name }) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}
