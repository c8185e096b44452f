/** Keeps the topics' counts true to the language that is chosen. */

import { request } from "#rooms/net/api.js";
import { find } from "#rooms/ui/dom.js";
import { ngettext } from "#rooms/ui/i18n.js";

const choice = /** @type {HTMLSelectElement} */ (find("[name=draw_language]"));

async function recount() {
  const code = choice.value;
  const { topics } = await request("GET", `/api/bank/?draw_language=${code}`);
  if (code !== choice.value) return;
  for (const topic of topics) {
    const count = document.querySelector(`[data-stock=${topic.name}]`);
    if (count) count.textContent = ngettext("%(count)s new", "%(count)s new", topic.new);
  }
}

choice.addEventListener("change", recount);
