/** The code, the address and the QR code that get a guest in. */

import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { page } from "./page.js";
import { load, save } from "./storage.js";

/** @param {string} origin */
const bare = (origin) => origin.replace(/^https?:\/\//, "");

/** @param {string} code */
function codeTiles(code) {
  const tiles = [...code].map((letter, index) =>
    h("span", { class: "tinted", "data-option": index % 6 }, letter),
  );
  const spelled = gettext("Game code %(code)s", { code: [...code].join(" ") });
  return h("div", { class: "code display", role: "img", "aria-label": spelled }, tiles);
}

export function invitation() {
  const { origins, joinCode, joinKey } = page;
  const address = h("strong", { class: "address display", dir: "ltr" });
  const qr = h("img", { class: "qr", alt: gettext("QR code that opens this game") });
  const chosen = Math.max(0, origins.indexOf(load("origin", "")));

  /** @param {number} index */
  function use(index) {
    address.textContent = bare(origins[index]);
    qr.src = `/games/${joinCode}/qr.svg?k=${joinKey}&address=${index}`;
  }

  const options = origins.map((origin, i) => h("option", { selected: i === chosen }, bare(origin)));
  const select = h("select", { "aria-label": gettext("Address for guests") }, options);
  select.onchange = () => {
    save("origin", origins[select.selectedIndex]);
    use(select.selectedIndex);
  };
  const help = h(
    "details",
    { class: "small" },
    h("summary", { class: "muted" }, gettext("Guests can’t connect?")),
    h("p", null, gettext("Phones must be on the same network as this computer.")),
    origins.length > 1 && [h("p", null, gettext("If they are, try another address:")), select],
  );
  use(chosen);
  return h(
    "div",
    { class: "invitation" },
    h(
      "p",
      { class: "how" },
      h("span", { class: "if-open" }, gettext("Scan the square, or go to")),
      h("span", { class: "if-locked" }, gettext("Locked. Players return at")),
      " ",
      address,
    ),
    codeTiles(joinCode),
    qr,
    page.view !== "play" && help,
  );
}
