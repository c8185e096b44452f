/** A phone leaves clips to the projector, unless its player chooses to hear them here. */

import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @import { Game } from "../game.js" */

/**
 * Shows only while there is a projector to leave the sound to.
 * @param {Game} game
 */
export function soundChoice(game) {
  const toggle = () => game.chooseSound(!game.soundChosen);
  const element = button(gettext("Sound on this phone"), toggle, {
    kind: "small sound-choice",
    icon: "sound",
  });

  function update() {
    element.hidden = !game.state.speaker;
    element.setAttribute("aria-pressed", String(game.soundChosen));
  }

  return { element, update };
}

/**
 * @param {Game} game
 * @param {HTMLAudioElement} player
 */
export function clipControls(game, player) {
  const choice = soundChoice(game);
  const note = h("p", { class: "hint" });
  const element = h("div", { class: "clip" }, player, note, choice.element);

  function update() {
    choice.update();
    const loaded = player.hasAttribute("src");
    // A projector that arrives does not cut short a clip that is playing here.
    player.hidden = !loaded || (!game.needsSound && player.paused);
    note.hidden = !player.hidden;
    note.textContent = game.needsSound
      ? gettext("Loading the sound…")
      : gettext("Listen to the projector");
  }

  choice.element.addEventListener("click", () => player.pause());
  player.addEventListener("loadstart", update);
  return { element, update };
}
