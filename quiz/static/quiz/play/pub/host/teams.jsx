/** The teams: paper ones and their scores, who has blanks, and everyone's joker. */

import { useState } from "preact/hooks";
import { Icon } from "#rooms/components/controls.jsx";
import { openDialog, Plain } from "#rooms/components/embed.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { h } from "#rooms/ui/dom.js";
import { formatScore, gettext, ngettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { command } from "../../host/moves.js";
import { roundTitle } from "../../words.js";
import { namesOf, sheetOf } from "../state.js";
import { playedRounds, RoundChoice, roundOption } from "./rounds.jsx";

/** @import { Game } from "../../game.js" */
/** @import { Table } from "../../../protocol.js" */

/** @param {Game} game */
export function openTeams(game) {
  openDialog(gettext("Teams"), () => <Teams game={game} />);
}

/** @param {{game: Game}} props */
function Teams({ game }) {
  useRedraw(game, "change");
  const [round, choose] = useState(playedRounds(game).at(-1) ?? -1);
  const { tables = [], played = {} } = game.state.desk ?? {};
  const onPaper = round in played ? tables.filter(({ paper }) => paper) : [];
  return (
    <div class="stack pub-teams">
      {onPaper.length > 0 && (
        <>
          <h3>{gettext("Paper scores")}</h3>
          <RoundChoice game={game} round={round} choose={choose} />
          <p class="muted small">
            {gettext("%(round)s, out of %(most)s. A joker is doubled for you.", {
              round: roundTitle(game, round),
              most: formatScore(played[round]),
            })}
          </p>
          <ul class="plain">
            {onPaper.map((table) => (
              <PaperScore key={`${table.seat} ${round}`} {...{ game, table, round }} />
            ))}
          </ul>
        </>
      )}
      {sheetOf(game).phase !== "finished" && <NewPaperTeam game={game} />}
      <ul class="plain" aria-label={gettext("Teams")}>
        {tables.map((table) => (
          <Team key={table.seat} game={game} table={table} />
        ))}
      </ul>
    </div>
  );
}

/** @param {{game: Game}} props */
function NewPaperTeam({ game }) {
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  function add(event) {
    event.preventDefault();
    const form = event.currentTarget;
    if (command(game, "ADD_PAPER_TEAM", { name: new FormData(form).get("team") })) form.reset();
  }
  return (
    <form class="new-team" onSubmit={add}>
      <label class="field grow">
        {gettext("A team that plays on paper")}
        <input name="team" required autocomplete="off" dir="auto" />
      </label>
      <button type="submit" class="button primary">
        {gettext("Add")}
      </button>
    </form>
  );
}

/** @param {{game: Game, table: Table, round: number}} props */
function PaperScore({ game, table: { seat, paper, joker }, round }) {
  const [name] = namesOf(game, [seat]);
  const saved = paper?.[round];
  return (
    <li>
      <div class="grow">
        <bdi class="given">{name}</bdi>
        {saved !== undefined && (
          <span class="small saved" role="status">
            <Icon name="check" /> {gettext("Saved: %(answer)s", { answer: formatScore(saved) })}
            {joker === round && " × 2"}
          </span>
        )}
      </div>
      <Plain key={name} make={() => scoreField(game, { seat, round, name }, saved)} />
    </li>
  );
}

/**
 * Saves when it is left. Enter goes on to the next team's.
 * @param {Game} game
 * @param {{seat: number, round: number, name: string}} whose
 * @param {number} [saved]
 */
function scoreField(game, { seat, round, name }, saved) {
  const { point } = sheetOf(game);
  const max = (game.state.desk?.played[round] ?? 0) / point;
  const input = h("input", { "aria-label": gettext("Score of %(name)s", { name }) });
  const value = saved === undefined ? undefined : saved / point;
  const field = new NumberInput({ min: 0, max, value, halves: true }, input);
  Object.assign(input, { inputMode: "decimal", enterKeyHint: "next" });
  input.addEventListener("change", () => {
    const points = field.value === undefined ? null : field.value * point;
    if (input.reportValidity()) command(game, "PAPER_SCORE", { seat, round, points });
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    input.blur();
    input.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
  }
  return h("form", { class: "paper-score", onsubmit }, input, field.note);
}

/** @param {{game: Game, table: Table}} props */
function Team({ game, table: { seat, blank, joker, paper } }) {
  const { name = "", online = true } = game.room.roster.get(seat) ?? {};
  const { joker_rounds } = sheetOf(game);
  const notes = [
    paper && gettext("On paper"),
    !online && gettext("Offline"),
    !paper && blank > 0 && ngettext("%(count)s blank", "%(count)s blanks", blank),
  ];
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  function choose({ currentTarget: { value } }) {
    command(game, "JOKER", { seat, round: value ? Number(value) : null });
  }
  return (
    <li>
      <div class="grow">
        <bdi class="given">{name}</bdi>
        <span class="small muted">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {joker_rounds.length > 0 && (
        <select
          aria-label={gettext("Joker of %(name)s", { name })}
          value={joker ?? ""}
          onChange={choose}
        >
          <option value="">{gettext("No joker")}</option>
          {joker_rounds.map((round) => roundOption(game, round))}
        </select>
      )}
    </li>
  );
}
