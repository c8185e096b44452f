/** The form that ends a preview. */

import { useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { gettext } from "#rooms/ui/i18n.js";

/**
 * @import { Importing, Report } from "./importing.js"
 * @param {{importing: Importing, label: string, send: (form: HTMLFormElement) => Promise<Report>,
 *   onKept: (report: Report) => void, children?: import("preact").ComponentChildren}} props
 */
export function Keep({ importing, label, send, onKept, children }) {
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState("");
  const inactive = sending || !importing.ready.value;

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    if (inactive) return;
    setSending(true);
    const report = await send(event.currentTarget);
    setSending(false);
    setProblem(report.cause);
    if (!report.cause) onKept(report);
  }

  return (
    <form class="card stack import-keep" onSubmit={submit}>
      {children}
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <Button type="submit" kind="go" icon="check" label={label} inactive={inactive} />
        <span class="muted" role="status">
          {importing.open.value > 0 && gettext("First answer what is asked above.")}
          {sending && gettext("Saving…")}
        </span>
      </div>
    </form>
  );
}
