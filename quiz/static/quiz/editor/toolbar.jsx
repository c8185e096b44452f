/** What can be done with the selected round or question as a whole. */

import { Button } from "#rooms/components/controls.jsx";
import { announce } from "#rooms/ui/announce.js";
import { confirm, dialog, hasDialog, toast } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { preview } from "../play/preview.js";
import { clipUrl, mediaUrl } from "./api.js";
import { Tool } from "./fields.jsx";
import { isRound, isSlide, nextPlace, numbersOf, parts, placeOf, positionFor } from "./quiz.js";
import { focusForm } from "./view.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Part, Place, Question } from "./quiz.js"
 */

/** @param {Editor} editor */
export function placeName(editor) {
  const { round, at } = placeOf(editor.quiz, editor.selected);
  const { questions } = editor.quiz.rounds[round];
  const values = { round: round + 1, number: numbersOf(questions)[at] };
  if (at < 0) return gettext("Round %(round)s", { round: round + 1 });
  return isSlide(questions[at])
    ? gettext("Round %(round)s, slide %(number)s", values)
    : gettext("Round %(round)s, question %(number)s", values);
}

/**
 * @param {Editor} editor
 * @param {Part} part
 * @param {Place | null} place
 */
export function moveTo(editor, part, place) {
  const from = placeOf(editor.quiz, part);
  if (!place || (place.round === from.round && place.at === from.at)) return;
  editor.move(part, place);
  announce(gettext("Moved. %(place)s.", { place: placeName(editor) }));
}

/**
 * Goes to the next unfinished question, and says what it lacks.
 * @param {Editor} editor
 */
export function showUnfinished(editor, from = editor.selected) {
  const all = parts(editor.quiz);
  const next = [...all.slice(all.indexOf(from) + 1), ...all].find((part) =>
    editor.problems.has(part),
  );
  if (!next) return;
  editor.begun = null;
  editor.select(next);
  focusForm("[aria-invalid], .field:has(> .error) input");
  const messages = editor.problems.get(next)?.map(({ message }) => message) ?? [];
  announce([placeName(editor), ...messages].join(". "), { urgent: true });
}

/** @param {{editor: Editor}} props */
export function Toolbar({ editor }) {
  const { quiz, selected: part } = editor;
  const all = parts(quiz);
  /** @param {-1 | 1} by */
  const step = (by) => {
    const neighbour = all[all.indexOf(part) + by];
    const go = () => {
      editor.select(neighbour);
      announce(placeName(editor));
    };
    return neighbour && go;
  };
  /** @param {-1 | 1} by */
  const move = (by) => {
    const place = nextPlace(quiz, part, by);
    return place && (() => moveTo(editor, part, place));
  };
  const duplicate = () => {
    editor.duplicate();
    announce(gettext("Duplicated. %(place)s.", { place: placeName(editor) }));
  };
  const remove = () => {
    editor.delete();
    toast(gettext("Deleted. Undo brings it back."));
  };
  return (
    <div class="part-toolbar">
      <div class="line">
        <Tool label={gettext("Previous")} icon="back" action={step(-1)} />
        <h2>{placeName(editor)}</h2>
        <Tool label={gettext("Next")} icon="next" action={step(1)} />
      </div>
      <div class="line">
        {!isRound(part) && (
          <Button
            label={gettext("Preview")}
            icon="eye"
            kind="small"
            onClick={() => showPreview(part)}
          />
        )}
        <Tool label={gettext("Move up")} icon="up" action={move(-1)} />
        <Tool label={gettext("Move down")} icon="down" action={move(1)} />
        <Tool label={gettext("Move to…")} icon="skip" action={() => askWhere(editor)} />
        <Tool label={gettext("Duplicate")} icon="copy" action={duplicate} />
        <Tool label={gettext("Delete")} icon="trash" action={editor.canDelete && remove} />
      </div>
    </div>
  );
}

/** @param {Question} question */
async function showPreview(question) {
  const clip = question.audio && (await clipUrl(question.audio));
  if (hasDialog()) return;
  const url = (/** @type {string} */ id) => (id === question.audio && clip) || mediaUrl(id);
  dialog(gettext("Preview"), preview(structuredClone(question), url), { wide: true });
}

/**
 * For places too far away to drag to.
 * @param {Editor} editor
 */
async function askWhere(editor) {
  const { quiz, selected: part } = editor;
  const from = placeOf(quiz, part);
  const round = h(
    "select",
    null,
    quiz.rounds.map(({ title }, at) => {
      const name = title ? `${at + 1}. ${title}` : gettext("Round %(round)s", { round: at + 1 });
      return h("option", { selected: at === from.round }, name);
    }),
  );
  const before = quiz.rounds[from.round].questions.slice(0, from.at);
  const value = (isRound(part) ? from.round : before.filter((each) => !isSlide(each)).length) + 1;
  const position = new NumberInput(
    { whole: true, min: 1, value },
    h("input", { required: true, autofocus: true }),
  );
  const where = [
    !isRound(part) && h("label", { class: "field" }, gettext("Round"), round),
    h("label", { class: "field" }, gettext("Position"), position.input),
    position.note,
  ];
  if (!(await confirm({ title: gettext("Move to…"), action: gettext("Move") }, where))) return;
  const [number, into] = [position.value ?? value, round.selectedIndex];
  if (isRound(part)) moveTo(editor, part, { round: number - 1, at: -1 });
  else moveTo(editor, part, { round: into, at: positionFor(quiz.rounds[into], part, number) });
}
