/** Two versions of one quiz: the author decides, and nothing is overwritten without their word. */

import { confirm, dialog } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Refused, request } from "./api.js";

/** @import { Saver } from "./saving.js" */

/**
 * @param {Saver} saver
 * @param {(over: Parameters<Saver["save"]>[0]) => unknown} save
 */
export async function resolveConflict(saver, save) {
  const answer = await request("GET", `${saver.id}/`).catch((refused) => refused);
  const theirs = answer instanceof Refused ? null : answer;
  const isGone = answer.status === 404;
  /** @type {(label: string, kind: string, action: () => unknown) => HTMLElement} */
  const choice = (label, kind, action) => {
    const choose = () => {
      element.close();
      action();
    };
    return button(label, choose, { kind });
  };
  const keepBoth = choice(gettext("Save mine as a new quiz"), "primary", () => save({ id: null }));
  const title = isGone ? gettext("Deleted elsewhere") : gettext("Changed elsewhere");
  const element = dialog(title, [
    h(
      "p",
      null,
      isGone
        ? gettext("This quiz is no longer in your library.")
        : gettext("This quiz was saved in another tab or on another device since you opened it."),
      " ",
      gettext("Your changes have not been saved."),
    ),
    keepBoth,
    theirs && [
      choice(gettext("Replace that version with mine"), "danger", () =>
        save({ revision: theirs.revision }),
      ),
      choice(gettext("Drop my changes and open that version"), "danger", () => saver.discard()),
    ],
  ]);
  keepBoth.focus();
}

/**
 * Offers the unsaved work of a closed tab, or of one that is still open.
 * @param {HTMLElement} root
 * @param {Saver} saver
 */
export function offerDrafts(root, saver) {
  const [newest] = saver.drafts.others();
  root.hidden = !newest;
  if (!newest) return;
  const [tab, draft] = newest;
  const time = new Date(draft.time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const restore = async () => {
    const question = {
      title: gettext("Replace the unsaved changes in this tab?"),
      action: gettext("Replace"),
      danger: true,
    };
    if (saver.unsaved && !(await confirm(question))) return;
    saver.restore(saver.drafts.take(tab) ?? draft);
    offerDrafts(root, saver);
  };
  const discard = () => {
    saver.drafts.discard(tab);
    offerDrafts(root, saver);
  };
  fill(
    root,
    h("p", null, gettext("This browser has unsaved work on this quiz from %(time)s.", { time })),
    button(gettext("Restore it"), restore, { kind: "small" }),
    button(gettext("Discard it"), discard, { kind: "small" }),
  );
}
