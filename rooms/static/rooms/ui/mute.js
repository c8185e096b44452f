import { button, fill, icon } from "./dom.js";
import { gettext } from "./i18n.js";
import { isMuted, play, setMuted } from "./sound.js";

export function muteButton() {
  const element = button(gettext("Mute"), toggle, { kind: "quiet", iconOnly: true });

  function draw() {
    element.setAttribute("aria-pressed", String(isMuted()));
    fill(element, icon(isMuted() ? "muted" : "sound"));
  }

  function toggle() {
    setMuted(!isMuted());
    play("tap");
    draw();
  }

  draw();
  return element;
}
