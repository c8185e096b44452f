import { gettext } from "#rooms/ui/i18n.js";

/**
 * The editor's checkbox for partial credit.
 * @param {import("../type.js").EditTools} tools
 * @param {string} rule How this type shares out its points.
 */
export function partialCredit(tools, rule) {
  return tools.checkbox("partial", gettext("Give points for a partly right answer"), rule);
}
