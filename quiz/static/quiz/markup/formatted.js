import { authored, prepareMarkup } from "./text.js";

/** Formats the texts of a page that the server has written, such as a report. */
export async function formatted() {
  const texts = document.querySelectorAll("[data-markup]");
  if (texts.length) await prepareMarkup();
  for (const text of texts) {
    text.replaceWith(authored({ markup: true }, text.getAttribute("data-markup") ?? ""));
  }
}
