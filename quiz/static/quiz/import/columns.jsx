/** A sheet's first rows, with a choice above each column of what it holds. */

import { useState } from "preact/hooks";
import { Button, classes } from "#rooms/components/controls.jsx";
import { gettext } from "#rooms/ui/i18n.js";

/** @param {{doubt: import("./importing.js").Doubt, importing: import("./importing.js").Importing}} props */
export function Columns({ doubt, importing }) {
  const { name, question, alternatives, table, required } = doubt;
  const given = importing.answers.value[name];
  const roles = (given ?? doubt.chosen).split(",");
  const waits = required && given === undefined;
  // It stays as it is while the user works in it, whatever the next reply needs.
  const [open] = useState(required || !importing.report.value?.quiz);

  /**
   * @param {number} column
   * @param {string} role
   */
  function choose(column, role) {
    // One column holds the question, so choosing another moves it.
    const moves = role === "question" && roles.filter((each) => each === role).length === 1;
    const chosen = roles.map((each) => (moves && each === role ? "skip" : each));
    chosen[column] = role;
    importing.answer({ [name]: chosen.join() });
  }

  return (
    <details class={classes("card import-doubt", waits && "open")} open={open || waits}>
      <summary>{question}</summary>
      <div class="stack">
        <div class="scroll">
          <table class="import-columns">
            <thead>
              <tr>
                {table[0].map((first, at) => (
                  <td key={at} data-role={roles[at]}>
                    <select
                      aria-label={gettext("Column %(number)s, %(first)s", {
                        number: at + 1,
                        first,
                      })}
                      value={roles[at]}
                      onChange={({ currentTarget }) => choose(at, currentTarget.value)}
                    >
                      {alternatives.map(({ value, label }) => (
                        <option key={value} value={value}>
                          {label}
                        </option>
                      ))}
                    </select>
                  </td>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.map((row, y) => (
                <tr key={y}>
                  {row.map((cell, at) => (
                    <td key={at} dir="auto" data-role={roles[at]}>
                      <div class="truncate">{cell}</div>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {required && (
          <div class="row">
            <Button
              kind={waits ? "primary" : undefined}
              icon="check"
              label={waits ? gettext("These columns are right") : gettext("Columns chosen")}
              inactive={!waits}
              onClick={() => importing.answer({ [name]: roles.join() })}
            />
            {waits && (
              <span class="muted">{gettext("They are a guess: change any that is wrong.")}</span>
            )}
          </div>
        )}
      </div>
    </details>
  );
}
