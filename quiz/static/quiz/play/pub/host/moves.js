/** What the host's main button does, and the moves that ask first. */

import { confirm } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { promptNumber } from "#rooms/ui/number-prompt.js";
import { moveIfSure } from "../../host/detours.js";
import { can, move } from "../../host/moves.js";
import { slideIsNext } from "../../numbering.js";
import { sentences } from "../../words.js";
import { namesOf, sheetOf } from "../state.js";
import { hasSeenMarks, openMarking } from "./marking.jsx";
import { openTeams } from "./teams.jsx";
import { breakTie } from "./tiebreak.js";

/** @import { Game } from "../../game.js" */
/** @import { Table } from "../../../protocol.js" */

const MOST_NAMED = 6;
const USUAL_BREAK = 10;
const LONGEST_BREAK = 120;

/** @type {(game: Game) => Table[]} */
export const onPhones = ({ state }) => state.desk?.tables.filter(({ paper }) => !paper) ?? [];

/** @type {(game: Game) => Table[]} The paper teams with no score for this round. */
export function unscored(game) {
  const { tables = [], played = {} } = game.state.desk ?? {};
  const { round } = sheetOf(game);
  return round in played ? tables.filter(({ paper }) => paper && !(round in paper)) : [];
}

/** @type {(game: Game) => {label: string, icon?: string, run?: () => unknown}} */
export function mainMove(game) {
  const { phase, round, break_ends, unrevealed, veiled } = sheetOf(game);
  const { host, desk } = game.state;
  /** @param {string} label */
  const next = (label) => ({ label, run: () => move(game, "NEXT") });
  if (break_ends !== null) return next(gettext("End the break"));
  if (phase === "lobby") return { ...next(gettext("Start the quiz")), icon: "play" };
  if (phase === "title") return next(gettext("Start the round"));
  if (phase === "closing") return { label: gettext("Collecting the sheets…"), icon: "clock" };
  if (phase === "open" && can(game, "NEXT"))
    return next(slideIsNext(game.state) ? gettext("Next slide") : gettext("Next question"));
  if (phase === "open")
    return { label: gettext("Close the round"), icon: "lock", run: () => closeRound(game) };
  if (phase === "marking" && desk?.near && !hasSeenMarks(round))
    return { label: gettext("Mark the answers"), icon: "check", run: () => openMarking(game) };
  if (phase === "marking") return { ...next(gettext("Reveal the answers")), icon: "eye" };
  if (phase === "reveal" && unrevealed) return next(gettext("Next answer"));
  if (phase === "reveal") return { label: gettext("End the round"), run: () => endRound(game) };
  if (phase === "tiebreak" && can(game, "CLOSE"))
    return { label: gettext("Show the answer"), icon: "eye", run: () => closeTiebreak(game) };
  if (phase === "tiebreak") return next(gettext("Back to the standings"));
  if (veiled) return { ...next(gettext("Show the next place")), icon: "trophy" };
  if (host?.next !== "end") return next(gettext("Next round"));
  if (desk?.ties[0]?.rank === 1)
    return { label: gettext("Break the tie"), icon: "bolt", run: () => breakTie(game) };
  return next(gettext("Final results"));
}

/** @type {(game: Game, teams: {seat: number}[]) => string} */
function listed(game, teams) {
  const seats = teams.map(({ seat }) => seat);
  const more = teams.length - MOST_NAMED;
  const names = namesOf(game, seats.slice(0, MOST_NAMED));
  return [
    ...names,
    ...(more > 0 ? [ngettext("and %(count)s more", "and %(count)s more", more)] : []),
  ].join(", ");
}

/** @param {Game} game */
export function closeRound(game) {
  const { unread } = sheetOf(game);
  const writing = onPhones(game).filter(({ blank }) => blank);
  const offline = onPhones(game).filter(({ seat }) => !game.room.roster.get(seat)?.online);
  const text = sentences(
    unread &&
      ngettext("%(count)s question is left out.", "%(count)s questions are left out.", unread),
    writing.length && gettext("With blanks: %(teams)s", { teams: listed(game, writing) }),
    offline.length && gettext("Offline: %(teams)s", { teams: listed(game, offline) }),
    gettext("You can reopen it until you reveal an answer."),
  );
  const question = { title: gettext("Close the round?"), text, action: gettext("Close it") };
  return moveIfSure(game, "CLOSE", question);
}

/** @param {Game} game */
async function endRound(game) {
  const missing = unscored(game);
  if (!missing.length) return move(game, "NEXT");
  const step = game.state.host?.step;
  const typeThem = h("button", { type: "button", class: "button" }, gettext("Type their scores"));
  typeThem.addEventListener("click", () => {
    typeThem.closest("dialog")?.close();
    openTeams(game);
  });
  const question = {
    title: gettext("Some paper teams have no score"),
    text: listed(game, missing),
    action: gettext("Go on without"),
    danger: true,
  };
  return (await confirm(question, typeThem)) && move(game, "NEXT", { step });
}

/** @param {Game} game */
function closeTiebreak(game) {
  const silent = sheetOf(game).tiebreak?.teams.filter(({ guessed }) => !guessed) ?? [];
  if (!silent.length) return move(game, "CLOSE");
  return moveIfSure(game, "CLOSE", {
    title: gettext("Show the answer now?"),
    text: gettext("These have not guessed, and will come last: %(teams)s", {
      teams: listed(game, silent),
    }),
    action: gettext("Show it"),
  });
}

/** @param {Game} game */
export async function takeBreak(game) {
  const minutes = await promptNumber({
    title: gettext("Take a break"),
    label: gettext("Minutes from now"),
    action: gettext("Start the clock"),
    rules: { whole: true, min: 1, max: LONGEST_BREAK, value: USUAL_BREAK },
  });
  if (minutes !== null) move(game, "BREAK", { minutes });
}

/** @param {Game} game */
export function skip(game) {
  const isQuestion = sheetOf(game).phase === "open";
  return moveIfSure(game, "SKIP", {
    title: isQuestion ? gettext("Strike this question off?") : gettext("Skip this round?"),
    text: isQuestion
      ? gettext("It leaves the sheets, and its answers will not count.")
      : gettext("Teams get back any joker that they played on it."),
    action: isQuestion ? gettext("Strike it off") : gettext("Skip it"),
    danger: true,
  });
}

/** @param {Game} game */
export function end(game) {
  return moveIfSure(game, "END", {
    title: gettext("End the quiz now?"),
    text: sentences(
      sheetOf(game).unrevealed && gettext("What is on the sheets counts, as it is marked now."),
      gettext("The scores so far become final."),
    ),
    action: gettext("End it"),
    danger: true,
  });
}
