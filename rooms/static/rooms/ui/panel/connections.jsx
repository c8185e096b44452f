/** Every player's connection, worst first, refreshed for as long as the host is looking. */

import { classes } from "../../components/controls.jsx";
import { usePolled } from "../../components/hooks.js";
import { formatNumber, formatPercent, gettext, interpolate } from "../i18n.js";

/** @import { Room } from "../../net/room.js" */
/** @import { ConnectionRow } from "../../protocol.js" */

/** Past this, the lag allowance no longer covers the way up. */
const SLOW_MS = 300;
const PATHS = { websocket: "WebSocket", webrtc: "WebRTC" };

/** @param {{room: Room}} props */
export function Connections({ room }) {
  const report = usePolled(room, "LIST_CONNECTIONS", "CONNECTIONS");
  return (
    <div class="stack">
      <p class="muted small">
        {report &&
          gettext("%(count)s online. The worst connections come first.", { count: report.online })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="scroll" tabIndex={0} aria-label={gettext("Connections")}>
        <table class="table small">
          <thead>
            <tr>
              <th>{gettext("Player")}</th>
              <th class="numeric">{gettext("Round trip")}</th>
              <th class="numeric">{gettext("Clock error")}</th>
              <th class="numeric">{gettext("Loss")}</th>
              <th>{gettext("Path")}</th>
            </tr>
          </thead>
          <tbody>
            {report?.worst.map((connection) => (
              <Row {...connection} />
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** @param {ConnectionRow} connection */
function Row({ name, online, path, roundTrip, clockError, loss }) {
  /** @type {(value: number | null, text: string) => string} */
  const figure = (value, text) => {
    if (!online || value === null) return "–";
    return interpolate(text, { value: formatNumber(Math.round(value * 10) / 10) });
  };
  const badge = classes("badge", (roundTrip ?? 0) > SLOW_MS ? "warning" : "good");
  return (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi> {!online && <span class="badge bad">{gettext("Offline")}</span>}
      </th>
      <td class="numeric">{figure(roundTrip, gettext("%(value)s ms"))}</td>
      <td class="numeric">{figure(clockError, gettext("±%(value)s ms"))}</td>
      <td class="numeric">{online && loss !== null ? formatPercent(loss, 1) : "–"}</td>
      <td>{online ? <span class={badge}>{PATHS[path]}</span> : "–"}</td>
    </tr>
  );
}
