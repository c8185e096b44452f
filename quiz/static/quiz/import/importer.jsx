/** From a file or pasted text to a preview. The import page and the editor end it differently. */

import { useState } from "preact/hooks";
import { Importing } from "./importing.js";
import { Preview } from "./preview.jsx";
import { Source } from "./source.jsx";

/** @param {{text?: string, children: (importing: Importing) => import("preact").ComponentChildren}} props */
export function Importer({ text, children }) {
  const [importing, setImporting] = useState(() => (text ? begin(text) : null));
  return (
    <>
      <Source
        text={text}
        compact={Boolean(importing)}
        onChosen={(source) => setImporting(begin(source))}
        onEdited={() => setImporting(null)}
      />
      {importing && (
        <Preview key={importing} importing={importing}>
          {children(importing)}
        </Preview>
      )}
    </>
  );
}

/** @param {File | string} source */
function begin(source) {
  const importing = new Importing(source);
  importing.preview();
  return importing;
}
