import { button, h } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * The screen for an `import()` that failed. Browsers remember the failure, so only a reload helps.
 * @param {string} title
 */
export function notLoaded(title) {
  return h(
    "div",
    { class: "empty" },
    h("h1", null, title),
    h("p", null, gettext("Check the Wi-Fi, then try again. Your seat is kept.")),
    button(gettext("Try again"), () => location.reload(), { kind: "primary" }),
  );
}
