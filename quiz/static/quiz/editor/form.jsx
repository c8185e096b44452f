/** The form for the selected round or question. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Plain } from "#rooms/components/embed.jsx";
import { Field } from "#rooms/components/fields.jsx";
import { useRedraw, useWhileShown } from "#rooms/components/hooks.js";
import { hasDialog } from "#rooms/ui/dialog.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { ListOffer } from "./adding.jsx";
import { Attachments, receive } from "./attachments.jsx";
import { CheckboxField, LinesField, NumberField, RadioField, TextField } from "./fields.jsx";
import { Gaps } from "./gaps.jsx";
import { Options } from "./options.jsx";
import { Pairs } from "./pairs.jsx";
import { Palette } from "./palette.jsx";
import { EditedPart } from "./part.js";
import { isRound, isSlide } from "./quiz.js";
import { Toolbar } from "./toolbar.jsx";
import { focusForm } from "./view.js";

/** @import { Editor } from "./editor.js" */
/** @import { Question } from "./quiz.js" */

/** Text on two lines or more, or in cells. */
const LIST = /\S[^\S\t\n]*[\t\n]\s*\S/;

/** @param {{editor: Editor}} props */
export function PartForm({ editor }) {
  useRedraw(editor, "change");
  const { selected } = editor;
  const form = new EditedPart(editor);
  const [pastedInto, setPastedInto] = useState(/** @type {unknown} */ (null));
  /** @param {ClipboardEvent} event */
  const noticeList = ({ target, clipboardData }) => {
    const isEmpty =
      target instanceof HTMLTextAreaElement && target.matches(".headline") && !target.value;
    if (isEmpty && LIST.test(clipboardData?.getData("text/plain") ?? "")) setPastedInto(selected);
  };
  /** @param {ClipboardEvent | DragEvent} event */
  const receiveFile = (event) =>
    isRound(editor.selected) || hasDialog() || receive(new EditedPart(editor), event);
  useWhileShown((signal) => document.addEventListener("paste", receiveFile, { signal }));
  // A component, so that it is drawn after every field has taken its own problems.
  const OtherErrors = () =>
    form.otherErrors && <p class="error other-errors">{form.otherErrors}</p>;
  return (
    <section
      id="part"
      class="card stack"
      aria-label={gettext("Selected question or round")}
      onPaste={noticeList}
      onDrop={receiveFile}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
    >
      <Toolbar editor={editor} />
      {pastedInto === selected && !isRound(selected) && LIST.test(selected.text) && (
        <ListOffer editor={editor} question={selected} />
      )}
      {isRound(selected) ? (
        <RoundFields key={selected} form={form} questions={selected.questions} />
      ) : (
        <QuestionFields key={selected} form={form} question={selected} editor={editor} />
      )}
      <OtherErrors />
    </section>
  );
}

/** @param {{form: EditedPart, questions: {type: string}[]}} props */
function RoundFields({ form, questions }) {
  const count = questions.filter((question) => !isSlide(question)).length;
  const examples = gettext("Music, Geography, The final…");
  return (
    <>
      <TextField
        form={form}
        field="title"
        label={gettext("Round title")}
        class="headline"
        placeholder={examples}
      />
      <p class="muted">
        {questions.length
          ? ngettext(
              "This round has %(count)s question.",
              "This round has %(count)s questions.",
              count,
            )
          : gettext("This round is empty. Add a question, or move one here.")}
      </p>
    </>
  );
}

/** @param {{form: EditedPart, question: Question, editor: Editor}} props */
function QuestionFields({ form, question, editor }) {
  const type = editor.types[question.type];
  const { passive, scored } = type;
  /** @param {"seconds" | "points"} field */
  const whole = (field) => ({ form, field, min: 0, whole: true });
  /** @param {string} type */
  const retype = (type) => {
    editor.retype(question, type);
    focusForm(".question-settings select");
  };
  const explanation = passive
    ? { label: gettext("Text"), rows: 4 }
    : {
        label: gettext("Explanation"),
        rows: 2,
        help: gettext("Optional. Everyone sees it with the answer."),
      };
  const heading = passive ? gettext("Heading") : gettext("Question");
  const untimed = gettext("0 for no time limit");
  return (
    <Fragment key={`${question.type} ${editor.generation}`}>
      <TextField
        form={form}
        field="text"
        label={heading}
        class="headline"
        rows={2}
        data-formatted
      />
      <Palette form={form} />
      <Attachments form={form} />
      {type
        .edit(editTools(form))
        .map((own) => (own instanceof Node ? <Plain make={() => own} /> : own))}
      <div class="question-settings">
        <Field label={gettext("Type")} error={form.error("type")}>
          <select
            value={question.type}
            onChange={({ currentTarget }) => retype(currentTarget.value)}
          >
            {Object.entries(editor.types).map(([name, { label }]) => (
              <option value={name}>{label}</option>
            ))}
          </select>
        </Field>
        {!passive && (
          <NumberField label={gettext("Seconds")} help={untimed} {...whole("seconds")} />
        )}
        {scored && <NumberField label={gettext("Points")} {...whole("points")} />}
      </div>
      <TextField form={form} field="explanation" data-formatted {...explanation} />
    </Fragment>
  );
}

/**
 * @param {EditedPart} form
 * @returns {import("../types/type.js").EditTools}
 */
function editTools(form) {
  return {
    options: (rules) => <Options form={form} rules={rules} />,
    pairs: () => <Pairs form={form} />,
    gaps: () => <Gaps form={form} />,
    checkbox: (field, label, help) => <CheckboxField {...{ form, field, label, help }} />,
    number: (field, label, rules) => <NumberField {...{ form, field, label, ...rules }} />,
    radios: (field, label, choices, help) => (
      <RadioField {...{ form, field, label, choices, help }} />
    ),
    text: (field, label, help) => <TextField {...{ form, field, label, help }} />,
    texts: (field, label, help, formatted) => (
      <LinesField {...{ form, field, label, help, formatted }} />
    ),
  };
}
