/** The import page. A file is sent twice: as a dry run for the preview, then to be stored. */

import { announce } from "#rooms/ui/announce.js";
import { fill, find, h, icon, pageData, show } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { noteLists, questionList } from "./preview.js";

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string} format
 * @property {number} questions
 * @property {number} slides
 * @property {import("./preview.js").Note[]} notes
 * @property {import("./preview.js").Quiz} quiz
 * @typedef {{cause: string, notes: import("./preview.js").Note[]}} Failure
 */

/**
 * @type {{api: string, library: string, types: Record<string, string>, maxBytes: number,
 *   tooLarge: string, maxTitle: number}}
 */
const page = pageData("import-page");
const zone = find("#drop-zone");
const result = find("#result");
const picker = /** @type {HTMLInputElement} */ (find("#file"));
/** @type {File | undefined} The file chosen last; the answer about an earlier one is ignored. */
let latest;

/**
 * @param {File} file
 * @param {Record<string, string>} fields
 * @returns {Promise<Report | Failure>}
 */
async function send(file, fields) {
  if (file.size > page.maxBytes) return { cause: page.tooLarge, notes: [] };
  const body = new FormData();
  body.set("file", file);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const token = find("[name=csrfmiddlewaretoken]").getAttribute("value") ?? "";
  try {
    const reply = await fetch(page.api, {
      method: "POST",
      body,
      headers: { "X-CSRFToken": token },
    });
    if (reply.status === 413) return { cause: page.tooLarge, notes: [] };
    const answer = await reply.json();
    if (reply.ok) return answer;
    const { notes = [], ...errors } = answer;
    return { cause: Object.values(errors).flat().join(" "), notes };
  } catch {
    const cause = gettext("The file could not be sent. Check the connection, and choose it again.");
    return { cause, notes: [] };
  }
}

/** @param {File | undefined} file */
async function preview(file) {
  if (!file) return;
  latest = file;
  const reading = gettext("Reading %(name)s…", { name: file.name });
  fill(result, h("p", { class: "waiting" }, reading));
  announce(reading);
  const report = await send(file, { dry_run: "true" });
  if (file !== latest) return;
  if ("cause" in report) {
    show(
      result,
      h("h2", null, gettext("%(name)s cannot be imported", { name: file.name })),
      h("p", { class: "notice bad", role: "alert" }, report.cause),
      noteLists(report.notes),
    );
  } else {
    const questions = questionList(report.quiz, page.types);
    show(result, saveForm(file, report), noteLists(report.notes), questions);
  }
}

/**
 * @param {File} file
 * @param {Report} report
 */
function saveForm(file, report) {
  const count = report.questions - report.slides;
  const title = h("input", { id: "title", value: report.title, dir: "auto", required: true });
  title.maxLength = page.maxTitle;
  const save = h("button", { class: "button go" }, icon("check"), gettext("Save to my quizzes"));
  const problem = h("p", { class: "notice bad", role: "alert", hidden: true });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    const stored = await send(file, { title: title.value });
    if (!("cause" in stored)) return location.assign(page.library);
    problem.textContent = stored.cause;
    problem.hidden = save.disabled = false;
  }

  return h(
    "form",
    { class: "card stack", onsubmit },
    h(
      "h2",
      null,
      ngettext("%(count)s question is ready", "%(count)s questions are ready", count, { count }),
    ),
    h("p", { class: "muted" }, h("bdi", null, file.name), ` · ${report.format}`),
    h("div", { class: "field" }, h("label", { for: "title" }, gettext("Title")), title),
    problem,
    h("div", { class: "row" }, save),
  );
}

picker.addEventListener("change", () => {
  preview(picker.files?.[0]);
  // So that the same file can be chosen again once it has been mended.
  picker.value = "";
});

// The whole page takes a drop: a near miss would otherwise make the browser leave for the file.
addEventListener("dragover", (event) => {
  event.preventDefault();
  zone.classList.add("hovered");
});
addEventListener("dragleave", () => zone.classList.remove("hovered"));
addEventListener("drop", (event) => {
  event.preventDefault();
  zone.classList.remove("hovered");
  preview(event.dataTransfer?.files[0]);
});
