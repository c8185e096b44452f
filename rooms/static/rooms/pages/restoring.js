/** Waits for the server to come back from a restore, and then shows how it went. */

import { find } from "../ui/dom.js";

const EVERY_MS = 700;
const SLOW_MS = 45_000;
const outcome = find("#restoring").dataset.outcome ?? "";

async function look() {
  const response = await fetch(outcome, { method: "HEAD" }).catch(() => null);
  if (response?.status === 200) location.replace(outcome);
  else setTimeout(look, EVERY_MS);
}

// A reload of the form's address would order a second restore.
history.replaceState(null, "", outcome);
setTimeout(() => find("#slow").removeAttribute("hidden"), SLOW_MS);
look();
