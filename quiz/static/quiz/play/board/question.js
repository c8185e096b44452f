/** An open question, for the whole room. */

import { announce } from "#rooms/ui/announce.js";
import { fill, h, setVars } from "#rooms/ui/dom.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { joinLine } from "#rooms/ui/invitation.js";
import { music } from "#rooms/ui/music.js";
import { play, tone } from "#rooms/ui/sound.js";
import { hintOf, typeOf } from "../../types/load.js";
import { heading, markLayout, media } from "../question.js";
import { questionTimer } from "../timer.js";
import { hasRounds, opening, points, position, roundTint, roundTitle } from "../words.js";
import { isLoud } from "./speaker.js";
import { opinions } from "./talk/results.js";

/** @import { Shown } from "../../types/type.js" */
/** @import { Game } from "../game.js" */

/** However long a question is, the music builds over no more than its last stretch. */
const BUILD_UP_MS = 30_000;
const SOUND_BARS = 18;

/**
 * @param {Game} game
 * @param {Shown} question
 * @returns {import("../scenes.js").Scene}
 */
export function questionScene(game, question) {
  const type = typeOf(question);
  const loud = isLoud();
  const { anonymous, nameless, late_join } = game.state.settings;
  const countdown = questionTimer(game, { loud });
  const counter = answerCount(game, loud);
  const { image, clip } = media(question);
  const results = !(type.scored || type.passive) && opinions(game, question);
  const banner = h("p", { class: "banner card tinted display pop", hidden: true });
  const element = h(
    "section",
    { class: `question ${type.passive ? "passive" : ""} ${results ? "of-opinions" : ""}` },
    topLine(
      game,
      !type.passive && hintOf(question),
      results && anonymous && gettext("Anonymous"),
      question.points > 0 && points(question.points),
    ),
    h(
      "div",
      { class: "headline" },
      countdown.element,
      heading(question),
      !type.passive && counter.element,
    ),
    image,
    clip && (image ? clip.element : soundStage(clip.element)),
    h("div", { class: "controls" }, results ? results.element : type.show(question)),
    nameless && late_join && h("p", { class: "join-line display center" }, joinLine()),
    banner,
  );
  markLayout(element);
  // A speaker talks over a question that has neither points nor a clock, and so does a pub.
  const thinking = !type.passive && ((type.scored && !game.state.sheet) || question.seconds > 0);
  const playSound = loud ? soundtrack(game, element, clip, thinking) : null;

  function update() {
    countdown.update();
    counter.update();
    if (results) results.update();
    const { isPaused, timeIsUp } = game;
    banner.hidden = !(isPaused || timeIsUp);
    banner.textContent = isPaused ? gettext("Paused") : gettext("Time is up!");
    playSound?.(banner.hidden);
  }

  if (loud) play("open");
  announce(opening(game, question));
  return { element, update };
}

/**
 * A clip takes the place that a picture would.
 * @param {HTMLElement} player
 */
function soundStage(player) {
  const bars = Array.from({ length: SOUND_BARS }, (_, nth) =>
    h("i", { "data-option": nth % 6, vars: { "--nth": (nth * 7) % 11 } }),
  );
  const stage = h("div", { class: "picture sound-stage" }, h("div", null, bars), player);
  for (const event of ["playing", "pause"]) {
    stage.addEventListener(event, () => stage.classList.toggle("playing", event !== "pause"), true);
  }
  return stage;
}

/**
 * The round, the question's number, and any notes.
 * @param {Game} game
 * @param {...(string | false)} notes
 */
export function topLine(game, ...notes) {
  const { round } = game;
  const tint = { class: "round-name tinted display truncate", "data-option": roundTint(round) };
  return h(
    "div",
    { class: "top-line" },
    hasRounds(game) && h("bdi", tint, roundTitle(game, round)),
    h("p", { class: "display grow", "data-start": true }, position(game)),
    notes.map((note) => note && h("span", { class: "badge" }, note)),
  );
}

/**
 * @param {Game} game
 * @param {boolean} loud
 */
function answerCount(game, loud) {
  const element = h("p", { class: "answer-count" });
  let shown = { answered: -1, players: -1 };

  function update() {
    const { progress } = game.state;
    const none = { answered: 0, players: game.room.roster.count };
    const { answered, players } = progress?.turn === game.turn ? progress : none;
    if (answered === shown.answered && players === shown.players) return;
    const share = answered / (players || 1);
    setVars(element, { "--share": share });
    fill(
      element,
      h("b", { class: "display numeric pop" }, formatNumber(answered)),
      " ",
      h("span", null, ngettext("of %(count)s in", "of %(count)s in", players)),
    );
    // The pitch climbs as the room fills in, so the host hears when to close.
    if (loud && answered > 0) tone({ note: 67 + Math.round(share * 17), length: 90, volume: 0.5 });
    if (share >= 1) announce(gettext("Everyone has answered"));
    shown = { answered, players };
  }

  return { element, update };
}

/**
 * Plays the question's clip, or else thinking music, while the clock runs.
 * @param {Game} game
 * @param {HTMLElement} scene
 * @param {import("../clip-player.js").ClipPlayer | null} clip
 * @param {boolean} thinking
 * @returns {(running: boolean) => void}
 */
function soundtrack(game, scene, clip, thinking) {
  function heat() {
    const time = game.time();
    return time ? 1 - Math.min(time.left / Math.min(time.total, BUILD_UP_MS), 1) : 0;
  }
  let playing = false;
  let stopMusic = () => {};
  return (running) => {
    if (running === playing) return;
    playing = running;
    stopMusic();
    if (clip) clip.run(running);
    else if (running && thinking) stopMusic = music("thinking", scene, heat);
  };
}
