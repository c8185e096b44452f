/** Loads the quiz, and puts the editor on the page. */

import { embed } from "#rooms/components/embed.jsx";
import { find } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../types/load.js";
import "../types/occasional/all.js";
import { get, setup } from "./api.js";
import { Editor } from "./editor.js";
import { guardLeaving } from "./leaving.jsx";
import { Page } from "./page.jsx";
import { keepDeleted } from "./picker.jsx";
import { blankQuestion } from "./quiz.js";
import { Saver } from "./saving.js";

const stored = await Promise.resolve(setup.id && get(`${setup.id}/`)).catch((error) => {
  find("#loading").textContent = gettext("The quiz could not be loaded. Reload to try again.");
  throw error;
});
if (stored?.title === setup.untitled) stored.title = "";
const types = Object.fromEntries(setup.types.map((type) => [type, typeOf({ type })]));
const firstRound = { title: "", questions: [blankQuestion("choice", types.choice)] };
const editor = new Editor(stored || { title: "", description: "", rounds: [firstRound] }, types);
const saver = new Saver(editor, stored?.mine ? stored.id : null, stored?.revision ?? 0);
if (stored) {
  editor.judged(editor.snapshot, stored.problems);
  saver.unsent.discardSaved(editor.quiz);
} else {
  editor.begun = editor.selected;
}
const moved = saver.unsent.movedTo();
if (moved) location.replace(`${setup.pages}${moved}/`);
const unsent = moved ? undefined : saver.unsent.resume();
if (unsent) saver.restore(unsent);

guardLeaving(saver);
editor.on("delete", (questions) => keepDeleted(questions, editor.quiz.title));
find("#loading").replaceWith(embed(<Page editor={editor} saver={saver} />));
if (!setup.id && !unsent) find("#heading input").focus();
