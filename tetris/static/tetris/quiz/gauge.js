/** @import { Player } from "../engine/player.js" */

import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { write } from "../draw/frames.js";
import { sideLabel } from "../draw/label.js";

/**
 * Beside the well: the pieces left before the next question, so that it is no surprise.
 * @param {HTMLElement} arena
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function addGauge(arena, player, signal) {
  const [pieces, streak] = [h("dd"), h("dd")];
  const coming = h("div", { class: "coming" }, sideLabel("dt", gettext("Quiz in")), pieces);
  const inARow = h("div", { class: "streak" }, sideLabel("dt", gettext("Streak")), streak);
  arena.querySelector(".cabinet .tray")?.after(h("dl", { class: "gauge" }, coming, inARow));

  function draw() {
    const run = player.state?.run;
    if (!run) return;
    const left = Math.max(0, run.until - player.simulation.n);
    write(pieces, left ? formatNumber(left) : "?");
    write(streak, formatNumber(run.streak));
    coming.classList.toggle("soon", left <= 1);
    inARow.classList.toggle("hot", run.streak > 1);
  }

  player.on("news", ({ kind }) => (kind === "lock" || kind === "well") && draw(), { signal });
  draw();
}
