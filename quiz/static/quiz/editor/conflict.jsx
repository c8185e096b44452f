/** Two versions of one quiz: the author decides, and nothing is overwritten without their word. */

import { useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { confirm } from "#rooms/ui/dialog.js";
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
  const title = isGone ? gettext("Deleted elsewhere") : gettext("Changed elsewhere");
  const cause = isGone
    ? gettext("This quiz is no longer in your library.")
    : gettext("This quiz was saved in another tab or on another device since you opened it.");
  const keepBoth = () => save({ id: null });
  const replace = () => save({ revision: theirs.revision });
  openDialog(title, (close) => (
    <>
      <p>
        {cause} {gettext("Your changes have not been saved.")}
      </p>
      <Button
        label={gettext("Save mine as a new quiz")}
        kind="primary"
        autofocus
        onClick={() => close(keepBoth)}
      />
      {theirs && (
        <>
          <Button
            label={gettext("Replace that version with mine")}
            kind="danger"
            onClick={() => close(replace)}
          />
          <Button
            label={gettext("Drop my changes and open that version")}
            kind="danger"
            onClick={() => saver.discard()}
          />
        </>
      )}
    </>
  ));
}

/**
 * Offers the unsaved work of a closed tab, or of one that is still open.
 * @param {{saver: Saver}} props
 */
export function OtherDraft({ saver }) {
  const [[newest], setOthers] = useState(() => saver.drafts.others());
  if (!newest) return null;
  const [tab, draft] = newest;
  const time = new Date(draft.time).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const restore = async () => {
    const title = gettext("Replace the unsaved changes in this tab?");
    if (saver.unsaved && !(await confirm({ title, action: gettext("Replace"), danger: true })))
      return;
    saver.restore(saver.drafts.take(tab) ?? draft);
    setOthers(saver.drafts.others());
  };
  const discard = () => {
    saver.drafts.discard(tab);
    setOthers(saver.drafts.others());
  };
  return (
    <div class="notice warning row">
      <p>{gettext("This browser has unsaved work on this quiz from %(time)s.", { time })}</p>
      <Button label={gettext("Restore it")} kind="small" onClick={restore} />
      <Button label={gettext("Discard it")} kind="small" onClick={discard} />
    </div>
  );
}
