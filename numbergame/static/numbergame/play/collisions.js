/** Between rounds: each number that was named twice, who had it first and who paid for it. */

import { avatar } from "#rooms/ui/avatar.js";
import { fill, h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { density } from "./faces.js";
import { hearts } from "./hearts.js";

/** @import { Board, Collision, Loser } from "../protocol.js" */

/** The most cards of each size that a projector holds. */
const SIZES = { huge: 1, roomy: 4, plain: 12, snug: 25 };
/** Every card has landed by then, however many there are. */
const LANDING_MS = 1500;

/** @param {boolean} aloud */
export function collisions(aloud) {
  const element = h("ul", {
    class: "number-collisions plain",
    "aria-label": gettext("Collisions"),
  });
  let shown = "";

  /** @param {Board} board */
  function update({ collisions: all, moreCollisions: count, lives, round }) {
    const now = JSON.stringify(all);
    if (now === shown) return;
    shown = now;
    element.hidden = !all.length;
    element.dataset.size = density(all.length, SIZES);
    const more = ngettext("and %(count)s more number", "and %(count)s more numbers", count);
    fill(
      element,
      all.map((each, index) => card(each, lives, round, (index * LANDING_MS) / all.length)),
      count > 0 && h("li", { class: "more" }, more),
    );
    if (aloud && all.length) play("wrong");
  }

  return { element, update };
}

/** @type {(collision: Collision, lives: number, now: number, delay: number) => HTMLElement} */
function card({ number, first, round, losers, more }, lives, now, delay) {
  const when =
    round && round < now
      ? gettext("had it in round %(round)s", { round })
      : gettext("had it first");
  return h(
    "li",
    { class: "collision", vars: { "--delay": `${delay}ms` } },
    h("b", { class: "number-ball display numeric" }, number ?? "?"),
    h(
      "p",
      { class: "first" },
      first
        ? [avatar(first), h("bdi", { class: "truncate" }, first.name), " ", h("small", null, when)]
        : gettext("Already taken"),
    ),
    h(
      "div",
      { class: "losers" },
      losers.map((each) => loser(each, lives)),
      more > 0 && h("small", null, ngettext("and %(count)s more", "and %(count)s more", more)),
    ),
  );
}

/** @type {(player: Loser, lives: number) => HTMLElement} */
function loser(player, lives) {
  return h(
    "p",
    null,
    avatar(player),
    h("bdi", { class: "truncate" }, player.name),
    player.lives ? hearts(player.lives, lives, true) : h("b", { class: "out" }, gettext("Out")),
  );
}
