/** The replay page: which heat, whose boards, and fetching their steps. */

/** @import { Step } from "../protocol.js" */
/** @typedef {{seat: number, name: string, score: number, rank: number}} HeatPlayer */
/**
 * @typedef {Record<"width" | "height" | "visible" | "duration" | "pages", number> & {steps: Step[]}}
 *   ReplayPage
 */

import { toast } from "#rooms/ui/dialog.js";
import { find, pageData } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Timeline } from "../engine/timeline.js";
import { Watched } from "../engine/watched.js";
import { Gallery } from "../watch/gallery.js";
import { pickPlayer } from "../watch/picker.js";
import { transport } from "./transport.js";

/** @type {{url: string, players: HeatPlayer[]}} */
const { url, players } = pageData("replay");

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
async function get(path, query) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`).catch(() => null);
  if (response?.ok) return response.json();
  toast(gettext("The replay could not be loaded. Reload to try again."), "bad");
  throw new Error(`${path} answered ${response?.status}`);
}

/** @type {(page: number) => Promise<ReplayPage>} */
const getPage = (page) =>
  get(url, { seats: players.map(({ seat }) => seat).join(), page: String(page) });

document.querySelector("#choose")?.addEventListener("click", async () => {
  /** @type {(search: string) => Promise<HeatPlayer[]>} */
  const search = async (name) => (await get(`${url}players/`, { search: name })).results;
  const chosen = await pickPlayer(gettext("Choose whom to watch"), search);
  if (chosen) location.search = `?seat=${chosen.seat}`;
});

const first = await getPage(1);
const { signal } = new AbortController();
const wells = players.map(({ seat, name }) => new Watched(first, { seat, name }));
const timeline = new Timeline(wells);
const gallery = new Gallery({ size: first }, signal);
gallery.show(wells);
timeline.steps.push(...first.steps);
let loaded = 1;
const ready = () => (loaded < first.pages ? (timeline.steps.at(-1)?.[2] ?? 0) : first.duration);
find("#theatre").replaceChildren(
  gallery.element,
  transport(timeline, first.duration, ready, signal),
);
for (; loaded < first.pages; loaded += 1) timeline.steps.push(...(await getPage(loaded + 1)).steps);
