/** What can be done with the selected round or question as a whole. */

import { announce } from "#rooms/ui/announce.js";
import { confirm, dialog } from "#rooms/ui/dialog.js";
import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { preview } from "../play/preview.js";
import { clipUrl, mediaUrl } from "./api.js";
import { labelled, tool } from "./fields.js";
import { isRound, nextPlace, parts, placeOf } from "./quiz.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Part, Place, Question } from "./quiz.js"
 */

/** @param {Editor} editor */
export function placeName(editor) {
  const { round, at } = placeOf(editor.quiz, editor.selected);
  const values = { round: round + 1, number: at + 1 };
  return at < 0
    ? gettext("Round %(round)s", values)
    : gettext("Round %(round)s, question %(number)s", values);
}

/**
 * @param {Editor} editor
 * @param {Part} part
 * @param {Place | null} place
 */
export function moveTo(editor, part, place) {
  if (!place) return;
  editor.move(part, place);
  announce(gettext("Moved. %(place)s.", { place: placeName(editor) }));
}

/** @param {Editor} editor */
export function toolbar(editor) {
  const { quiz, selected: part } = editor;
  const all = parts(quiz);
  /** @type {(key: string, label: string, by: number) => HTMLElement} */
  const stepper = (key, label, by) => {
    const neighbour = all[all.indexOf(part) + by];
    const go = () => {
      editor.select(neighbour);
      announce(placeName(editor));
    };
    return tool(key, label, key, neighbour && go);
  };
  /** @type {(key: string, label: string, by: -1 | 1) => HTMLElement} */
  const mover = (key, label, by) => {
    const place = nextPlace(quiz, part, by);
    return tool(key, label, key, place && (() => moveTo(editor, part, place)));
  };
  const duplicate = () => {
    editor.duplicate();
    announce(gettext("Duplicated. %(place)s.", { place: placeName(editor) }));
  };
  const remove = () => {
    editor.delete();
    announce(gettext("Deleted. You can undo this."));
  };
  return h(
    "div",
    { class: "part-toolbar" },
    h(
      "div",
      { class: "line" },
      stepper("back", gettext("Previous"), -1),
      h("h2", null, placeName(editor)),
      stepper("next", gettext("Next"), 1),
    ),
    h(
      "div",
      { class: "line" },
      !isRound(part) &&
        button(gettext("Preview"), () => showPreview(part), { kind: "small", icon: "eye" }),
      mover("up", gettext("Move up"), -1),
      mover("down", gettext("Move down"), 1),
      tool("move", gettext("Move to…"), "skip", () => askWhere(editor)),
      tool("duplicate", gettext("Duplicate"), "copy", duplicate),
      tool("delete", gettext("Delete"), "trash", editor.canDelete && remove),
    ),
  );
}

/** @param {Question} question */
async function showPreview(question) {
  const clip = question.audio && (await clipUrl(question.audio));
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
    quiz.rounds.map(({ title }, at) =>
      h("option", { selected: at === from.round }, `${at + 1}. ${title}`),
    ),
  );
  const value = (isRound(part) ? from.round : from.at) + 1;
  const position = h("input", { type: "number", min: 1, required: true, autofocus: true, value });
  const where = [
    !isRound(part) && labelled("round", gettext("Round"), round),
    labelled("position", gettext("Position"), position),
  ];
  if (!(await confirm({ title: gettext("Move to…"), action: gettext("Move") }, where))) return;
  const at = position.valueAsNumber - 1;
  moveTo(editor, part, isRound(part) ? { round: at, at: -1 } : { round: round.selectedIndex, at });
}
