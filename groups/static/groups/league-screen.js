/** A league on the projector. It keeps itself up to date, and turns its own pages. */

import { avatar } from "#rooms/ui/avatar.js";

// Long enough to find one's own name among three dozen.
const PAGE_MS = 15_000;

/** @param {HTMLElement} season */
function show(season) {
  for (const place of season.querySelectorAll("[data-face]")) {
    place.append(avatar({ name: place.getAttribute("data-face") ?? "" }));
  }
  setTimeout(turn, PAGE_MS, season);
}

/**
 * While the server is away, the table stays as it is.
 *
 * @param {HTMLElement} season
 */
async function turn(season) {
  const html = await fetch(season.dataset.next ?? "")
    .then((response) => response.text())
    .catch(() => "");
  const next = new DOMParser().parseFromString(html, "text/html").getElementById("season");
  if (next) {
    season.replaceWith(next);
    show(next);
  } else {
    setTimeout(turn, PAGE_MS, season);
  }
}

const season = document.getElementById("season");
if (season) show(season);
