/** Controls with a label, and with help and an error tied to them for screen readers. */

import { cloneElement } from "preact";
import { usePageId } from "./hooks.js";

/** @typedef {{label: string, help?: string, error?: string}} Labels */

/**
 * @param {Labels & {children: import("preact").VNode<any>, hideLabel?: boolean}} props The child
 *   is one input, select or textarea.
 */
export function Field({ label, help, error, hideLabel, children }) {
  const id = usePageId();
  const [helpId, errorId] = [help && `${id}-help`, error && `${id}-error`];
  const control = cloneElement(children, {
    id,
    "aria-label": hideLabel ? label : undefined,
    "aria-describedby": [helpId, errorId].filter(Boolean).join(" ") || undefined,
    "aria-errormessage": errorId || undefined,
    "aria-invalid": error ? true : undefined,
  });
  const ticked = children.props.type === "checkbox";
  return (
    <div class="field">
      {!hideLabel && (
        <label for={id} class={ticked ? "check" : undefined}>
          {ticked && control}
          {label}
        </label>
      )}
      {!ticked && control}
      {help && (
        <p class="help" id={helpId}>
          {help}
        </p>
      )}
      {error && (
        <p class="error" id={errorId}>
          {error}
        </p>
      )}
    </div>
  );
}

/**
 * If `onChange` returns false, the change was not made, and the box goes back.
 * @param {Labels & {checked: boolean, onChange: (checked: boolean) => unknown}} props
 */
export function Checkbox({ checked, onChange, ...labels }) {
  return (
    <Field {...labels}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget: box }) => {
          if (onChange(box.checked) === false) box.checked = checked;
        }}
      />
    </Field>
  );
}

/** @param {{label: string, text: import("@preact/signals").Signal<string>, autofocus?: boolean}} props */
export function Search({ label, text, autofocus }) {
  return (
    <input
      type="search"
      autofocus={autofocus}
      dir="auto"
      aria-label={label}
      placeholder={label}
      value={text}
      onInput={({ currentTarget }) => {
        text.value = currentTarget.value;
      }}
    />
  );
}
