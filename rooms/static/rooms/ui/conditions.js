/** Shows each of a game's settings only while the settings that it depends on call for it. */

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

  form.addEventListener("change", update);
  update();
}
