/** Importing into a quiz that is open in the editor. */

import { openDialog } from "#rooms/components/embed.jsx";
import { find } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Importer } from "./importer.jsx";
import { Keep } from "./keep.jsx";

/**
 * @param {(rounds: {title: string, questions: any[]}[], title: string) => void} add Gets questions
 *   as in a quiz file, whose pictures and clips are by then the user's uploads.
 * @param {string} [text] What was pasted already.
 */
export function openPaste(add, text) {
  openDialog(
    gettext("Paste or import questions"),
    (close) => (
      <Importer text={text}>
        {(importing) => (
          <Keep
            importing={importing}
            label={gettext("Add to this quiz")}
            send={() => importing.send({ dry_run: "true", keep_media: "true" })}
            onKept={({ quiz, title }) => close(() => add(quiz?.rounds ?? [], title ?? ""))}
          />
        )}
      </Importer>
    ),
    { wide: true },
  );
  find("dialog[open] textarea").focus();
}
