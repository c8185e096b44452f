/** Shows each of a game's settings only while the settings that it depends on call for it. */

import { readWholeNumbers } from "./number-input.js";

/** @param {HTMLFormElement} form Holds rooms/parts/settings.html. */
export function followConditions(form) {
  /** @param {string} name */
  function current(name) {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    return field.type === "checkbox" ? String(field.checked) : field.value;
  }

  /** @param {[string, unknown[]]} condition */
  const holds = ([name, values]) => values.map(String).includes(current(name));

  function update() {
    for (const element of form.querySelectorAll("[data-when], [data-unless]")) {
      const input = /** @type {HTMLInputElement} */ (element);
      const { when = "{}", unless = "{}" } = input.dataset;
      const applies =
        Object.entries(JSON.parse(when)).every(holds) &&
        !Object.entries(JSON.parse(unless)).some(holds);
      // A disabled field is not sent, so it keeps its default. An unsent checkbox would mean "no".
      input.disabled = !applies && input.type !== "checkbox";
      input.closest(".field")?.toggleAttribute("hidden", !applies);
    }
  }

  const cards = [...form.querySelectorAll("[data-settings]")];
  const presets = cards.map((card) => JSON.parse(card.getAttribute("data-settings") ?? ""));
  for (const [index, card] of cards.entries()) {
    card.addEventListener("change", () => choose(form, presets[index], presets));
  }
  form.addEventListener("change", update);
  update();
  readWholeNumbers(form);
  for (const input of form.querySelectorAll("[data-suggest]")) {
    followSuggestions(form, /** @type {HTMLInputElement} */ (input));
  }
}

/**
 * What the host picked from a list beside the cards, such as a quiz of their own, stays picked.
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} preset
 * @param {Record<string, unknown>[]} presets
 */
function choose(form, preset, presets) {
  for (const [name, value] of Object.entries(preset)) {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    const beside = field instanceof HTMLSelectElement && !field.closest("details");
    if (beside && presets.every((each) => String(each[name]) !== field.value)) continue;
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
