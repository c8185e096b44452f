/** The ways of adding questions: writing one, pasting many, or taking some that exist. */

import { Button, Shape } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { toast } from "#rooms/ui/dialog.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { openPaste } from "../import/paste.jsx";
import { deleted, pickDeleted, pickFromOthers } from "./picker.jsx";
import { focusForm } from "./view.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Question, Round } from "./quiz.js"
 * @import { Saver } from "./saving.js"
 */

/** @param {{saver: Saver}} props */
export function AddQuestion({ saver }) {
  const title = gettext("Add a question");
  const choose = () =>
    openDialog(title, (close) => <Ways saver={saver} close={close} />, { wide: true });
  return (
    <Button
      label={gettext("Add question")}
      icon="plus"
      kind="small primary grow"
      onClick={choose}
    />
  );
}

/** @param {{saver: Saver, close: import("#rooms/components/embed.jsx").Close}} props */
function Ways({ saver, close }) {
  const { editor } = saver;
  /** @param {string} type */
  const write = (type) => {
    editor.addQuestion(type);
    focusForm();
  };
  /** @param {Question[]} questions */
  const take = (questions) => addAll(editor, [{ title: "", questions }]);
  /** @type {(label: string, icon: string, open: () => void) => preact.VNode} */
  const way = (label, icon, open) => (
    <Button label={label} icon={icon} kind="small grow" onClick={() => close(open)} />
  );
  return (
    <>
      <div class="row other-ways">
        {way(gettext("Paste questions"), "upload", () => openPaste((got) => addAll(editor, got)))}
        {way(gettext("From my other quizzes"), "search", () => pickFromOthers(take, saver.id))}
        {deleted().length > 0 &&
          way(gettext("Deleted questions"), "trash", () => pickDeleted(take))}
      </div>
      <div class="type-choices">
        {Object.entries(editor.types).map(([name, { label, hint }], at) => (
          <button
            type="button"
            class="button tinted"
            data-option={at % 6}
            autofocus={at === 0}
            onClick={() => close(() => write(name))}
          >
            <Shape option={at} />
            <span>
              <strong>{label}</strong>
              <span class="small">{hint}</span>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

/**
 * For a list that was pasted into an empty question. It may as well be a poem or a program, so it
 * stays there unless the author says otherwise.
 * @param {{editor: Editor, question: Question}} props
 */
export function ListOffer({ editor, question }) {
  /** @param {Round[]} rounds */
  const replace = (rounds) => addAll(editor, rounds, question);
  return (
    <div class="notice row spread">
      <p role="status">{gettext("Is this a list of questions?")}</p>
      <Button
        label={gettext("Turn it into questions")}
        kind="small primary"
        onClick={() => openPaste(replace, question.text)}
      />
    </div>
  );
}

/**
 * @param {Editor} editor
 * @param {Round[]} rounds
 * @param {Question} [source]
 */
function addAll(editor, rounds, source) {
  const count = rounds.flatMap(({ questions }) => questions).length;
  editor.addAll(rounds, source);
  focusForm();
  toast(ngettext("Added %(count)s question.", "Added %(count)s questions.", count), "good");
}
