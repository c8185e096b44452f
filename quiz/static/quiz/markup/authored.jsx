/** Authors' texts among components. */

import { Plain } from "#rooms/components/embed.jsx";
import { h } from "#rooms/ui/dom.js";
import { authored, spoken } from "./text.js";

/** @param {{question: {markup?: boolean}, text?: string}} props */
export function Authored({ question, text = "" }) {
  return <Plain key={`${question.markup} ${text}`} make={() => authored(question, text)} />;
}

/** @param {{of: import("#rooms/ui/dom.js").Child}} props Such as a type's `describe` gives. */
export function Words({ of }) {
  return <Plain key={spoken(of)} make={() => h("span", null, of)} />;
}
