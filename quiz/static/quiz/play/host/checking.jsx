/** A typed question's answers, in groups, to accept or hide. The room must not see this. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button, classes } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { command } from "./moves.js";
import { outOfSight, REFRESH_MS } from "./private.js";

/** @import { Game } from "../game.js" */
/** @import { Check, Group } from "../../protocol.js" */

/**
 * @param {Game} game
 * @param {number} index
 */
export async function openChecking(game, index) {
  if (!(await outOfSight())) return;
  openDialog(gettext("Check answers"), (close) => <Checking {...{ game, index, close }} />);
}

/** @param {{game: Game, index: number, close: () => void}} props */
function Checking({ game, index, close }) {
  const { check, change } = useCheck(game, index, close);
  const groups = useSteadyOrder(check?.groups ?? []);
  // In homework nobody sees what others have typed.
  const mayHide = game.state.settings.pace !== "self";
  if (!check) return <p class="waiting">{gettext("Loading…")}</p>;
  return (
    <div class="stack checking">
      <p class="muted small">
        {ngettext("%(count)s answer so far.", "%(count)s answers so far.", check.answered)}{" "}
        {gettext("Keep this from the room.")}
      </p>
      {check.parts.map((part) => (
        <div key={part}>
          <p>
            {part === null
              ? gettext("The answer:")
              : gettext("Gap %(number)s:", { number: part + 1 })}{" "}
            <bdi class="display">{check.key[part ?? 0]}</bdi>
          </p>
          <ul class="plain">
            {groups.map(
              (group) =>
                group.part === part && <Row key={group.value} {...{ group, change, mayHide }} />,
            )}
          </ul>
        </div>
      ))}
    </div>
  );
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {() => void} close Runs when the game has left the question behind.
 */
function useCheck(game, index, close) {
  const { room, turn } = game;
  const check = useSignal(/** @type {Check | null} */ (null));
  const refresh = () => room.send("CHECK", { index });
  useWhileShown((signal) => {
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    /** @param {Check} reply */
    const arrived = (reply) => {
      if (reply.index === index) check.value = reply;
    };
    room.on("CHECK", arrived, { signal });
    room.on("ERROR", ({ event }) => event === "CHECK" && close(), { signal });
    game.on("change", () => game.turn !== turn && close(), { signal });
    refresh();
  });
  /** @type {(event: string, data: object) => unknown} */
  const change = (event, data) => command(game, event, { index, ...data }) && refresh();
  return { check: check.value, change };
}

/**
 * Near misses, other wrong answers, right ones. Within those a row keeps its place, even once it
 * is accepted, so that it does not move from under a finger.
 * @param {Group[]} groups
 */
function useSteadyOrder(groups) {
  const places = useRef(/** @type {Map<string, number[]>} */ (new Map())).current;
  const placed = groups.map((group) => {
    const section = group.near || group.added ? 0 : group.right ? 2 : 1;
    const name = `${group.part} ${group.value}`;
    const place = places.get(name) ?? [section, places.size];
    places.set(name, place);
    return { group, place };
  });
  placed.sort((a, b) => a.place[0] - b.place[0] || a.place[1] - b.place[1]);
  return placed.map(({ group }) => group);
}

/** @param {{group: Group, change: (event: string, data: object) => unknown, mayHide: boolean}} props */
function Row({ group, change, mayHide }) {
  const { value, count, right, near, added, hidden, rude, part } = group;
  const verdict = right ? gettext("Take back") : gettext("Accept");
  const hiding = hidden ? gettext("Unhide") : gettext("Hide");
  const named = (/** @type {string} */ action) => [action, value].join(" ");
  return (
    <li>
      <p class="given">
        <bdi>{value}</bdi>
        <span class="badge">× {formatNumber(count)}</span>
        {right && <span class="badge good">{gettext("Right")}</span>}
        {near && <span class="badge warning">{gettext("Near miss")}</span>}
        {(hidden || rude) && <span class="badge bad">{gettext("Hidden")}</span>}
      </p>
      {mayHide && !right && !rude && (
        <Button
          label={hiding}
          aria-label={named(hiding)}
          kind="small quiet"
          onClick={() => change("HIDE", { value, hide: !hidden })}
        />
      )}
      {(added || !right) && (
        <Button
          label={verdict}
          aria-label={named(verdict)}
          kind={classes("small", near && "go")}
          onClick={() =>
            change("ACCEPT", { value: part === null ? value : [part, value], accept: !right })
          }
        />
      )}
    </li>
  );
}
