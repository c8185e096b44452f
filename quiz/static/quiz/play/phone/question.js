/** An open question, before and after the player answers it. */

import { announce } from "#rooms/ui/announce.js";
import { closeDialogs } from "#rooms/ui/dialog.js";
import { fill, h, icon, shape } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { spoken } from "../../markup/text.js";
import { hintOf, typeOf } from "../../types/load.js";
import { pickByKey } from "../keys.js";
import { heading, markLayout, media } from "../question.js";
import { questionTimer } from "../timer.js";
import { hasRounds, opening, points, position, roundTitle } from "../words.js";
import { ownValue, privacyNote } from "./anonymity.js";
import { clipControls } from "./clip.js";
import { Draft } from "./draft.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Scene } from "../scenes.js" */
/** @import { Game } from "../game.js" */
/** @import { Answerer } from "./answerer.js" */

/** @typedef {"asking" | "sending" | "saved" | "paused" | "late"} Step */

/** @type {Record<Exclude<Step, "asking">, [symbol: string, text: string]>} */
const NOTICES = {
  sending: ["upload", gettext("Sending your answer…")],
  saved: ["lock", gettext("Locked in!")],
  paused: ["pause", gettext("Paused")],
  late: ["clock", gettext("Time is up")],
};

/** @param {Game} game */
export function whereWeAre(game) {
  const round = hasRounds(game) && [" · ", h("bdi", null, roundTitle(game, game.round))];
  return h("p", { "data-start": true, class: "display truncate" }, position(game), round);
}

/**
 * @param {Game} game
 * @param {Shown} question
 * @param {Answerer} answerer
 * @returns {Scene}
 */
export function questionScene(game, question, answerer) {
  const { turn } = game;
  const type = typeOf(question);
  const draft = new Draft(game.room, game.state.open?.secret);
  const countdown = questionTimer(game, { loud: false });
  const { image, clip } = media(question);
  const sound = clip && clipControls(game, clip);
  const controls = h("div", { class: "controls" }, type.ask(question, submit, draft));
  const notice = h("div", { class: "progress-card card", tabindex: -1, hidden: true });
  const start = whereWeAre(game);
  const about = !type.passive && [hintOf(question), type.scored && ` · ${points(question.points)}`];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => pickByKey(controls, event);
  const element = h(
    "section",
    { class: `question ${type.passive ? "passive" : ""}`, onkeydown },
    h(
      "div",
      { class: "question-top" },
      h("div", { class: "grow" }, start, h("p", { class: "hint" }, about)),
      countdown.element,
    ),
    !type.asksInWording && heading(question),
    image,
    sound?.element,
    controls,
    notice,
    privacyNote(game, question),
  );
  markLayout(element);
  /** @type {Step} */
  let shown = "asking";

  /** @type {(value: unknown, event: Event) => void} */
  function submit(value, event) {
    answerer.submit(turn, value, game.room.clock.fromLocal(event.timeStamp));
    play("tap");
  }

  /** @returns {Step} */
  function step() {
    if (game.answer) return "saved";
    if (answerer.pending) return "sending";
    if (game.isPaused) return "paused";
    return game.timeIsUp ? "late" : "asking";
  }

  /** What stood in the controls when time ended was there in time. */
  function sendDraft() {
    const value = draft.take();
    const ended = Math.min(game.room.clock.now(), (game.time()?.deadline ?? Infinity) - 1);
    if (value !== undefined) answerer.submit(turn, value, ended);
  }

  function update() {
    countdown.update();
    sound?.update();
    if (game.answer) draft.drop();
    else if (game.timeIsUp || game.lastCall === turn) sendDraft();
    const now = step();
    if (now === shown) return;
    shown = now;
    const hadFocus = element.contains(document.activeElement);
    // Hidden and not removed: what was half typed or picked is still there after a pause.
    controls.hidden = now !== "asking";
    notice.hidden = now === "asking";
    if (now !== "asking") tell(now);
    const next = notice.hidden ? (controls.querySelector("input") ?? start) : notice;
    if (hadFocus) next.focus({ preventScroll: true });
  }

  /** @param {Exclude<Step, "asking">} now */
  function tell(now) {
    const [symbol, text] = NOTICES[now];
    const given = game.answer ? ownValue(game) : answerer.pending?.value;
    const answer = given === undefined ? "" : type.describe(question, given);
    const tapped = question.options && Number.isInteger(given);
    const option = tapped ? Number(given) : 4;
    notice.dataset.step = now;
    const look = { class: "chosen", "data-option": option };
    const chosen = h("p", look, tapped && shape(option), h("bdi", null, answer));
    fill(notice, icon(symbol), h("h2", null, text), answer && chosen);
    if (now === "saved") announce(gettext("Answer saved: %(answer)s", { answer: spoken(answer) }));
  }

  closeDialogs();
  announce(opening(game, question));
  return { element, update };
}
