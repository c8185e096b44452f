/** The live standings, and the feed of knock-outs. */

/** @import { State } from "../state.js" */

import { fill, h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { leaderboard } from "#rooms/ui/leaderboard.js";
import { write } from "../draw/frames.js";
import { knockOut, teamName } from "../format.js";
import { nameAmong } from "../watch/names.js";

/**
 * The teams as rows of a leaderboard or a podium.
 * @param {State} state
 */
export function teamRows({ game: { standings } }) {
  return (standings?.teams ?? []).map(({ team, rank, score, alive }) => {
    return { name: teamName(team), tint: team - 1, rank, score, out: !alive };
  });
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function teamTable(state, signal) {
  const { settings, entrant } = state.game;
  if (!settings.teams) return null;
  const you = entrant?.team ? teamName(entrant.team) : null;
  const board = leaderboard([], { you, compact: true, label: gettext("Teams") });
  state.follow(() => board.update(teamRows(state)), signal);
  return board.element;
}

/**
 * @param {State} state
 * @param {number} most rows
 * @param {AbortSignal} signal
 */
export function standings(state, most, signal) {
  const label = gettext("Standings");
  const board = leaderboard([], { you: state.room.seat, compact: true, label });
  state.follow(() => {
    const { members = [], alive = 0, cut = null } = state.game.standings ?? {};
    const listed = members.slice(0, most);
    const names = listed.map(({ name }) => name);
    const rows = listed.map(({ seat, name, picture, rank, score, state }) => {
      const doomed = cut && state === "playing" && rank > alive - cut.count;
      const note = state === "out" ? gettext("Out") : doomed ? gettext("Drop zone") : undefined;
      const shown = nameAmong(name, names);
      return { seat, name, shown, picture, rank, score, note, out: state === "out" };
    });
    board.update(rows);
  }, signal);
  const teams = teamTable(state, signal);
  return teams ? h("div", { class: "stack" }, teams, board.element) : board.element;
}

/**
 * The leaders beside your own well. Only the text changes: sliding rows and redrawn faces would
 * pull at the eye, and cost a slow device a frame twice a second.
 * @param {State} state
 * @param {number} most rows
 * @param {AbortSignal} signal
 */
export function stillStandings(state, most, signal) {
  const rows = Array.from({ length: most }, (_, index) => {
    const [name, score] = [h("bdi"), h("span", { class: "numeric" })];
    const rank = h("span", { class: "rank", "data-rank": index + 1 }, index + 1);
    return {
      name,
      score,
      item: h("li", null, rank, h("span", { class: "truncate" }, name), score),
    };
  });
  state.followSoon(() => {
    for (const [index, { item, name, score }] of rows.entries()) {
      const member = state.game.standings?.members[index];
      item.toggleAttribute("hidden", !member);
      if (!member) continue;
      item.classList.toggle("you", member.seat === state.room.seat);
      item.classList.toggle("out", member.state === "out");
      write(name, member.name);
      write(score, formatNumber(member.score));
    }
  }, signal);
  const named = { class: "leaderboard compact", "aria-label": gettext("Standings") };
  return h("ol", named, ...rows.map(({ item }) => item));
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function feed(state, signal) {
  const element = h("ul", { class: "feed plain", "aria-label": gettext("Knock-outs") });
  /** @type {unknown} */
  let drawn;
  state.follow(() => {
    if (drawn === state.game.feed) return;
    drawn = state.game.feed;
    const lines = state.game.feed.map((entry) => h("li", { class: "truncate" }, knockOut(entry)));
    fill(element, lines.reverse());
  }, signal);
  return element;
}
