/** Leaving the editor, to play or for another page, without leaving any work behind. */

import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { csrfToken } from "#rooms/net/api.js";
import { hasDialog, toast } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { setup } from "./api.js";
import { showUnfinished } from "./toolbar.jsx";
import { uploads } from "./uploads.js";

/** @import { Saver } from "./saving.js" */

/** @param {Saver} saver */
const finish = async (saver) => (await uploads.finish()) && saver.finish();

/**
 * A link waits for the save. Where that cannot be, the browser asks first.
 * @param {Saver} saver
 */
export function guardLeaving(saver) {
  addEventListener("beforeunload", (event) => {
    saver.save();
    if (!saver.canLeave || uploads.underWay.length) event.preventDefault();
  });
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.target || link.hash || event.ctrlKey || event.metaKey) return;
    const failing = [saver, ...uploads.underWay].some(({ refusal }) => refusal);
    if (failing || !(saver.unsaved || uploads.underWay.length)) return;
    event.preventDefault();
    if (await finish(saver)) location.assign(link.href);
  });
}

/**
 * @param {Saver} saver
 * @returns {Promise<boolean>} Whether the game is being opened.
 */
export async function play(saver) {
  const { editor } = saver;
  if (!(await finish(saver))) {
    toast(gettext("The quiz cannot be played until it is saved."), "bad");
    return false;
  }
  const [id, unfinished] = [saver.id ?? setup.id, editor.unfinished.length];
  const finished = editor.questions.length - unfinished;
  if (id !== null && finished && !unfinished) return start(id);
  if (id !== null && finished) askWhich(id, saver, unfinished);
  else if (unfinished) showUnfinished(editor, editor.quiz.rounds[0]);
  else toast(gettext("Write a question first."));
  return false;
}

/**
 * @param {number} id
 * @param {Saver} saver
 * @param {number} unfinished
 */
function askWhich(id, { editor }, unfinished) {
  if (hasDialog()) return;
  const title = ngettext(
    "%(count)s question is unfinished",
    "%(count)s questions are unfinished",
    unfinished,
  );
  openDialog(title, (close) => (
    <>
      <p>{gettext("A game leaves out what is unfinished. It stays in your quiz.")}</p>
      <Button
        label={gettext("Play what is finished")}
        icon="play"
        kind="go"
        onClick={() => close(() => start(id))}
      />
      <Button
        label={gettext("Show what is unfinished")}
        autofocus
        onClick={() => close(() => showUnfinished(editor, editor.quiz.rounds[0]))}
      />
    </>
  ));
}

/** @param {number} id */
function start(id) {
  const token = h("input", { type: "hidden", name: "csrfmiddlewaretoken", value: csrfToken() });
  const form = h("form", { method: "post", action: `${setup.pages}${id}/play/` }, token);
  document.body.appendChild(form).submit();
  return true;
}
