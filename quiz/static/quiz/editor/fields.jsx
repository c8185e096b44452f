/** Labelled controls that read and write one field of a round or question. */

import { useRef, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { Checkbox, Field } from "#rooms/components/fields.jsx";
import { usePageId, useWhileShown } from "#rooms/components/hooks.js";
import { gettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";

/** @import { EditedPart } from "./part.js" */
/** @typedef {{form: EditedPart, field: string, label: string, help?: string}} Props */

/** @param {Props & {rows?: number, class?: string, placeholder?: string}} props */
export function TextField({ form, field, label, help, ...attributes }) {
  return (
    <Field label={label} help={help} error={form.error(field)}>
      <textarea
        rows={1}
        dir="auto"
        value={form.part[field] ?? ""}
        onInput={({ currentTarget }) => form.set(field, currentTarget.value)}
        {...attributes}
      />
    </Field>
  );
}

/** @param {Props & {formatted?: boolean}} props A list of texts, one to a line. */
export function LinesField({ form, field, label, help = "", formatted }) {
  /** @param {string} text */
  const write = (text) =>
    form.set(
      field,
      text.split("\n").filter((line) => line.trim()),
    );
  const [typed] = useState(form.part[field].join("\n"));
  const fullHelp = `${gettext("One on each line.")} ${help}`;
  return (
    <Field label={label} help={fullHelp} error={form.error(field)}>
      <textarea
        rows={3}
        dir="auto"
        data-formatted={formatted}
        defaultValue={typed}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
    </Field>
  );
}

/**
 * Text that is not yet one number is kept as it is: it leaves the question unfinished.
 * @param {Props & {min?: number, whole?: boolean}} props
 */
export function NumberField({ form, field, label, help, ...rules }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const written = form.part[field];
  const isUnread = typeof written === "string";
  useWhileShown(() => {
    const value = isUnread ? undefined : (written ?? undefined);
    const number = new NumberInput({ ...rules, value }, input.current ?? undefined);
    if (isUnread) number.type(written);
    number.input.after(number.note);
    number.onchange = () => form.set(field, number.value ?? (number.input.value || null));
  });
  let error = form.error(field);
  if (error && isUnread) error = gettext("Mend this number.");
  if (written === null || (error && written === undefined)) error = gettext("Type a number.");
  return (
    <Field label={label} help={help} error={error}>
      <input ref={input} />
    </Field>
  );
}

/** @param {Props & {choices: [value: unknown, label: string][]}} props */
export function RadioField({ form, field, label, help, choices }) {
  const name = usePageId();
  return (
    <fieldset class="field" aria-describedby={help && name}>
      <legend>{label}</legend>
      <div class="choices">
        {choices.map(([value, words]) => (
          <label key={words}>
            <input
              type="radio"
              name={name}
              checked={form.part[field] === value}
              onChange={() => form.set(field, value)}
            />
            {words}
          </label>
        ))}
      </div>
      {help && (
        <p class="help" id={name}>
          {help}
        </p>
      )}
    </fieldset>
  );
}

/** @param {Props} props */
export function CheckboxField({ form, field, ...labels }) {
  return (
    <Checkbox
      {...labels}
      error={form.error(field)}
      checked={Boolean(form.part[field])}
      onChange={(checked) => form.set(field, checked)}
    />
  );
}

/** @param {{text: string}} props A problem that is about more than one control. */
export function Problem({ text }) {
  return text ? <p class="error">{text}</p> : null;
}

/**
 * A button that shows only its icon. Without an action it is inactive.
 * @param {{label: string, icon: string, action: (() => unknown) | false | null, name?: string}} props
 */
export function Tool({ action, ...button }) {
  return (
    <Button kind="quiet" iconOnly inactive={!action} onClick={action || undefined} {...button} />
  );
}
