/** An import before it is kept: its doubts, its notes and its questions. */

import { Button } from "#rooms/components/controls.jsx";
import { takeFocus } from "#rooms/components/hooks.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { Columns } from "./columns.jsx";
import { DoubtField } from "./doubts.jsx";
import { Notes } from "./notes.jsx";
import { Questions } from "./questions.jsx";

/**
 * @param {{importing: import("./importing.js").Importing,
 *   children: import("preact").ComponentChildren}} props The children keep the questions. They
 *   are shown once there are some, and must wait for `importing.ready`.
 */
export function Preview({ importing, children }) {
  const report = importing.report.value;
  const name = typeof importing.source === "string" ? gettext("Your text") : importing.source.name;
  if (!report) {
    return (
      <p class="waiting" role="status">
        {gettext("Reading…")}
      </p>
    );
  }
  const open = importing.open.value;
  const count = (report.questions ?? 0) - (report.slides ?? 0);
  let heading = ngettext("%(count)s question is ready", "%(count)s questions are ready", count, {
    count,
  });
  if (report.cause) heading = gettext("%(name)s cannot be imported", { name });
  if (open)
    heading = ngettext("%(open)s thing to check", "%(open)s things to check", open, { open });
  return (
    <div class="stack" aria-busy={importing.busy.value}>
      <h2 tabIndex={-1} ref={takeFocus} aria-live="polite">
        {heading}
      </h2>
      {report.format_name && (
        <p class="muted">
          <bdi>{name}</bdi> · {report.format_name}
        </p>
      )}
      {report.doubts.map((doubt) => {
        const Part = doubt.table.length > 0 ? Columns : DoubtField;
        return <Part key={doubt.name} doubt={doubt} importing={importing} />;
      })}
      {report.cause && (
        <p class="notice bad" role="alert">
          {report.cause}
        </p>
      )}
      {report.unsent && <Button label={gettext("Try again")} onClick={() => importing.preview()} />}
      {report.quiz && children}
      <Notes notes={report.notes} />
      {report.quiz && <Questions quiz={report.quiz} />}
    </div>
  );
}
