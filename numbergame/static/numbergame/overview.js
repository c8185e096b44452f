/** Keeps the running games on the overview page fresh. */

import { fill, find } from "#rooms/ui/dom.js";

const REFRESH_MS = 2000;

const running = find("#running");
let shown = "";

async function refresh() {
  const response = await fetch(running.dataset.source ?? "");
  const html = await response.text();
  if (!response.ok || html === shown) return;
  shown = html;
  fill(running, [...new DOMParser().parseFromString(html, "text/html").body.children]);
}

setInterval(() => {
  // While the site is away, the last picture stays up and the next try comes soon.
  if (!document.hidden) refresh().catch(() => {});
}, REFRESH_MS);
