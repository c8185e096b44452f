/** Every player's connection, worst first, refreshed for as long as the host is looking. */

import { fill, h } from "../dom.js";
import { formatNumber, gettext, interpolate } from "../i18n.js";
import { whileShown } from "../while-shown.js";

/** @import { Room } from "../../net/room.js" */

/**
 * @typedef {object} Connection
 * @property {string} name
 * @property {boolean} online
 * @property {"websocket" | "webrtc"} path
 * @property {number | null} roundTrip
 * @property {number | null} clockError
 * @property {number | null} loss
 */

const REFRESH_MS = 1000;
/** Past this, the lag allowance no longer covers the way up. */
const SLOW_MS = 300;
const PATHS = { websocket: "WebSocket", webrtc: "WebRTC" };

/** @param {Room} room */
export function connections(room) {
  const summary = h("p", { class: "muted small" });
  const rows = h("tbody");
  const figures = [gettext("Round trip"), gettext("Clock error"), gettext("Loss")];
  const head = h(
    "tr",
    null,
    h("th", null, gettext("Player")),
    figures.map((label) => h("th", { class: "numeric" }, label)),
    h("th", null, gettext("Path")),
  );
  const table = h("table", { class: "table small" }, h("thead", null, head), rows);
  const region = {
    class: "scroll",
    tabindex: 0,
    role: "group",
    "aria-label": gettext("Connections"),
  };

  /** @param {{online: number, worst: Connection[]}} report */
  function draw({ online, worst }) {
    fill(
      summary,
      gettext("%(count)s online. The worst connections come first.", { count: online }),
    );
    fill(rows, worst.map(row));
  }

  return whileShown(h("div", { class: "stack" }, summary, h("div", region, table)), (signal) => {
    const ask = () => room.send("LIST_CONNECTIONS");
    const timer = setInterval(ask, REFRESH_MS);
    ask();
    room.on("CONNECTIONS", draw, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}

/** @param {Connection} connection */
function row({ name, online, path, roundTrip, clockError, loss }) {
  /** @type {(value: number | null, text: string, scale?: number) => HTMLElement} */
  const figure = (value, text, scale = 1) => {
    const known = online && value !== null;
    const rounded = formatNumber(Math.round((value ?? 0) * scale * 10) / 10);
    return h("td", { class: "numeric" }, known ? interpolate(text, { value: rounded }) : "–");
  };
  const health = !online ? "bad" : (roundTrip ?? 0) > SLOW_MS ? "warning" : "good";
  const badge = (/** @type {string} */ text) => h("span", { class: `badge ${health}` }, text);
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, h("bdi", null, name), !online && [" ", badge(gettext("Offline"))]),
    figure(roundTrip, gettext("%(value)s ms")),
    figure(clockError, gettext("±%(value)s ms")),
    figure(loss, "%(value)s%", 100),
    h("td", null, online ? badge(PATHS[path]) : "–"),
  );
}
