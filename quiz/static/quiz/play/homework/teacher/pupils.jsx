/** Who is where, as it happens. */

import { useSignal } from "@preact/signals";
import { Avatar, Button } from "#rooms/components/controls.jsx";
import { Checkbox, Search } from "#rooms/components/fields.jsx";
import { useRedraw, useWhileShown } from "#rooms/components/hooks.js";
import { formatNumber, formatPercent, gettext, ngettext } from "#rooms/ui/i18n.js";
import { askExtraTime } from "../../host/player-actions.js";
import { dayAndTime } from "../state.js";
import { extend } from "./times.js";

/** @import { Homework, MemberRow, PupilRow } from "../../../protocol.js" */
/** @import { Props } from "./page.jsx" */
/** @typedef {Partial<PupilRow> & {name: string, picture?: string, deadline: number | null}} Row */

/** Several classes. A search finds the others. */
const MOST_ROWS = 120;
const SEARCH_FROM = 40;

/** @param {Row} row */
function kindOf({ attempt, stage, mark, collected }) {
  if (!attempt) return "waiting";
  return stage === "working" || (stage === "early" && mark === null && !collected)
    ? "working"
    : "in";
}

/** @param {Props} props */
export function Pupils({ room, state }) {
  const rows = useRows(room, state);
  const only = useSignal("");
  const search = useSignal("");
  // This page may be on the projector.
  const showMarks = useSignal(false);
  const sought = search.value.trim().toLowerCase();
  const found = rows.filter(
    (row) => (!only.value || kindOf(row) === only.value) && row.name.toLowerCase().includes(sought),
  );
  const kinds = {
    waiting: gettext("Not started"),
    working: gettext("Working"),
    in: gettext("Handed in"),
  };
  if (!rows.length) return <p class="empty">{gettext("Nobody has come yet.")}</p>;
  return (
    <>
      <div class="tallies">
        {Object.entries(kinds).map(([kind, label], nth) => (
          <button
            key={kind}
            type="button"
            class="option"
            data-option={nth + 1}
            aria-pressed={only.value === kind}
            onClick={() => {
              only.value = only.value === kind ? "" : kind;
            }}
          >
            <b class="display numeric">
              {formatNumber(rows.filter((row) => kindOf(row) === kind).length)}
            </b>{" "}
            {label}
          </button>
        ))}
      </div>
      <div class="row spread">
        {rows.length >= SEARCH_FROM && <Search label={gettext("Find a pupil")} text={search} />}
        <Checkbox
          label={gettext("Show marks")}
          checked={showMarks.value}
          onChange={(checked) => {
            showMarks.value = checked;
          }}
        />
      </div>
      <ul class="card plain pupils" aria-label={gettext("Pupils")} hidden={!found.length}>
        {found.slice(0, MOST_ROWS).map((row) => (
          <Pupil
            key={`${row.seat} ${row.member}`}
            {...{ room, state, row }}
            marks={showMarks.value}
          />
        ))}
      </ul>
      {found.length > MOST_ROWS && (
        <p class="muted">
          {ngettext("and %(count)s more", "and %(count)s more", found.length - MOST_ROWS)}
        </p>
      )}
      <p class="muted small">
        {!state.has_group && gettext("Without a group, only those who have come are listed.")}{" "}
        {state.has_group && !state.closed && gettext("Marks go to the gradebook when this closes.")}
      </p>
    </>
  );
}

/**
 * Those who have come, and the members who have not, by name.
 * @param {Props["room"]} room
 * @param {Homework} state
 * @returns {Row[]}
 */
function useRows(room, state) {
  const members = useSignal(/** @type {MemberRow[]} */ ([]));
  const news = useSignal(/** @type {PupilRow[]} */ ([]));
  useRedraw(room, "ROSTER");
  useWhileShown((signal) => {
    /** @type {(event: "MEMBERS" | "PUPILS" | "HOMEWORK" | "WELCOME", take: (data: any) => void) => void} */
    const on = (event, take) => room.on(event, take, { signal });
    on("MEMBERS", (rows) => Object.assign(members, { value: rows }));
    on("PUPILS", (rows) => Object.assign(news, { value: latest([...news.value, ...rows]) }));
    on("HOMEWORK", () => Object.assign(news, { value: [] }));
    on("WELCOME", () => room.send("LOOK"));
  });
  const seated = latest([...(state.pupils ?? []), ...news.value]).flatMap((row) => {
    const profile = room.roster.get(row.seat);
    return profile ? [{ ...row, name: profile.name, picture: profile.picture }] : [];
  });
  const come = new Set(seated.map(({ member }) => member));
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const absent = members.value.filter(({ member }) => !come.has(member));
  return [...seated, ...absent].sort((a, b) => compare(a.name, b.name));
}

/** @param {PupilRow[]} rows */
const latest = (rows) => [...new Map(rows.map((row) => [row.seat, row])).values()];

/** @param {Props & {row: Row, marks: boolean}} props */
function Pupil({ room, state, row, marks }) {
  const { name, seat, behind = 0, mark, deadline, factor = 1 } = row;
  const mayExtend = state.deadline !== null && !row.spent;
  return (
    <li>
      <Avatar player={row} size="2.2rem" />
      <div class="who">
        <bdi class="truncate">{name}</bdi>
        <span class="small muted">
          {whereIs(row, state)}
          {deadline !== null &&
            deadline !== state.deadline &&
            ` · ${gettext("Until %(time)s", { time: dayAndTime(deadline) })}`}
        </span>
      </div>
      <progress value={behind} max={state.questions} aria-label={name} />
      {marks && <b class="numeric share">{typeof mark === "number" ? formatPercent(mark) : "–"}</b>}
      <span class="moves">
        {state.settings.clock && seat && !row.spent && !state.closed && (
          <Button
            label={gettext("Extra time for %(name)s", { name })}
            icon="plus"
            kind="quiet small"
            iconOnly
            onClick={() => askExtraTime({ room }, { seat, name }, factor)}
          />
        )}
        {mayExtend && (
          <Button
            label={gettext("Extend")}
            aria-label={gettext("Extend the deadline for %(name)s", { name })}
            kind="small"
            onClick={() => extend(room, state, row)}
          />
        )}
      </span>
    </li>
  );
}

/** @type {(row: Row, state: Homework) => string} */
function whereIs(row, { questions, settings }) {
  const kind = kindOf(row);
  if (kind === "waiting") return gettext("Not started");
  const counts = { count: row.behind ?? 0, total: questions };
  let text = gettext("Handed in");
  if (kind === "working") text = gettext("%(count)s of %(total)s done", counts);
  if (row.collected) text = gettext("Out of time after %(count)s of %(total)s", counts);
  if (settings.attempts === 1) return text;
  return `${text} · ${gettext("Attempt %(number)s", { number: row.attempt ?? 0 })}`;
}
