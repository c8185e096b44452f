import { h } from "#rooms/ui/dom.js";
import { typeOf } from "../types/load.js";
import { wording } from "./question.js";
import { answerCount } from "./words.js";

/**
 * One question on the last screen, with what the room said to it.
 * @param {import("../protocol.js").Said} said
 */
export function saidCard({ question, answered, spread }) {
  return h(
    "article",
    { class: "said-card card" },
    h("h2", { dir: "auto" }, wording(question)),
    typeOf(question).reveal(question, { answered, spread, key: null }),
    h("p", { class: "small muted" }, answerCount(answered)),
  );
}
