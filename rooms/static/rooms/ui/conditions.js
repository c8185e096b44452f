/** Shows each of a game's settings only while the settings that it depends on call for it. */

import { readWholeNumbers } from "./number-input.js";

/** @param {HTMLFormElement} form Holds rooms/parts/settings.html. */
export function followConditions(form) {
  /** @param {string} name */
  function current(name) {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    return field.type === "checkbox" ? String(field.checked) : field.value;
  }

  function update() {
    for (const element of form.querySelectorAll("[data-when]")) {
      const input = /** @type {HTMLInputElement} */ (element);
      /** @type {Record<string, unknown[]>} */
      const when = JSON.parse(input.dataset.when ?? "");
      const applies = Object.entries(when).every(([name, values]) =>
        values.map(String).includes(current(name)),
      );
      // A disabled field is not sent, so it keeps its default. An unsent checkbox would mean "no".
      input.disabled = !applies && input.type !== "checkbox";
      input.closest(".field")?.toggleAttribute("hidden", !applies);
    }
  }

  for (const card of form.querySelectorAll("[data-settings]")) {
    card.addEventListener("change", () => choose(form, card.getAttribute("data-settings") ?? ""));
  }
  form.addEventListener("change", update);
  update();
  readWholeNumbers(form);
  for (const input of form.querySelectorAll("[data-suggest]")) {
    followSuggestions(form, /** @type {HTMLInputElement} */ (input));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} preset Its settings, as JSON.
 */
function choose(form, preset) {
  for (const [name, value] of Object.entries(JSON.parse(preset))) {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    if (field.type === "checkbox") field.checked = value;
    else field.value = value;
  }
}

/**
 * Fills in the value that suits another setting's, until the user has given one of their own.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} input
 */
function followSuggestions(form, input) {
  /** @type {Record<string, Record<string, unknown> | undefined>} */
  const suggestions = JSON.parse(input.dataset.suggest ?? "");

  /** @param {Event} event */
  function suggest(event) {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    const values = suggestions[name];
    if (!values) return;
    input.value = String(values[value] ?? input.defaultValue);
    input.dispatchEvent(new Event("change"));
  }

  form.addEventListener("change", suggest);
  input.addEventListener("input", () => form.removeEventListener("change", suggest));
}
