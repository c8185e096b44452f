/** The code, the address and the QR code that get a guest in. */

import { fill, h } from "./dom.js";
import { gettext } from "./i18n.js";
import { page } from "./page.js";
import { reachCheck } from "./reach.js";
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

const chosenOrigin = () => Math.max(0, page.origins.indexOf(load("origin", "")));

/** The way in, on one line, for those who come while the game is on. */
export function joinLine() {
  const values = { address: bare(page.origins[chosenOrigin()]), code: page.joinCode };
  return gettext("Join at %(address)s with the code %(code)s", values);
}

export function invitation() {
  const { joinCode, joinKey } = page;
  const address = h("strong", { class: "address display", dir: "ltr" });
  const qr = h("img", { class: "qr", alt: gettext("QR code that opens this game") });
  const select = h("select", { "aria-label": gettext("Address for guests") });

  function draw() {
    const { origins } = page;
    const chosen = chosenOrigin();
    const origin = bare(origins[chosen]);
    address.textContent = origin;
    // The browser keeps a picture by its address, and a change of network changes this one.
    qr.src = `/games/${joinCode}/qr.svg?k=${joinKey}&for=${origin}&address=${chosen}`;
    fill(
      select,
      origins.map((each, index) => h("option", { selected: index === chosen }, bare(each))),
    );
  }

  select.onchange = () => {
    save("origin", page.origins[select.selectedIndex]);
    draw();
  };
  draw();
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
    page.view !== "play" && reachCheck(select, draw),
  );
}
