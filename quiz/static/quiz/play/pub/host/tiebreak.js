/** Setting a tie-break, and guessing for a team that has no phone. */

import { confirm } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { formatList, gettext, ordinal } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { isLarge } from "../../board/screen.js";
import { command, move } from "../../host/moves.js";
import { namesOf, sheetOf } from "../state.js";

/** @import { Game } from "../../game.js" */

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => h("label", { class: "field" }, label, control);

/** @param {Game} game */
export async function breakTie(game) {
  const { ties = [], reserve = 0 } = game.state.desk ?? {};
  const step = game.state.host?.step;
  const options = ties.map(({ rank, seats }) =>
    h("option", { value: rank }, `${ordinal(rank)}: ${formatList(namesOf(game, seats))}`),
  );
  const tie = h("select", null, options);
  const text = h("input", { required: true, dir: "auto", autocomplete: "off" });
  const answer = new NumberInput({}, h("input", { required: true }));
  const own = h(
    "fieldset",
    { class: "stack" },
    field(gettext("A question whose answer is a number"), text),
    field(gettext("The answer"), answer.input),
    answer.note,
    isLarge() && h("p", { class: "notice warning" }, gettext("Keep this from the room.")),
  );
  const useReserve = h("input", { type: "checkbox", checked: reserve > 0, onchange: choose });

  function choose() {
    own.hidden = own.disabled = useReserve.checked;
  }

  choose();
  const fields = [
    field(gettext("The tie"), tie),
    reserve > 0 &&
      h("label", { class: "check" }, useReserve, gettext("Ask the quiz’s own tie-break")),
    own,
  ];
  if (!(await confirm({ title: gettext("Tie-break"), action: gettext("Ask it") }, fields))) return;
  const typed = useReserve.checked ? {} : { text: text.value, answer: answer.value };
  move(game, "TIEBREAK", { step, rank: Number(tie.value), ...typed });
}

/** @param {Game} game */
export async function guessFor(game) {
  const teams = sheetOf(game).tiebreak?.teams ?? [];
  const waiting = [...teams].sort((a, b) => Number(a.guessed) - Number(b.guessed));
  const options = waiting.map(({ seat, name }) => h("option", { value: seat }, name));
  const team = h("select", null, options);
  const guess = new NumberInput({}, h("input", { required: true }));
  const fields = [
    field(gettext("Team"), team),
    field(gettext("Their guess"), guess.input),
    guess.note,
  ];
  if (await confirm({ title: gettext("Type a guess") }, fields))
    command(game, "GUESS", { seat: Number(team.value), value: guess.value });
}
