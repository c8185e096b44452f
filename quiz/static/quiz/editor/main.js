/** The editor page: loads the quiz, and joins the page's controls to the editor's parts. */

import { announce } from "#rooms/ui/announce.js";
import { confirm, dialog } from "#rooms/ui/dialog.js";
import { find, h, shape } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../types/load.js";
import { request, setup } from "./api.js";
import { offerDrafts, resolveConflict } from "./conflict.js";
import { Editor } from "./editor.js";
import { showProblems } from "./fields.js";
import { PartForm } from "./form.js";
import { Outline } from "./outline.js";
import { blankQuestion, parts } from "./quiz.js";
import { Saver } from "./saving.js";
import { placeName } from "./toolbar.js";

const stored = await Promise.resolve(setup.id && request("GET", `${setup.id}/`)).catch((error) => {
  find("#loading").textContent = gettext("The quiz could not be loaded. Reload to try again.");
  throw error;
});
const types = Object.fromEntries(setup.types.map((type) => [type, typeOf({ type })]));
const firstRound = { title: "", questions: [blankQuestion("choice", types.choice)] };

const page = find("#editor");
const editor = new Editor(stored || { title: "", description: "", rounds: [firstRound] }, types);
const saver = new Saver(editor, stored?.mine ? stored.id : null, stored?.revision ?? 0);
const form = new PartForm(find("#part"), editor);
const outline = new Outline(editor, () => openForm());

/** @param {string} [focus] */
function openForm(focus) {
  page.dataset.pane = "form";
  form.focus(focus);
}

function openOutline() {
  page.dataset.pane = "outline";
  outline.draw();
  outline.focus();
}

function chooseType() {
  const choices = Object.entries(types).map(([name, type], at) => {
    const onclick = () => {
      chooser.close();
      editor.addQuestion(name);
      openForm();
    };
    const look = { type: "button", class: "button tinted", "data-option": at % 6, onclick };
    const hint = h("span", { class: "small" }, type.hint);
    return h("button", look, shape(at), h("span", null, h("strong", null, type.label), hint));
  });
  const grid = h("div", { class: "type-choices" }, choices);
  const chooser = dialog(gettext("Add a question"), grid, { wide: true });
  choices[0].focus();
}

/** Goes to the next round or question that has a problem. */
function goToProblem(from = editor.selected) {
  const all = parts(editor.quiz);
  const after = all.indexOf(from) + 1;
  const faulty = [...all.slice(after), ...all].find((part) => editor.problems.has(part));
  editor.select(faulty ?? editor.selected);
  if (!faulty) return;
  openForm("[aria-invalid], .field:has(> .problem) input");
  const messages = editor.problems.get(faulty)?.map(({ message }) => message) ?? [];
  announce([placeName(editor), ...messages].join(". "), { urgent: true });
}

/**
 * @param {Parameters<Saver["save"]>[0]} [over]
 * @returns {Promise<boolean>} Whether the quiz is now saved.
 */
async function save(over) {
  if (saver.saving) return false;
  const outcome = await saver.save(over);
  if (outcome === "saved") announce(gettext("Saved"));
  if (outcome === "conflict") await resolveConflict(saver, save);
  if (outcome === "invalid") goToProblem(parts(editor.quiz).at(-1));
  if (saver.problems.length) {
    announce(saver.problems.map(({ message }) => message).join(" "), { urgent: true });
    if (saver.problems[0].field === "title") find("#title").focus();
  }
  return outcome === "saved";
}

async function play() {
  const id = saver.id ?? setup.id;
  if ((saver.unsaved || id === null) && !(await save())) return;
  const start = /** @type {HTMLFormElement} */ (find("#start"));
  start.action = `${setup.pages}${saver.id ?? id}/play/`;
  start.submit();
}

async function discard() {
  const title = gettext("Drop your unsaved changes?");
  if (await confirm({ title, action: gettext("Drop them"), danger: true })) saver.discard();
}

function showState() {
  find("#status").textContent = saver.status;
  find("#status").hidden = !saver.status;
  find("#status").className = `badge ${saver.unsaved ? "warning" : "good"}`;
  find("#discard").hidden = !saver.unsaved;
  find("#undelete").hidden = !editor.deleted.length;
  find("#undelete p").textContent = ngettext(
    "%(count)s deleted",
    "%(count)s deleted",
    editor.deleted.length,
  );
  find("#not-yours").hidden = !setup.id || saver.id !== null;
  showProblems(find("#heading"), saver.problems);
  const count = editor.problems.size;
  find("#to-fix").hidden = !count;
  find("#to-fix p").textContent = ngettext(
    "Not saved: %(count)s question needs fixing.",
    "Not saved: %(count)s questions need fixing.",
    count,
  );
}

for (const field of /** @type {const} */ (["title", "description"])) {
  const input = /** @type {HTMLInputElement} */ (find(`#${field}`));
  input.value = editor.quiz[field];
  editor.addEventListener("load", () => {
    input.value = editor.quiz[field];
  });
  input.addEventListener("input", () => {
    editor.quiz[field] = input.value;
    saver.problems = saver.problems.filter((problem) => problem.field !== field);
    editor.edited();
  });
}

/** @type {Record<string, () => unknown>} */
const actions = {
  save: () => save(),
  play,
  discard,
  "add-question": chooseType,
  "add-round": () => {
    editor.addRound();
    openForm();
  },
  undelete: () => {
    editor.undelete();
    openForm();
  },
  "next-problem": () => goToProblem(),
  "show-outline": openOutline,
};
for (const element of page.querySelectorAll("button")) {
  const action = actions[element.dataset.action ?? ""];
  if (action) element.addEventListener("click", action);
}
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) save();
});
saver.addEventListener("change", showState);

find("#loading").remove();
page.hidden = false;
const draft = saver.drafts.resume();
if (draft) saver.restore(draft);
else editor.select(editor.selected);
offerDrafts(find("#other-draft"), saver);
showState();
if (!setup.id && !draft) find("#title").focus();
