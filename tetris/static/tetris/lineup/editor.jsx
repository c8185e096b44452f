/** The host's list of players, with each one's team, seed and handicap. */

import { useSignal } from "@preact/signals";
import { Avatar, Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { Field, Search } from "#rooms/components/fields.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { formatPercent, gettext } from "#rooms/ui/i18n.js";
import { handicapText, teamName } from "../format.js";

/** @import { Profile } from "#rooms/protocol.js" */
/** @import { EntrantView, Handicap } from "../protocol.js" */
/** @import { State } from "../state.js" */

/** Anyone else is found by name. */
const MOST_ROWS = 100;
const EVEN = { sent: 100, taken: 100, speed: 100 };
const PERCENTS = [10, 25, 50, 75, 100, 125, 150, 200, 300, 400, 800];

/**
 * @param {State} state
 * @param {string} title
 */
export function openEditor(state, title) {
  openDialog(title, (close) => <Editor state={state} close={close} />, { wide: true });
}

/** @param {{state: State, close: () => void}} props */
function Editor({ state, close }) {
  const { room, game } = state;
  useRedraw(state, "change");
  useRedraw(room, "ROSTER");
  const search = useSignal("");
  const entrants = new Map(game.lineup?.players.map((each) => [each.seat, each]));
  const seeds = [...entrants.values()].filter(({ seed }) => seed).map(({ seat }) => seat);
  const place = (/** @type {Profile} */ { seat }) =>
    entrants.get(seat)?.seed ?? seeds.length + seat;
  const players = room.roster.search(search.value).sort((a, b) => place(a) - place(b));
  return (
    <>
      {room.roster.count > 8 && <Search label={gettext("Find a player")} text={search} />}
      {!room.roster.count && <p class="muted">{gettext("Nobody has joined yet.")}</p>}
      <ul class="entrants plain">
        {players.slice(0, MOST_ROWS).map((player) => (
          <Row
            key={player.seat}
            state={state}
            player={player}
            entrant={entrants.get(player.seat)}
            seeds={seeds}
          />
        ))}
      </ul>
      <div class="row">
        {game.settings.teams > 0 && (
          <Button
            label={gettext("Balance the teams")}
            icon="people"
            onClick={() => room.send("BALANCE_TEAMS")}
          />
        )}
        <Button label={gettext("Done")} kind="primary push" onClick={() => close()} />
      </div>
    </>
  );
}

/** @param {{state: State, player: Profile, entrant?: EntrantView, seeds: number[]}} props */
function Row({ state, player, entrant, seeds }) {
  const { room, game } = state;
  const { seat, name } = player;
  const open = useSignal(false);
  /** @param {number} seed */
  function reseed(seed) {
    const seats = seeds.filter((other) => other !== seat);
    seats.splice(seed - 1, 0, seat);
    room.send("SET_SEEDS", { seats });
  }
  return (
    <li class="stack">
      <div class="row">
        <Avatar player={player} size="2rem" />
        <bdi class="grow truncate">{name}</bdi>
        {seeds.length > 0 && (
          <Choice
            label={gettext("Seed of %(name)s", { name })}
            hideLabel
            value={entrant?.seed}
            options={seeds.map((_seat, index) => index + 1)}
            text={(seed) => gettext("Seed %(seed)s", { seed })}
            choose={reseed}
          />
        )}
        {game.settings.teams > 0 && (
          <Choice
            label={gettext("Team of %(name)s", { name })}
            hideLabel
            value={entrant?.team}
            options={game.lineup?.teams.map(({ team }) => team) ?? []}
            text={teamName}
            choose={(team) => room.send("SET_TEAM", { seat, team })}
          />
        )}
        {room.isHost && (
          <Button
            label={handicapText(entrant?.handicap) || gettext("No handicap")}
            kind="small"
            icon="edit"
            aria-expanded={open.value}
            onClick={() => {
              open.value = !open.value;
            }}
          />
        )}
      </div>
      {open.value && (
        <HandicapFields
          handicap={entrant?.handicap ?? EVEN}
          automatic={game.settings.auto_handicaps}
          set={(handicap) => room.send("SET_HANDICAP", { seat, handicap })}
        />
      )}
    </li>
  );
}

/** @param {{handicap: Handicap, automatic: boolean, set: (to: Handicap | null) => void}} props */
function HandicapFields({ handicap, automatic, set }) {
  /** @type {[string, Handicap][]} */
  const presets = [
    [gettext("Beginner"), { sent: 200, taken: 50, speed: 50 }],
    [gettext("No handicap"), EVEN],
    [gettext("Expert"), { sent: 50, taken: 200, speed: 200 }],
  ];
  /** @type {[keyof Handicap, string][]} */
  const parts = [
    ["sent", gettext("Garbage sent")],
    ["taken", gettext("Garbage taken")],
    ["speed", gettext("Falling speed")],
  ];
  return (
    <div class="card stack">
      <div class="row">
        {presets.map(([label, preset]) => (
          <Button key={label} label={label} kind="small" onClick={() => set(preset)} />
        ))}
        {automatic && (
          <Button label={gettext("Automatic")} kind="small" onClick={() => set(null)} />
        )}
      </div>
      <div class="grid">
        {parts.map(([part, label]) => (
          <Choice
            key={part}
            label={label}
            value={handicap[part]}
            options={[...new Set([...PERCENTS, handicap[part]])].sort((a, b) => a - b)}
            text={(percent) => formatPercent(percent / 100)}
            choose={(percent) => set({ ...handicap, [part]: percent })}
          />
        ))}
      </div>
    </div>
  );
}

/**
 * In a large room, the value may not be known.
 * @param {{label: string, hideLabel?: boolean, value?: number | null, options: number[],
 *   text: (option: number) => string, choose: (option: number) => void}} props
 */
function Choice({ value, options, text, choose, ...labels }) {
  return (
    <Field {...labels}>
      <select value={value ?? ""} onChange={(event) => choose(Number(event.currentTarget.value))}>
        {!value && (
          <option value="" disabled>
            …
          </option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {text(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}
