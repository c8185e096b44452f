/** A table's screen. */

import { fill, h } from "#rooms/ui/dom.js";
import { gettext, ngettext, ordinal } from "#rooms/ui/i18n.js";
import { lobbyScene } from "../phone/lobby.js";
import { footer } from "../phone/phone.js";
import { revealScene } from "../phone/reveal.js";
import { reviewButton } from "../phone/review.js";
import { roundEnd } from "../round.js";
import { showScenes } from "../scenes.js";
import { finale } from "../standings.js";
import { points } from "../words.js";
import { Answers } from "./answers.js";
import { ladder } from "./ladder.js";
import { markingScene } from "./round.js";
import { pubScenes } from "./scenes.js";
import { sheetScene } from "./sheet.js";
import { isLastRound, sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 */
export function start(stage, game) {
  const answers = new Answers(game);
  const frame = h("div", { class: "quiz phone pub" });
  const current = pubScenes(game, {
    lobby: () => lobbyScene(game),
    asking: () => ({ name: `sheet ${sheetOf(game).round}`, make: () => sheetScene(game, answers) }),
    marking: () => markingScene(game, () => handedIn(game, answers)),
    reveal: (question, reveal, fresh) => revealScene(game, question, reveal, fresh),
    summary: (summary) => summaryScene(game, summary),
    loud: () => false,
  });
  // A sheet says whether an answer is on its way.
  game.room.on("STATUS", () => game.changed());
  fill(stage, frame, footer(game, frame));
  showScenes(frame, game, current, { smallest: () => 1 });
}

/** @type {(game: Game, answers: Answers) => import("#rooms/ui/dom.js").Child} */
function handedIn(game, answers) {
  const { asked, unrevealed } = sheetOf(game);
  const missed = asked.filter(({ turn }) => answers.status(turn) === "unsaved").length;
  const count = Object.keys(game.state.written?.answers ?? {}).length;
  const warning = ngettext(
    "%(count)s answer did not get through in time. Ask the host to reopen the round.",
    "%(count)s answers did not get through in time. Ask the host to reopen the round.",
    missed,
  );
  return [
    h("p", null, gettext("You answered %(count)s of %(total)s.", { count, total: unrevealed })),
    missed > 0 && h("p", { class: "notice warning" }, warning),
  ];
}

/** @type {(game: Game, summary: import("../../protocol.js").Summary) => import("../scenes.js").Scene} */
function summaryScene(game, summary) {
  const { final, standings, round } = summary;
  const teams = ladder(game, summary, false);
  const own = standings?.players.find(({ seat }) => seat === game.room.seat);
  const place = h("p", { class: "display" });
  const won = own && gettext("This round: %(points)s", { points: points(own.gained) });
  const element = h(
    "section",
    { class: "results stack" },
    final ? finale(game, standings) : roundEnd(game, round, isLastRound(game)),
    !final && won && h("div", { class: "verdict card tinted", "data-option": 1 }, won, place),
    teams?.element,
    h("div", { class: "row center" }, reviewButton(game)),
  );

  function update() {
    const { rank } = game;
    place.textContent = rank ? gettext("You are %(place)s", { place: ordinal(rank) }) : "";
    teams?.update();
  }

  return { element, update };
}
