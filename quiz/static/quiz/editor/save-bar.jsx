/** Saving and playing, and what stands in their way. */

import { Button, classes, Link } from "#rooms/components/controls.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { announce } from "#rooms/ui/announce.js";
import { confirm, hasDialog } from "#rooms/ui/dialog.js";
import { find } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { setup } from "./api.js";
import { resolveConflict } from "./conflict.jsx";
import { parts } from "./quiz.js";
import { placeName } from "./toolbar.jsx";
import { focusForm, wantedFocus } from "./view.js";

/** @import { Editor } from "./editor.js" */
/** @import { Saver } from "./saving.js" */

/** @param {{editor: Editor, saver: Saver}} props */
export function SaveBar({ editor, saver }) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    if (!hasDialog()) save(saver);
  }
  useWhileShown((signal) => document.addEventListener("keydown", onKey, { signal }));
  const faulty = editor.problems.size;
  return (
    <div class="row save-bar">
      {faulty > 0 && (
        <div class="notice bad row">
          <p>
            {ngettext(
              "Not saved: %(count)s question needs fixing.",
              "Not saved: %(count)s questions need fixing.",
              faulty,
            )}
          </p>
          <Button label={gettext("Show next")} kind="small" onClick={() => goToProblem(editor)} />
        </div>
      )}
      <Link
        href={setup.pages}
        label={gettext("Back to your quizzes")}
        icon="back"
        kind="quiet"
        iconOnly
      />
      <span
        id="status"
        class={classes("badge", saver.unsaved ? "warning" : "good")}
        hidden={!saver.status}
      >
        {saver.status}
      </span>
      {saver.unsaved && (
        <Button
          label={gettext("Drop unsaved changes")}
          icon="again"
          kind="quiet"
          iconOnly
          onClick={() => discard(saver)}
        />
      )}
      <Button label={gettext("Save")} kind="primary push" onClick={() => save(saver)} />
      <Button label={gettext("Play")} kind="go" onClick={() => play(saver)} />
    </div>
  );
}

/**
 * Goes to the next round or question that has a problem.
 * @param {Editor} editor
 */
function goToProblem(editor, from = editor.selected) {
  const all = parts(editor.quiz);
  const after = all.indexOf(from) + 1;
  const faulty = [...all.slice(after), ...all].find((part) => editor.problems.has(part));
  if (!faulty) return;
  editor.select(faulty);
  focusForm("[aria-invalid], .field:has(> .error) input");
  const messages = editor.problems.get(faulty)?.map(({ message }) => message) ?? [];
  announce([placeName(editor), ...messages].join(". "), { urgent: true });
}

/**
 * @param {Saver} saver
 * @param {Parameters<Saver["save"]>[0]} [over]
 * @returns {Promise<boolean>} Whether the quiz is now saved.
 */
async function save(saver, over) {
  if (saver.saving) return false;
  const outcome = await saver.save(over);
  if (outcome === "saved") announce(gettext("Saved"));
  if (outcome === "conflict") await resolveConflict(saver, (over) => save(saver, over));
  if (outcome === "invalid") goToProblem(saver.editor, parts(saver.editor.quiz).at(-1));
  if (saver.problems.length) {
    announce(saver.problems.map(({ message }) => message).join(" "), { urgent: true });
    if (saver.problems[0].field === "title") wantedFocus.value = ["#heading input"];
  }
  return outcome === "saved";
}

/** @param {Saver} saver */
async function play(saver) {
  const id = saver.id ?? setup.id;
  if ((saver.unsaved || id === null) && !(await save(saver))) return;
  const start = /** @type {HTMLFormElement} */ (find("#start"));
  start.action = `${setup.pages}${saver.id ?? id}/play/`;
  start.submit();
}

/** @param {Saver} saver */
async function discard(saver) {
  const title = gettext("Drop your unsaved changes?");
  if (await confirm({ title, action: gettext("Drop them"), danger: true })) saver.discard();
}
