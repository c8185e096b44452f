/** The replay page: which heat, whose boards, and fetching their steps. */

/** @import { BoardView, Motion, Step } from "../protocol.js" */
/** @import { Billing, Outcome } from "../watch/duel.js" */
/** @typedef {Pick<BoardView, "seat" | "name" | "team" | "handicap">} HeatPlayer */
/**
 * @typedef {Record<"width" | "height" | "visible" | "duration" | "pages", number>
 *   & {steps: Step[], motion: Motion[]}} ReplayPage
 */

import { toast } from "#rooms/ui/dialog.js";
import { find, pageData } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { everyFrame } from "../draw/frames.js";
import { Watched } from "../engine/watched.js";
import { rules } from "../rules.js";
import { Duel } from "../watch/duel.js";
import { Gallery } from "../watch/gallery.js";
import { pickPlayer } from "../watch/picker.js";
import { Timeline } from "./timeline.js";
import { transport } from "./transport.js";

/** @type {{url: string, players: HeatPlayer[], duel: {billing: Billing, outcome: Outcome} | null}} */
const { url, players, duel } = pageData("replay");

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
const wells = players.map((player) => new Watched(first, player));
const timeline = new Timeline(rules, wells);
timeline.add(first);
let loaded = 1;
const ready = () => (loaded < first.pages ? timeline.loaded : first.duration);
const controls = transport(timeline, first.duration, ready, signal);
find("#theatre").replaceChildren(duel ? asDuel(duel) : asGallery(), controls);
for (; loaded < first.pages; loaded += 1) timeline.add(await getPage(loaded + 1));

function asGallery() {
  const gallery = new Gallery({ size: first }, signal);
  gallery.show(wells);
  return gallery.element;
}

/** @param {{billing: Billing, outcome: Outcome}} story */
function asDuel({ billing, outcome }) {
  const view = new Duel(wells, billing, signal);
  everyFrame((time) => {
    const played = timeline.time;
    view.draw(time, { played, left: null, outcome: played >= first.duration ? outcome : null });
  }, signal);
  return view.element;
}
