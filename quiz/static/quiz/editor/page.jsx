/** The editor's frame: the quiz's title, the outline beside the form, and the save bar. */

import { useLayoutEffect } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { AddQuestion } from "./adding.jsx";
import { setup } from "./api.js";
import { OtherWork } from "./conflict.jsx";
import { PartForm } from "./form.jsx";
import { Outline } from "./outline.jsx";
import { SaveBar } from "./save-bar.jsx";
import { showUnfinished } from "./toolbar.jsx";
import { focusForm, focusOutline, pane, wantedFocus } from "./view.js";

/** @import { Editor } from "./editor.js" */
/** @import { Saver } from "./saving.js" */

/** @param {{editor: Editor, saver: Saver}} props */
export function Page({ editor, saver }) {
  useRedraw(editor, "change");
  useRedraw(saver, "change");
  useLayoutEffect(() => {
    const found = wantedFocus.value.map((selector) => document.querySelector(selector));
    found.find((element) => element instanceof HTMLElement)?.focus();
  }, [wantedFocus.value]);
  const addRound = () => {
    editor.addRound();
    focusForm();
  };
  return (
    <div class="editor stack" data-pane={pane}>
      {setup.id && saver.id === null && (
        <p class="notice">
          {gettext("This quiz belongs to %(name)s. If you change it, you get a copy of your own.", {
            name: setup.owner,
          })}
        </p>
      )}
      <OtherWork saver={saver} />
      <Heading editor={editor} />
      <div class="panes">
        <nav class="card stack outline-pane" aria-label={gettext("Rounds and questions")}>
          <div class="row">
            <AddQuestion saver={saver} />
            <Button label={gettext("Add round")} kind="small" onClick={addRound} />
          </div>
          <Outline editor={editor} />
          <Unfinished editor={editor} />
        </nav>
        <div class="stack form-pane">
          <div class="row phone-only">
            <Button label={gettext("All questions")} kind="small grow" onClick={focusOutline} />
            <AddQuestion saver={saver} />
          </div>
          <PartForm editor={editor} />
        </div>
      </div>
      <SaveBar editor={editor} saver={saver} />
    </div>
  );
}

/** @param {{editor: Editor}} props */
function Heading({ editor }) {
  /** @param {"title" | "description"} field */
  const bound = (field) => ({
    value: editor.quiz[field],
    maxLength: setup.longest[field],
    /** @param {{currentTarget: {value: string}}} event */
    onInput({ currentTarget }) {
      editor.quiz[field] = currentTarget.value;
      editor.edited(undefined, field);
    },
  });
  return (
    <div id="heading" class="field">
      <input
        dir="auto"
        autocomplete="off"
        aria-label={gettext("Quiz title")}
        placeholder={gettext("Name your quiz")}
        {...bound("title")}
      />
      <textarea
        rows={1}
        dir="auto"
        aria-label={gettext("Description")}
        placeholder={gettext("Description (optional)")}
        {...bound("description")}
      />
    </div>
  );
}

/** @param {{editor: Editor}} props */
function Unfinished({ editor }) {
  const count = editor.unfinished.length;
  return count ? (
    <Button
      label={ngettext("Show %(count)s unfinished", "Show %(count)s unfinished", count)}
      kind="small quiet"
      onClick={() => showUnfinished(editor)}
    />
  ) : null;
}
