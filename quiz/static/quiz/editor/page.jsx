/** The editor's frame: the quiz's title, the outline beside the form, and the save bar. */

import { useLayoutEffect } from "preact/hooks";
import { Button, Shape } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { setup } from "./api.js";
import { OtherDraft } from "./conflict.jsx";
import { PartForm } from "./form.jsx";
import { Outline } from "./outline.jsx";
import { SaveBar } from "./save-bar.jsx";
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
  const undelete = () => {
    editor.undelete();
    focusForm();
  };
  const deleted = editor.deleted.length;
  return (
    <div class="editor stack" data-pane={pane}>
      {setup.id && saver.id === null && (
        <p class="notice">
          {gettext("This quiz belongs to %(name)s. Saving makes a copy of your own.", {
            name: setup.owner,
          })}
        </p>
      )}
      <OtherDraft saver={saver} />
      <Heading editor={editor} saver={saver} />
      <div class="panes">
        <nav class="card stack outline-pane" aria-label={gettext("Rounds and questions")}>
          <div class="row">
            <AddQuestion editor={editor} />
            <Button label={gettext("Add round")} kind="small" onClick={addRound} />
          </div>
          <Outline editor={editor} />
        </nav>
        <div class="stack form-pane">
          <div class="row phone-only">
            <Button label={gettext("All questions")} kind="small grow" onClick={focusOutline} />
            <AddQuestion editor={editor} />
          </div>
          {deleted > 0 && (
            <div class="notice row spread">
              <p>{ngettext("%(count)s deleted", "%(count)s deleted", deleted)}</p>
              <Button label={gettext("Undo delete")} kind="small" onClick={undelete} />
            </div>
          )}
          <PartForm editor={editor} />
        </div>
      </div>
      <SaveBar editor={editor} saver={saver} />
    </div>
  );
}

/** @param {{editor: Editor, saver: Saver}} props */
function Heading({ editor, saver }) {
  const others = saver.problems.filter(({ field }) => !["title", "description"].includes(field));
  /** @param {string} field */
  const error = (field) => saver.problems.find((problem) => problem.field === field)?.message;
  /** @param {"title" | "description"} field */
  const bound = (field) => ({
    value: editor.quiz[field],
    /** @param {{currentTarget: {value: string}}} event */
    onInput({ currentTarget }) {
      editor.quiz[field] = currentTarget.value;
      saver.problems = saver.problems.filter((problem) => problem.field !== field);
      editor.edited();
    },
  });
  return (
    <div id="heading" class="field">
      <Field label={gettext("Quiz title")} hideLabel error={error("title")}>
        <input
          dir="auto"
          autocomplete="off"
          placeholder={gettext("Name your quiz")}
          {...bound("title")}
        />
      </Field>
      <Field label={gettext("Description")} hideLabel error={error("description")}>
        <textarea
          rows={1}
          dir="auto"
          placeholder={gettext("Description (optional)")}
          {...bound("description")}
        />
      </Field>
      {others.map(({ message }) => (
        <p class="error">{message}</p>
      ))}
    </div>
  );
}

/** @param {{editor: Editor}} props */
function AddQuestion({ editor }) {
  const label = gettext("Add question");
  return (
    <Button
      label={label}
      icon="plus"
      kind="small primary grow"
      onClick={() => chooseType(editor)}
    />
  );
}

/** @param {Editor} editor */
function chooseType(editor) {
  /** @param {string} type */
  const add = (type) => {
    editor.addQuestion(type);
    focusForm();
  };
  /** @param {import("#rooms/components/embed.jsx").Close} close */
  const choices = (close) => (
    <div class="type-choices">
      {Object.entries(editor.types).map(([name, { label, hint }], at) => (
        <button
          type="button"
          class="button tinted"
          data-option={at % 6}
          autofocus={at === 0}
          onClick={() => close(() => add(name))}
        >
          <Shape option={at} />
          <span>
            <strong>{label}</strong>
            <span class="small">{hint}</span>
          </span>
        </button>
      ))}
    </div>
  );
  openDialog(gettext("Add a question"), choices, { wide: true });
}
