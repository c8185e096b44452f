/** What people wrote for a cloud or a wall, to approve or hide. The room must not see this. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { Search } from "#rooms/components/fields.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { formatNumber, gettext, ngettext, pgettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../../types/load.js";
import { position } from "../words.js";
import { command } from "./moves.js";
import { outOfSight, REFRESH_MS } from "./private.js";

/** @import { Game } from "../game.js" */
/** @import { Entries, Remark } from "../../protocol.js" */
/** @typedef {Entries["standing"]} Standing */

const AT_A_TIME = 50;
/** As in the protocol. */
const [MOST, LONGEST_SEARCH] = [1000, 200];
const TABS = /** @type {const} */ ([
  ["waiting", gettext("Waiting")],
  ["shown", gettext("Shown")],
  ["hidden", pgettext("tab of many answers", "Hidden")],
]);

/**
 * @param {Game} game
 * @param {number} index
 */
export async function openEntries(game, index) {
  if (!(await outOfSight())) return;
  openDialog(gettext("Moderate"), (close) => <Moderating {...{ game, index, close }} />);
}

/**
 * Says how many entries wait, which the host could otherwise learn only by looking.
 * @param {{game: Game, index: number}} props
 */
export function ModerateButton({ game, index }) {
  const { approve } = game.state.settings;
  const waiting = useSignal(0);
  useWhileShown((signal) => {
    if (!approve) return;
    // This page may be projected, so it asks for no entry that waits. An open list asks for itself.
    const ask = () =>
      document.querySelector("dialog[open]") || game.room.send("ENTRIES", { index, most: 1 });
    /** @param {Entries} list */
    const count = (list) => list.index === index && Object.assign(waiting, { value: list.waiting });
    const timer = setInterval(ask, REFRESH_MS);
    game.room.on("ENTRIES", count, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
    ask();
  });
  const label = approve ? gettext("Approve answers") : gettext("Moderate");
  return (
    <Button
      label={waiting.value ? `${label} (${formatNumber(waiting.value)})` : label}
      icon="check"
      kind={waiting.value ? "small aside primary" : "small aside"}
      onClick={() => openEntries(game, index)}
    />
  );
}

/** @param {{game: Game, index: number, close: () => void}} props */
function Moderating({ game, index: first, close }) {
  const { approve } = game.state.settings;
  const index = useFollowing(game, first);
  const standing = useSignal(/** @type {Standing} */ (approve ? "waiting" : "shown"));
  const [search, most] = [useSignal(""), useSignal(AT_A_TIME)];
  const sought = search.value.slice(0, LONGEST_SEARCH);
  const asked = { index, standing: standing.value, search: sought, most: most.value };
  const { list, refresh } = useEntries(game, asked, close);
  const current = list?.index === index && list.standing === standing.value ? list : null;
  const rows = useSteadyOrder(current?.entries ?? []);
  /** @type {(entries: Remark[], show: boolean) => unknown} */
  const moderate = (entries, show) =>
    command(game, "MODERATE", { index, texts: entries.map(({ text }) => text), show }) && refresh();
  return (
    <div class="stack checking">
      <p class="muted small">
        {position(game, index)} · {gettext("Keep this from the room.")}
      </p>
      <div class="row standing-tabs">
        {TABS.slice(approve ? 0 : 1).map(([name, label]) => (
          <Button
            key={name}
            label={`${label} ${formatNumber(list?.[name] ?? 0)}`}
            kind={standing.value === name ? "small grow primary" : "small grow"}
            aria-pressed={standing.value === name}
            onClick={() => Object.assign(standing, { value: name })}
          />
        ))}
      </div>
      <Search label={gettext("Find an entry")} text={search} />
      {current?.found === 0 && <p class="muted">{gettext("Nothing here.")}</p>}
      <ul class="plain">
        {rows.map((entry) => (
          <Row key={entry.id} entry={entry} standing={standing.value} moderate={moderate} />
        ))}
      </ul>
      {standing.value === "waiting" && rows.length > 1 && (
        <Button
          label={ngettext("Approve this %(count)s", "Approve these %(count)s", rows.length)}
          kind="small go"
          onClick={() => moderate(rows, true)}
        />
      )}
      {current && current.found > rows.length && most.value < MOST && (
        <Button
          label={gettext("Show more")}
          kind="small"
          onClick={() => Object.assign(most, { value: most.value + AT_A_TIME })}
        />
      )}
    </div>
  );
}

/**
 * Whoever moderates for a speaker keeps this open, and is taken along to each new question.
 * @param {Game} game
 * @param {number} first
 */
function useFollowing(game, first) {
  const index = useSignal(first);
  useWhileShown((signal) => {
    let seen = game.turn;
    function follow() {
      if (game.turn === seen || !game.question) return;
      seen = game.turn;
      if (typeOf(game.question).moderated) index.value = game.state.open?.index ?? first;
    }
    game.on("change", follow, { signal });
  });
  return index.value;
}

/**
 * @param {Game} game
 * @param {object} asked
 * @param {() => void} close Runs if the question has been skipped.
 */
function useEntries({ room }, asked, close) {
  const list = useSignal(/** @type {Entries | null} */ (null));
  const refresh = () => room.send("ENTRIES", asked);
  useWhileShown((signal) => {
    room.on("ENTRIES", (value) => Object.assign(list, { value }), { signal });
    room.on("ERROR", ({ event }) => event === "ENTRIES" && close(), { signal });
  });
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, Object.values(asked));
  return { list: list.value, refresh };
}

/**
 * New entries go last, so that no row moves from under a finger.
 * @param {Remark[]} entries
 */
function useSteadyOrder(entries) {
  const places = useRef(/** @type {Map<number, number>} */ (new Map())).current;
  for (const { id } of entries) places.set(id, places.get(id) ?? places.size);
  return [...entries].sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
}

/**
 * @param {{entry: Remark, standing: Standing,
 *   moderate: (entries: Remark[], show: boolean) => unknown}} props
 */
function Row({ entry, standing, moderate }) {
  /** @type {(label: string, kind: string, show: boolean) => preact.VNode} */
  const action = (label, kind, show) => (
    <Button
      label={label}
      aria-label={[label, entry.text].join(" ")}
      kind={kind}
      onClick={() => moderate([entry], show)}
    />
  );
  return (
    <li>
      <p class="given">
        <bdi>{entry.text}</bdi>
        {entry.count > 1 && <span class="badge">× {formatNumber(entry.count)}</span>}
        {entry.rude && <span class="badge bad">{gettext("May be rude")}</span>}
      </p>
      {standing !== "hidden" && action(gettext("Hide"), "small", false)}
      {standing === "waiting" && action(gettext("Approve"), "small go", true)}
      {standing === "hidden" && action(gettext("Show"), "small", true)}
    </li>
  );
}
