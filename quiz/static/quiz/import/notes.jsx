/** What an import skips or changes. */

import { gettext } from "#rooms/ui/i18n.js";
import { Paged } from "./paged.jsx";

/** @import { Note } from "./importing.js" */

/** Few enough to read at a glance, without pushing the questions off the screen. */
const OPEN_NOTES = 8;

/** @param {{notes: Note[]}} props */
export function Notes({ notes }) {
  const skipped = notes.filter((note) => note.skipped);
  const changed = notes.filter((note) => !note.skipped && !note.doubt);
  return (
    <>
      <List heading={gettext("Skipped (%(count)s)", { count: skipped.length })} notes={skipped} />
      <List
        heading={gettext("Changed or left out (%(count)s)", { count: changed.length })}
        notes={changed}
      />
    </>
  );
}

/** @param {{heading: string, notes: Note[]}} props */
function List({ heading, notes }) {
  if (notes.length === 0) return null;
  return (
    <details class="card" open={notes.length <= OPEN_NOTES}>
      <summary>{heading}</summary>
      <Paged list="import-notes" items={notes}>
        {({ place, message, quote }) => (
          <>
            {place && <strong>{`${place}: `}</strong>}
            {message}
            {quote && <q dir="auto">{quote}</q>}
          </>
        )}
      </Paged>
    </details>
  );
}
