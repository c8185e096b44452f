/** A question by itself, and then 3, 2, 1. Its options are still sealed. */

import { announce } from "#rooms/ui/announce.js";
import { closeDialogs } from "#rooms/ui/dialog.js";
import { fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { typeOf } from "../../types/load.js";
import { picture } from "../../types/parts/picture.js";
import { heading, wording } from "../question.js";
import { points, position, sentences } from "../words.js";
import { follow } from "./countdown.js";

const COUNT_FROM = 3;

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../types/type.js").Shown} prompt
 * @param {HTMLElement} top Says which question this is.
 * @param {boolean} loud
 * @returns {import("../scenes.js").Scene}
 */
export function readingScene(game, prompt, top, loud) {
  const image = picture(prompt, prompt.image);
  const count = h("div", { class: "count" });
  const about = [typeOf(prompt).label, prompt.points > 0 && points(prompt.points)];
  const element = h(
    "section",
    { class: `prompt ${image ? "with-picture" : ""}` },
    top,
    heading(prompt),
    image,
    h(
      "div",
      { class: "ready" },
      count,
      h("p", { class: "hint" }, about.filter(Boolean).join(" · ")),
      h("span", { class: "fuse" }),
    ),
  );
  let shown = "";

  follow(game, element, (left, paused) => {
    // The 1 stays until the options are here.
    const seconds = Math.max(Math.ceil(left / 1000), 1);
    const counting = !paused && seconds <= COUNT_FROM;
    const waiting = prompt.audio ? gettext("Get ready to listen") : gettext("Get ready");
    const text = counting ? `${seconds}` : paused ? gettext("Paused") : waiting;
    if (text === shown) return;
    shown = text;
    const digit = { class: "digit display tinted pop", "data-option": seconds };
    fill(count, h("b", counting ? digit : { class: "display" }, text));
    if (counting && loud) play("count");
    if (paused) announce(text);
  });
  if (game.room.seat) closeDialogs();
  announce(sentences(position(game), wording(prompt)));
  return { element };
}
