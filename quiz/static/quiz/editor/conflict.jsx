/** Two versions of one quiz: the author decides, and nothing is overwritten without their word. */

import { useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { hasDialog } from "#rooms/ui/dialog.js";
import { formatMoment, gettext } from "#rooms/ui/i18n.js";
import { get } from "./api.js";

/** @import { Saver } from "./saving.js" */

/** @param {Saver} saver */
export async function resolveConflict(saver) {
  const theirs = await get(`${saver.id}/`).catch(() => null);
  if (hasDialog()) return;
  openDialog(gettext("Which version do you want?"), (close) => (
    <>
      <p>{gettext("Your latest changes in this tab have not been saved.")}</p>
      <Button
        label={gettext("Save mine as a new quiz")}
        kind="primary"
        autofocus
        onClick={() => close(() => saver.saveOver(null, 0))}
      />
      {theirs && (
        <>
          <Button
            label={gettext("Replace the other version with mine")}
            kind="danger"
            onClick={() => close(() => saver.saveOver(saver.id, theirs.revision))}
          />
          <Button
            label={gettext("Drop my changes and open the other version")}
            kind="danger"
            onClick={() => saver.discard()}
          />
        </>
      )}
    </>
  ));
}

/**
 * Offers the unsent work of a closed tab, or of one that is still open.
 * @param {{saver: Saver}} props
 */
export function OtherWork({ saver }) {
  useRedraw(saver, "change");
  const [[newest], setOthers] = useState(() => saver.unsent.others());
  // The work on a new quiz has no place in the quiz that this page has made since.
  const [id] = useState(saver.id);
  if (!newest || id !== saver.id) return null;
  const [tab, work] = newest;
  const time = formatMoment(work.time);
  const restore = async () => {
    if (!(await saver.finish()) || id !== saver.id) return;
    saver.restore(saver.unsent.take(tab) ?? work);
    setOthers(saver.unsent.others());
  };
  const discard = () => {
    saver.unsent.discard(tab);
    setOthers(saver.unsent.others());
  };
  return (
    <div class="notice warning row">
      <p>{gettext("This browser has work from %(time)s that may not be saved.", { time })}</p>
      <Button label={gettext("Restore it")} kind="small" onClick={restore} />
      <Button label={gettext("Discard it")} kind="small" onClick={discard} />
    </div>
  );
}
