/** Back must not show the library as it was before the author wrote in it. */

import { button, fill, find, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { sendChange, setup } from "./editor/api.js";
import { allUnsent } from "./editor/unsent.js";

/** @typedef {ReturnType<typeof allUnsent>[number]} Kept */

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const kept = allUnsent(setup.user);
if (kept.length) document.querySelector("#no-quizzes")?.remove();
const arrived = await Promise.all(kept.map(settle));
if (arrived.includes(true)) location.reload();

/**
 * This page may overtake the editor's last save. Sending that again is harmless, and says when it is in.
 * @param {Kept} kept
 */
async function settle({ id, work: { quiz, unanswered }, discard }) {
  const title = quiz.title.trim() || setup.untitled;
  const notice = find("#unsent").appendChild(h("div", { class: "notice row", role: "status" }));
  if (unanswered?.isAll) {
    fill(notice, gettext("Saving “%(title)s”…", { title }));
    if (await sendChange(id, unanswered).catch(() => null)) {
      discard();
      return true;
    }
  }
  const drop = () => {
    discard();
    notice.remove();
  };
  notice.classList.add("warning");
  fill(
    notice,
    h("p", null, gettext("This browser has work on “%(title)s” that may not be saved.", { title })),
    h("a", { class: "button small", href: `${setup.pages}${id ?? "new"}/` }, gettext("Open it")),
    button(gettext("Discard it"), drop, { kind: "small" }),
  );
  return false;
}
