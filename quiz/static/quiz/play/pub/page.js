/** One question of a table's sheet. Whatever stands in its controls is the answer. */

import { h } from "#rooms/ui/dom.js";
import { play } from "#rooms/ui/sound.js";
import { hintOf, typeOf } from "../../types/load.js";
import { clipControls } from "../phone/clip.js";
import { Draft } from "../phone/draft.js";
import { heading, markLayout, media } from "../question.js";
import { points } from "../words.js";

/**
 * @param {import("../game.js").Game} game Turned to this question.
 * @param {import("../../types/type.js").Shown} question
 * @param {import("./answers.js").Answers} answers
 * @returns {Required<import("../scenes.js").Scene>}
 */
export function page(game, question, answers) {
  const { turn } = game;
  const type = typeOf(question);
  const draft = new Draft(game.room, game.state.open?.secret);
  const given = answers.get(turn) ?? undefined;
  // Controls say what they hold as they are made, which is no change of mind.
  let made = false;
  let tapped = true;
  const asked = type.ask(question, submit, {
    saved: draft.saved ?? (given !== undefined && type.draftOf ? type.draftOf(given) : given),
    keep(state, answer) {
      tapped = false;
      if (!made) return;
      draft.keep(state);
      answers.write(turn, answer ?? null);
    },
  });
  made = true;
  const controls = h("div", { class: "controls" }, asked);
  const { image, clip } = media(question);
  const sound = clip && clipControls(game, clip);
  const about = !type.passive && [hintOf(question), type.scored && ` · ${points(question.points)}`];
  const element = h(
    "div",
    { class: `question ${type.passive ? "passive" : ""}` },
    h("p", { class: "hint small" }, about),
    !type.asksInWording && heading(question),
    image,
    sound?.element,
    controls,
  );
  markLayout(element);

  /** @param {unknown} value */
  function submit(value) {
    answers.write(turn, value);
    answers.send();
    play("tap");
    // Puts the phone's keyboard away.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  function update() {
    sound?.update();
    if (!tapped || !question.options) return;
    const chosen = answers.get(turn);
    controls.classList.toggle("chosen-one", chosen !== null);
    for (const [nth, tile] of controls.querySelectorAll("button.option").entries()) {
      tile.setAttribute("aria-pressed", String(nth === chosen));
    }
  }

  return { element, update };
}
