/** The line above the wells: where you stand, what wins, and how long is left. */

/** @import { State } from "../state.js" */

import { announce } from "#rooms/ui/announce.js";
import { h, icon } from "#rooms/ui/dom.js";
import { formatClock, formatNumber, gettext, ngettext, ordinal } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { everySpareFrame, write } from "../draw/frames.js";
import { aim, matchLength, matchName, modeName, teamName, tenths } from "../format.js";

const URGENT_SECONDS = 5;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function status(state, signal) {
  const { room, player } = state;
  const place = h("b", { class: "place display" });
  const digits = h("span");
  const clock = h("b", { class: "clock display numeric", role: "timer" }, icon("clock"), digits);
  const note = h("span", { class: "note" });
  const tools = h("div", { class: "tools" });
  const heading = h("h1", { class: "visually-hidden" }, modeName(state.game.settings));
  const element = h("div", { class: "status" }, heading, place, clock, note, tools);
  let danger = false;
  let seconds = 0;

  state.follow(() => {
    const endangered = player.playing && Boolean(state.game.rank?.danger);
    if (endangered && !danger) announce(gettext("You are in the drop zone"), { urgent: true });
    danger = endangered;
  }, signal);

  state.followSoon(() => {
    element.classList.toggle("danger", danger);
    write(place, standing(state));
    write(note, danger ? gettext("Drop zone!") : goal(state));
  }, signal);

  everySpareFrame(() => {
    const { standings } = state.game;
    const well = player.playing ? player.state : null;
    const deadline = standings?.cut?.at ?? well?.ends ?? standings?.ends ?? null;
    const from = Math.max(room.clock.now(), well?.starts ?? standings?.starts ?? 0);
    const left = deadline === null ? -1 : Math.max(0, Math.ceil((deadline - from) / 1000));
    if (left === seconds || state.game.phase !== "playing") return;
    seconds = left;
    const urgent = left > 0 && left <= URGENT_SECONDS;
    clock.hidden = deadline === null;
    clock.classList.toggle("urgent", urgent);
    write(digits, formatClock(left * 1000));
    if (urgent && (danger || !standings?.cut || room.view === "screen")) play("tick");
  }, signal);

  return { element, tools };
}

/** @param {State} state */
function standing({ game: { standings, rank, match, entrant, settings }, player, room }) {
  if (!standings) return "";
  if (match && player.playing) {
    const own = match.players.findIndex((card) => card?.seat === room.seat);
    const games = match.first_to > 1 ? `${match.wins[own]}–${match.wins[1 - own]}` : "";
    const alone = standings.players === 2 && match.stage === "single";
    return (alone && games) || `${matchName(match)} ${games}`.trim();
  }
  if (settings.mode === "championship") {
    if (standings.players === 2) return gettext("Duel");
    if (settings.bracket === "round_robin") return gettext("Round robin");
  }
  const survives = settings.mode !== "straight" || settings.goal === "knockout";
  const team = standings.teams.find(({ team }) => team === entrant?.team);
  if (team && player.playing) {
    const sides = [team, ...standings.teams.filter((other) => other !== team)];
    const alive = sides.map(({ alive }) => formatNumber(alive)).join("–");
    return `${teamName(team.team)} ${survives ? alive : ordinal(team.rank)}`;
  }
  const count = formatNumber(survives ? standings.alive : standings.players);
  if (settings.goal === "knockout" && !standings.cut) {
    return gettext("%(count)s still in", { count });
  }
  if (rank && player.playing) {
    return gettext("%(place)s of %(count)s", { place: ordinal(rank.rank), count });
  }
  return gettext("%(count)s still in", { count: formatNumber(standings.alive) });
}

/** @param {State} state */
function goal({ game: { standings, match, settings }, player }) {
  const pressure = (player.playing && player.state?.pressure) || 100;
  if (pressure > 100) return gettext("Garbage ×%(times)s", { times: tenths(pressure / 100) });
  if (match && player.playing && match.first_to > 1) {
    if (match.wins.includes(match.first_to - 1)) return gettext("Match point");
    if (settings.goal === "knockout") return matchLength(match.first_to);
  }
  if (!standings?.cut) return aim(settings);
  return ngettext("Lowest score goes", "Lowest %(count)s go", standings.cut.count);
}
