/** Always in view: whether the work is safe, with Undo and Play. */

import { useState } from "preact/hooks";
import { Button, classes, Link } from "#rooms/components/controls.jsx";
import { useRedraw, useWhileShown } from "#rooms/components/hooks.js";
import { announce } from "#rooms/ui/announce.js";
import { hasDialog } from "#rooms/ui/dialog.js";
import { gettext } from "#rooms/ui/i18n.js";
import { setup } from "./api.js";
import { resolveConflict } from "./conflict.jsx";
import { Tool } from "./fields.jsx";
import { play } from "./leaving.jsx";
import { uploads } from "./uploads.js";

/** @import { Refused } from "#rooms/net/api.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Saver } from "./saving.js" */

/** @param {{editor: Editor, saver: Saver}} props */
export function SaveBar({ editor, saver }) {
  useRedraw(editor, "change");
  useRedraw(saver, "change");
  useRedraw(uploads, "change");
  const [starting, setStarting] = useState(false);
  /** @param {"undo" | "redo"} way An upload would lose the option that it is meant for. */
  const travel = (way) =>
    editor.history[way].length > 0 &&
    !uploads.underWay.length &&
    (() => {
      editor.travel(way);
      announce(way === "undo" ? gettext("Undone.") : gettext("Redone."));
    });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !hasDialog() && event.key.toLowerCase();
    const isTyping = document.activeElement?.matches("input, textarea");
    const action =
      key === "s"
        ? () => saver.save()
        : key === "z" && !isTyping && travel(event.shiftKey ? "redo" : "undo");
    if (!action) return;
    event.preventDefault();
    action();
  }
  useWhileShown((signal) => {
    document.addEventListener("keydown", onKey, { signal });
    addEventListener("pageshow", () => setStarting(false), { signal });
  });
  const start = async () => {
    setStarting(true);
    setStarting(await play(saver));
  };
  const [status, look] = statusOf(saver);
  return (
    <div class="row save-bar">
      {saver.refusal && saver.unsaved && (
        <Failure text={explain(saver, saver.refusal)} refusal={saver.refusal}>
          {saver.inConflict && (
            <Button
              label={gettext("Choose…")}
              kind="small"
              onClick={() => resolveConflict(saver)}
            />
          )}
        </Failure>
      )}
      {[...uploads.all].map((upload) => (
        <Upload key={upload} upload={upload} refusal={upload.refusal} />
      ))}
      <Link
        href={setup.pages}
        label={gettext("Back to your quizzes")}
        icon="back"
        kind="quiet"
        iconOnly
      />
      <span id="status" class={classes("badge", look)} hidden={!status}>
        {status}
      </span>
      <span class="line push">
        <Tool label={gettext("Undo")} icon="again" name="undo" action={travel("undo")} />
        <Tool label={gettext("Redo")} icon="again" name="redo" action={travel("redo")} />
      </span>
      <Button label={gettext("Play")} kind="go" inactive={starting} onClick={start} />
    </div>
  );
}

/** @param {Saver} saver */
function statusOf({ unsaved, refusal, id }) {
  const { underWay } = uploads;
  if ((unsaved && refusal) || underWay.some((upload) => upload.refusal))
    return [gettext("Not saved"), "bad"];
  if (unsaved || underWay.length) return [gettext("Saving…"), ""];
  return [id === null ? "" : gettext("Saved"), "good"];
}

/**
 * @param {Saver} saver
 * @param {Refused} refusal
 */
function explain(saver, { status, isPassing, message }) {
  if (status === 404) return gettext("This quiz is no longer in your library.");
  if (saver.inConflict)
    return gettext("This quiz was changed in another tab or on another device.");
  return isPassing ? `${message} ${gettext("Saving resumes by itself.")}` : message;
}

/** @param {{upload: import("./uploads.js").Upload, refusal: Refused | null}} props */
function Upload({ upload, refusal }) {
  const { name } = upload;
  const label = refusal && !refusal.isPassing ? gettext("Close") : gettext("Cancel the upload");
  const drop = <Tool label={label} icon="close" action={() => uploads.drop(upload)} />;
  if (refusal) {
    const state = refusal.isPassing
      ? gettext("“%(name)s” will be sent again.", { name })
      : gettext("“%(name)s” has not been added.", { name });
    const text = `${refusal.message} ${state}`;
    return <Failure {...{ text, refusal }}>{drop}</Failure>;
  }
  return (
    <div class="notice row">
      <p class="truncate">{gettext("Uploading “%(name)s”…", { name })}</p>
      {drop}
    </div>
  );
}

/** @param {{text: string, refusal: Refused, children: preact.ComponentChildren}} props */
function Failure({ text, refusal, children }) {
  return (
    <div class="notice bad row">
      <p role="alert">{text}</p>
      {refusal.needsLogin && (
        <Link href={setup.login} target="_blank" label={gettext("Log in")} kind="small" />
      )}
      {children}
    </div>
  );
}
