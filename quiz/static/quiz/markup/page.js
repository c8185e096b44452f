/** Formats the texts of a page that the server has written, such as a report. */

import { authored, prepareMarkup } from "./text.js";

const texts = document.querySelectorAll("[data-markup]");
if (texts.length) prepareMarkup().then(format);

function format() {
  for (const text of texts) {
    text.replaceWith(authored({ markup: true }, text.getAttribute("data-markup") ?? ""));
  }
}
