/** The import page. */

import { useState } from "preact/hooks";
import { Button, Link } from "#rooms/components/controls.jsx";
import { embed } from "#rooms/components/embed.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { takeFocus } from "#rooms/components/hooks.js";
import { find, pageData } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Importer } from "./importer.jsx";
import { Keep } from "./keep.jsx";
import { Notes } from "./notes.jsx";

/** @import { Importing, Report } from "./importing.js" */

/** @type {{library: string, maxTitle: number}} */
const page = pageData("import-page");

function Page() {
  const [stored, setStored] = useState(/** @type {Report | null} */ (null));
  if (stored) return <Stored report={stored} again={() => setStored(null)} />;
  return <Importer>{(importing) => <Save importing={importing} onKept={setStored} />}</Importer>;
}

/** @param {{importing: Importing, onKept: (report: Report) => void}} props */
function Save({ importing, onKept }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const title = typed ?? importing.report.value?.title ?? "";
  const send = () => importing.send({ title });
  return (
    <Keep importing={importing} label={gettext("Save to my quizzes")} send={send} onKept={onKept}>
      <Field label={gettext("Title")}>
        <input
          dir="auto"
          required
          maxLength={page.maxTitle}
          value={title}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Field>
    </Keep>
  );
}

/** @param {{report: Report, again: () => void}} props */
function Stored({ report, again }) {
  return (
    <>
      <section class="card stack pop">
        <h2 tabIndex={-1} ref={takeFocus}>
          {gettext("“%(title)s” is in your quizzes", { title: report.title ?? "" })}
        </h2>
        <p>{report.summary}</p>
        <div class="row">
          <Link
            kind="go"
            icon="edit"
            label={gettext("Open it")}
            href={`${page.library}${report.id}/`}
          />
          <Link label={gettext("Your quizzes")} href={page.library} />
          <Button icon="upload" label={gettext("Import another")} onClick={again} />
        </div>
      </section>
      <Notes notes={report.notes} />
    </>
  );
}

find("#importer").replaceWith(embed(<Page />));
