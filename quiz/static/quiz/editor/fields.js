/** Labelled controls that read and write one field of a round or question. */

import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/**
 * What a control needs of the form that it is in. `changed` notes a change to a field; `redraw`
 * draws the form again and focuses what a selector names.
 * @typedef {{
 *   part: Record<string, any>,
 *   changed(field: string): void,
 *   redraw(focus?: string): void,
 * }} Form
 */

let ids = 0;

export function newId() {
  return `field-${++ids}`;
}

/**
 * @param {string} field The API's name for it, by which its errors find it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function labelled(field, label, control, help) {
  control.id = newId();
  const note = help && h("p", { class: "help", id: newId() }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  const name = h("label", { for: control.id }, label);
  return h("div", { class: "field", "data-field": field }, name, control, note);
}

/**
 * A text box that grows with its text.
 * @param {string | undefined} value
 * @param {(value: string) => void} write
 * @param {Record<string, unknown>} [attributes]
 */
export function textBox(value, write, attributes) {
  const oninput = () => write(box.value);
  const box = h("textarea", { rows: 1, dir: "auto", oninput, ...attributes });
  box.value = value ?? "";
  return box;
}

/**
 * @param {Form} form
 * @param {string} field
 * @param {unknown} value
 */
function set(form, field, value) {
  form.part[field] = value;
  form.changed(field);
}

/**
 * @param {Form} form
 * @param {string} field
 * @param {string} label
 * @param {{help?: string} & Record<string, unknown>} [attributes]
 */
export function text(form, field, label, { help, ...attributes } = {}) {
  const box = textBox(form.part[field], (value) => set(form, field, value), attributes);
  return labelled(field, label, box, help);
}

/**
 * @param {Form} form
 * @param {string} field
 * @param {string} label
 * @param {{min?: number, help?: string, step?: number}} [rules]
 */
export function number(form, field, label, { min, help, step } = {}) {
  const oninput = () => set(form, field, input.value === "" ? undefined : input.valueAsNumber);
  const value = form.part[field];
  const input = h("input", { type: "number", step: step ?? "any", min, value, oninput });
  return labelled(field, label, input, help);
}

/**
 * @param {Form} form
 * @param {string} field
 * @param {string} label
 * @param {string} [help]
 */
export function checkbox(form, field, label, help) {
  const onchange = () => set(form, field, input.checked);
  const input = h("input", { type: "checkbox", checked: Boolean(form.part[field]), onchange });
  const element = labelled(field, label, input, help);
  element.querySelector("label")?.classList.add("check");
  element.querySelector("label")?.prepend(input);
  return element;
}

/**
 * A list of texts, one to a line.
 * @param {Form} form
 * @param {string} field
 * @param {string} label
 * @param {string} [help]
 */
export function texts(form, field, label, help = "") {
  const lines = (/** @type {string} */ value) => value.split("\n").filter((line) => line.trim());
  const box = textBox(form.part[field].join("\n"), (value) => set(form, field, lines(value)), {
    rows: 3,
  });
  return labelled(field, label, box, `${gettext("One on each line.")} ${help}`);
}

/**
 * A button that shows only its icon, and that `redraw` can find again by its `key`.
 * @param {string} key
 * @param {string} label
 * @param {string} icon
 * @param {(() => unknown) | false | null} action Without one it is disabled, yet keeps the focus.
 */
export function tool(key, label, icon, action) {
  const element = button(label, action || (() => {}), { kind: "quiet", icon, iconOnly: true });
  element.dataset.key = key;
  element.setAttribute("aria-disabled", String(!action));
  return element;
}

/**
 * Puts each problem under the field that it is about, or failing that at the top.
 * @param {HTMLElement} root
 * @param {{field: string, message: string}[]} problems
 */
export function showProblems(root, problems) {
  for (const old of root.querySelectorAll(".problem")) old.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  const fields = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-field]")]);
  for (const { field, message } of problems) {
    const note = h("p", { class: "error problem", id: newId() }, message);
    const home = fields.findLast((each) => field.startsWith(each.dataset.field ?? ""));
    if (home) home.append(note);
    else root.firstElementChild?.after(note);
    const control = home?.querySelector("textarea") ?? home?.querySelector("input");
    if (home?.matches("fieldset, [data-field=correct]")) continue;
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-errormessage", note.id);
  }
}
