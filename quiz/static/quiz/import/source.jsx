/** Where a file is chosen or dropped, or text is pasted. */

import { useState } from "preact/hooks";
import { Button, classes, Icon } from "#rooms/components/controls.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { gettext } from "#rooms/ui/i18n.js";
import { copiedText } from "./clipboard.js";

/**
 * @param {{text?: string, compact: boolean, onChosen: (source: File | string) => void,
 *   onEdited: () => void}} props `onEdited` says that the text is no longer what was chosen.
 */
export function Source({ text = "", compact, onChosen, onEdited }) {
  const [hovered, setHovered] = useState(false);
  const [typed, setTyped] = useState(text);

  /** @param {File | string | undefined} source */
  function choose(source) {
    if (!source) return;
    if (typeof source === "string") setTyped(source);
    onChosen(source);
  }

  useWhileShown((signal) => {
    // The whole page takes a drop: a near miss would otherwise make the browser leave for the file.
    /** @param {DragEvent} event */
    function drag(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovered(event.type === "dragover");
      if (event.type === "drop") choose(event.dataTransfer.files[0]);
    }
    /** @param {ClipboardEvent} event */
    function paste({ target, clipboardData }) {
      if (target instanceof Element && target.matches("textarea, input:not([type=file])")) return;
      // Excel and Word put a picture of what was copied beside its text.
      if (clipboardData) choose(copiedText(clipboardData) || clipboardData.files[0]);
    }
    addEventListener("dragover", drag, { signal });
    addEventListener("dragleave", drag, { signal });
    addEventListener("drop", drag, { signal });
    addEventListener("paste", paste, { signal });
  });

  return (
    <div class={classes("import-source", compact && "compact")}>
      <div class="stack">
        <Field label={gettext("Paste your questions")}>
          <textarea
            dir="auto"
            spellcheck={false}
            placeholder={gettext(
              "A list from Word, cells from a spreadsheet, a chatbot's reply…\n\n1. Which is a metal?\na) Wood\n*b) Iron",
            )}
            value={typed}
            onPaste={(event) => {
              const { currentTarget: box, clipboardData } = event;
              if (!clipboardData) return;
              event.preventDefault();
              box.setRangeText(
                copiedText(clipboardData),
                box.selectionStart,
                box.selectionEnd,
                "end",
              );
              choose(box.value);
            }}
            onInput={({ currentTarget: { value } }) => {
              setTyped(value);
              onEdited();
            }}
          />
        </Field>
        {typed.trim() && !compact && (
          <Button label={gettext("Preview")} kind="primary" onClick={() => choose(typed)} />
        )}
      </div>
      <label class={classes("drop-zone", hovered && "hovered")}>
        <input
          id="file"
          class="visually-hidden"
          type="file"
          onChange={({ currentTarget: picker }) => {
            choose(picker.files?.[0]);
            // So that the same file can be chosen again once it has been mended.
            picker.value = "";
          }}
        />
        <Icon name="upload" />
        <span class="display">{gettext("Or drop a file here")}</span>
        <span class="button primary">{gettext("Choose a file")}</span>
        <span class="muted small drop-formats">
          {gettext(
            "Word, Excel, Kahoot, Quizizz, Blooket, Gimkit, Quizlet, Anki, Canvas, Moodle and more.",
          )}
        </span>
      </label>
    </div>
  );
}
