/** The answers to each `___` in a question's text. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { Checkbox, Field } from "#rooms/components/fields.jsx";
import { gettext } from "#rooms/ui/i18n.js";
import { plain } from "../markup/text.js";
import { Problem } from "./fields.jsx";
import { bracketsIn, countBlanks, regapped, withBracketsAsGaps, withGap } from "./gap-list.js";
import { focusForm } from "./view.js";

/** @import { Gap, Gapped } from "./gap-list.js" */
/** @import { EditedPart } from "./part.js" */

/** @param {{form: EditedPart}} props */
export function Gaps({ form }) {
  const question = /** @type {Gapped} */ (form.part);
  const { text, gaps } = question;
  const asTyped = plain.bind(null, question);
  const last = useRef({ text, removed: /** @type {Gap[]} */ ([]) }).current;
  useLayoutEffect(() => {
    const before = { text: last.text, gaps };
    last.text = text;
    if (countBlanks(text) === gaps.length) return;
    const now = regapped(before, text, last.removed);
    last.removed = now.removed;
    form.set("gaps", now.gaps);
  });

  /** @param {Gapped} changed */
  function change(changed) {
    form.part.gaps = changed.gaps;
    form.set("text", changed.text);
    form.changed("gaps");
  }

  function makeGap() {
    const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("#part .headline"));
    const made = withGap(question, box.selectionStart, box.selectionEnd, asTyped);
    change(made);
    focusForm(`.written-gaps li:nth-child(${made.at + 1}) textarea`);
  }

  return (
    <fieldset class="stack">
      <legend>{gettext("Gaps")}</legend>
      <p class="help">
        {gettext("Type ___ where a word is missing, or select the word and make it a gap.")}
      </p>
      <div class="row">
        <Button label={gettext("Make a gap")} icon="plus" kind="small" onClick={makeGap} />
        {bracketsIn(question).length > 0 && (
          <Button
            label={gettext("Make gaps of the [words in brackets]")}
            kind="small"
            onClick={() => change(withBracketsAsGaps(question, asTyped))}
          />
        )}
      </div>
      <ol class="plain written-gaps">
        {gaps.map((gap, at) => (
          <GapFields key={gap} {...{ form, gap, at }} />
        ))}
      </ol>
      <Problem text={form.error("gaps")} />
    </fieldset>
  );
}

/** @param {{form: EditedPart, gap: Gap, at: number}} props */
function GapFields({ form, gap, at }) {
  const [picked, setPicked] = useState(Boolean(gap.wrong?.length));
  // As typed, with its empty lines, and kept while the gap is typed rather than picked.
  const typed = useRef({ accepted: gap.accepted.join("\n"), wrong: gap.wrong?.join("\n") ?? "" });
  const values = { number: at + 1 };

  /** @type {(field: keyof Gap, text: string) => void} */
  function write(field, text) {
    gap[field] = text.split("\n").filter((line) => line.trim());
    form.changed(`gaps[${at}]`);
  }

  /** @type {(field: keyof Gap, label: string, help: string) => preact.VNode} */
  function lines(field, label, help) {
    const path = `gaps[${at}].${field}`;
    const error = form.error(path, ...(gap[field] ?? []).map((_, line) => `${path}[${line}]`));
    return (
      <Field label={label} help={help} error={error}>
        <textarea
          rows={1}
          dir="auto"
          data-formatted={picked || undefined}
          defaultValue={typed.current[field]}
          onInput={({ currentTarget: { value } }) => {
            typed.current[field] = value;
            write(field, value);
          }}
        />
      </Field>
    );
  }

  return (
    <li class="plate stack">
      {lines(
        "accepted",
        gettext("Answer to gap %(number)s", values),
        gettext("To accept several, put one on each line."),
      )}
      <Checkbox
        label={gettext("Players pick gap %(number)s from a list", values)}
        checked={picked}
        onChange={(checked) => {
          setPicked(checked);
          write("wrong", checked ? typed.current.wrong : "");
        }}
      />
      {picked &&
        lines(
          "wrong",
          gettext("Wrong answers to gap %(number)s", values),
          gettext("One on each line. Without any, the gap is typed."),
        )}
    </li>
  );
}
