/** All that Django's admin needs of ours. */

import "./zone.js";

/** Where the admin leaves a field without a name for screen readers, and what stands near it. */
function nameFields() {
  for (const field of document.querySelectorAll(".tabular td :is(input, select, textarea)")) {
    const column = field.closest("td")?.cellIndex ?? 0;
    name(field, field.closest("table")?.rows[0]?.cells[column]?.textContent);
  }
  for (const field of document.querySelectorAll(".datetime input, .select2-search__field")) {
    const label = field.closest(".form-row")?.querySelector("label")?.textContent;
    name(field, `${label} ${field.previousSibling?.textContent ?? ""}`);
  }
  for (const field of document.querySelectorAll("#searchbar")) {
    name(field, field.nextElementSibling?.getAttribute("value"));
  }
  for (const icon of document.querySelectorAll(".search-label-icon")) {
    icon.setAttribute("role", "img");
  }
}

/**
 * @param {Element} field
 * @param {string | null | undefined} text
 */
function name(field, text) {
  field.setAttribute("aria-label", text?.replace(/\s+/g, " ").trim() ?? "");
}

// After the admin's own scripts, which make some of these as the page loads.
addEventListener("load", () => setTimeout(nameFields));
