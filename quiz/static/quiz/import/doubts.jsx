/** What the file leaves open, as questions to its owner. */

import { classes } from "#rooms/components/controls.jsx";
import { gettext } from "#rooms/ui/i18n.js";

/** @param {{doubt: import("./importing.js").Doubt, importing: import("./importing.js").Importing}} props */
export function DoubtField({ doubt, importing }) {
  const { name, question, alternatives, chosen, answered, required } = doubt;
  // Nothing is ticked for the owner where a wrong guess would change a key.
  const ticked = importing.answers.value[name] ?? (required ? null : chosen);
  return (
    <div class={classes("card import-doubt", ticked === null && "open")}>
      <fieldset class="field">
        <legend>{question}</legend>
        {alternatives.map(({ value, label, example }) => (
          <label class="check" key={value}>
            <input
              type="radio"
              name={`doubt-${name}`}
              checked={ticked === value}
              onChange={() => importing.answer({ [name]: value })}
            />
            <span>
              {label}{" "}
              {required && !answered && value === chosen && (
                <span class="badge">{gettext("Best guess")}</span>
              )}
              {example && <bdi class="muted small">{example}</bdi>}
            </span>
          </label>
        ))}
      </fieldset>
    </div>
  );
}
