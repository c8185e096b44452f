/** Putting a closed question right: void it, change its key, accept an answer, or ask it again. */

import { dialog, toast } from "#rooms/ui/dialog.js";
import { button, h, show } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../../types/load.js";
import { history } from "../history.js";
import { wording } from "../question.js";
import { rightAnswer } from "../words.js";
import { can, command, replay } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @import { Entry } from "../../protocol.js" */

/**
 * @param {Game} game
 * @param {number} [index] The question to start at; without it, the list of all.
 */
export function openCorrections(game, index) {
  const body = h(
    "div",
    { class: "stack corrections" },
    h("p", { class: "waiting" }, gettext("Loading…")),
  );
  const element = dialog(gettext("Correct a question"), body, { wide: true });
  /** @type {Entry[]} */
  let entries = [];
  let chosen = index;
  /** What the scores rested on before the latest correction, to tell whether it took. */
  let before = "";
  const keys = () => JSON.stringify(entries.map((entry) => [entry.key, entry.void]));
  const closed = new AbortController();
  const refresh = history(
    game.room,
    (fetched) => {
      entries = fetched;
      draw();
      if (before && before !== keys()) toast(gettext("Done. Scores are recomputed."), "good");
      before = "";
    },
    closed.signal,
  );
  element.addEventListener("close", () => closed.abort());

  /** @param {number} [index] */
  function choose(index) {
    chosen = index;
    draw();
  }

  /** @type {(event: string, data: object) => void} */
  function correct(event, data) {
    before = keys();
    if (command(game, event, { index: chosen, ...data })) refresh();
  }

  function draw() {
    const entry = entries.find((each) => each.index === chosen);
    if (!entry) return show(body, list(entries, choose));
    const again = async () => (await replay(game, entry.index)) && element.close();
    const voiding = entry.void ? gettext("Count it again") : gettext("Void this question");
    show(
      body,
      h("h2", { class: "asked", dir: "auto" }, wording(entry.question)),
      h(
        "p",
        null,
        entry.void ? gettext("This one does not count") : rightAnswer(entry.question, entry),
      ),
      h(
        "div",
        { class: "row" },
        button(voiding, () => correct("VOID", { void: !entry.void }), { icon: "minus" }),
        can(game, "REPLAY") && button(gettext("Replay"), again, { icon: "again" }),
        button(gettext("All questions"), () => choose(), { icon: "back" }),
      ),
      accepting(entry, (value) => correct("ACCEPT", { value })),
      rekeying(entry, (key) => correct("REKEY", { key })),
    );
  }
}

/**
 * @param {Entry[]} entries
 * @param {(index: number) => void} choose
 */
function list(entries, choose) {
  if (!entries.length) return h("p", { class: "empty" }, gettext("No question has closed yet."));
  const rows = entries.map((entry) =>
    h(
      "button",
      { type: "button", class: "button", onclick: () => choose(entry.index) },
      h("span", { class: "badge" }, entry.index + 1),
      h("bdi", { class: "truncate" }, wording(entry.question)),
      entry.void && h("span", { class: "badge bad" }, gettext("Void")),
    ),
  );
  return [h("h2", { class: "asked" }, gettext("Which question?")), ...rows.reverse()];
}

/**
 * @param {Entry} entry
 * @param {(value: unknown) => void} accept
 */
function accepting({ question, spread }, accept) {
  const type = typeOf(question);
  const wrong = spread.filter((bar) => bar.value !== null && bar.count > 0 && !bar.right);
  if (!type.accepts || !wrong.length) return null;
  const rows = wrong.map(({ value, count }) => {
    const answer = type.describe(question, value);
    const yes = button(gettext("Accept"), () => accept(value), { kind: "small go", icon: "check" });
    yes.setAttribute("aria-label", gettext("Accept %(answer)s", { answer }));
    const given = h("span", { class: "badge" }, `× ${formatNumber(count)}`);
    return h("li", { class: "row" }, h("bdi", { class: "grow" }, answer), given, yes);
  });
  return [h("h3", null, gettext("Marked wrong")), h("ul", { class: "plain" }, rows)];
}

/**
 * @param {Entry} entry
 * @param {(key: unknown) => void} change
 */
function rekeying({ question, key }, change) {
  const controls = typeOf(question).rekey?.(question, key, change);
  return controls && [h("h3", null, gettext("The right answer")), controls];
}
