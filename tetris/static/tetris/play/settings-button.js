import { button } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @param {{kind?: string, iconOnly?: boolean}} [look] */
export function settingsButton(look) {
  const open = async () => (await import("./settings.js")).openSettings();
  return button(gettext("Controls"), open, { icon: "settings", ...look });
}
