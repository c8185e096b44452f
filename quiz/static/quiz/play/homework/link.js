import { toast } from "#rooms/ui/dialog.js";
import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @type {(label: string, link: string) => HTMLElement} */
export function linkToCopy(label, link) {
  const field = h("input", { value: link, readonly: true, dir: "ltr" });
  function copy() {
    field.select();
    // Plain http has no `navigator.clipboard`.
    if (document.execCommand("copy")) toast(gettext("Copied"), "good");
  }
  return h(
    "div",
    { class: "row link-to-copy" },
    h("label", { class: "field grow" }, label, field),
    button(gettext("Copy"), copy, { icon: "copy" }),
  );
}
