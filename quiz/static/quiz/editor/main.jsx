/** Loads the quiz, and puts the editor on the page. */

import { embed } from "#rooms/components/embed.jsx";
import { find } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../types/load.js";
import { request, setup } from "./api.js";
import { Editor } from "./editor.js";
import { Page } from "./page.jsx";
import { blankQuestion } from "./quiz.js";
import { Saver } from "./saving.js";

const stored = await Promise.resolve(setup.id && request("GET", `${setup.id}/`)).catch((error) => {
  find("#loading").textContent = gettext("The quiz could not be loaded. Reload to try again.");
  throw error;
});
const types = Object.fromEntries(setup.types.map((type) => [type, typeOf({ type })]));
const firstRound = { title: "", questions: [blankQuestion("choice", types.choice)] };
const editor = new Editor(stored || { title: "", description: "", rounds: [firstRound] }, types);
const saver = new Saver(editor, stored?.mine ? stored.id : null, stored?.revision ?? 0);
const draft = saver.drafts.resume();

if (draft) saver.restore(draft);
find("#loading").replaceWith(embed(<Page editor={editor} saver={saver} />));
if (!setup.id && !draft) find("#heading input").focus();
