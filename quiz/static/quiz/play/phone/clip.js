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
 * Whether this player has had a clip play here. Until then, or until they choose the sound, a phone
 * waits for a tap: the host's laptop may be playing to the whole room.
 */
let listens = false;

/**
 * @param {Game} game
 * @param {import("../clip-player.js").ClipPlayer} player
 */
export function clipControls(game, player) {
  const { audio } = player;
  const choice = soundChoice(game);
  const note = h("p", { class: "hint" });
  const element = h("div", { class: "clip" }, player.element, note, choice.element);

  function update() {
    choice.update();
    // A projector that arrives does not cut short a clip that is playing here.
    const here = game.needsSound || !audio.paused;
    const wanted = here && (listens || game.soundChosen);
    player.run(wanted && !game.isPaused && !game.timeIsUp);
    player.element.hidden = !here || !audio.hasAttribute("src");
    note.hidden = !player.element.hidden;
    note.textContent = here ? gettext("Loading the sound…") : gettext("Listen to the projector");
  }

  function played() {
    listens = true;
    update();
  }

  choice.element.addEventListener("click", () => game.needsSound || audio.pause());
  for (const event of ["loadstart", "pause"]) {
    element.addEventListener(event, update, { capture: true });
  }
  element.addEventListener("play", played, { capture: true });
  return { element, update };
}
