import { h } from "#rooms/ui/dom.js";

/**
 * A word beside a well. Its column is narrow, so the stylesheet shrinks a long one.
 * @param {"b" | "dt"} tag
 * @param {string} text
 */
export const sideLabel = (tag, text) => h(tag, { vars: { "--letters": text.length } }, text);
