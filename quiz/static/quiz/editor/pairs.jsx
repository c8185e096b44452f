/** A matching question's pairs. An empty row always waits at the end, so none has to be added. */

import { Field } from "#rooms/components/fields.jsx";
import { announce } from "#rooms/ui/announce.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Problem, Tool } from "./fields.jsx";
import { focusForm } from "./view.js";

/** @typedef {{left: string, right: string}} Pair */

/** As in rules/limits.py. */
const MOST = 20;
const FIRST_ROWS = 3;
const EMPTY = { left: "", right: "" };

/** @param {{form: import("./part.js").EditedPart}} props */
export function Pairs({ form }) {
  /** @type {Pair[]} */
  const pairs = form.part.pairs;
  const length = Math.max(FIRST_ROWS, pairs.length + Number(pairs.length < MOST));
  const rows = Array.from({ length }, (_, at) => pairs[at] ?? EMPTY);

  /** @param {Pair[]} all */
  function keep(all) {
    form.set("pairs", all.slice(0, all.findLastIndex(({ left, right }) => left || right) + 1));
  }

  /**
   * Into the rows themselves: the palette changes many fields between two drawings.
   * @type {(at: number, side: keyof Pair, text: string) => void}
   */
  function write(at, side, text) {
    rows[at] = { ...rows[at], [side]: text };
    keep(rows);
  }

  /** @param {number} at */
  function remove(at) {
    keep(rows.toSpliced(at, 1));
    focusForm(`.written-pairs li:nth-child(${at + 1}) textarea`);
    announce(gettext("Pair removed."));
  }

  /** @type {(at: number, side: keyof Pair, label: string, example: string) => preact.VNode} */
  const box = (at, side, label, example) => (
    <Field label={label} hideLabel error={form.error(`pairs[${at}].${side}`)}>
      <textarea
        rows={1}
        dir="auto"
        data-formatted
        placeholder={at ? "" : example}
        value={rows[at][side]}
        onInput={({ currentTarget }) => write(at, side, currentTarget.value)}
      />
    </Field>
  );

  return (
    <fieldset class="stack">
      <legend>{gettext("Pairs")}</legend>
      <ol class="plain written-pairs">
        {rows.map((_, at) => {
          const values = { number: at + 1 };
          return (
            <li>
              {box(at, "left", gettext("Pair %(number)s, left", values), gettext("France"))}
              <span aria-hidden="true">=</span>
              {box(at, "right", gettext("Pair %(number)s, right", values), gettext("Paris"))}
              <Tool
                label={gettext("Remove pair %(number)s", values)}
                icon="close"
                action={at < pairs.length && (() => remove(at))}
              />
            </li>
          );
        })}
      </ol>
      <p class="help">
        {gettext("Players see the right sides shuffled. Several pairs may have the same one.")}
      </p>
      <Problem text={form.error("pairs")} />
    </fieldset>
  );
}
