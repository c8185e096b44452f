/** @import { State } from "../state.js" */

import { button, h, icon } from "#rooms/ui/dom.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { afterGame, podium } from "#rooms/ui/podium.js";
import { explainRanks, figureList, hundredths, isKnockout, tenths } from "../format.js";
import { loadWatching } from "../watch/load.js";
import { teamRows } from "./standings.js";

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room, game, player, results } = state;
  const rows = results ?? game.standings?.members ?? [];
  const own = results?.find(({ seat }) => seat === room.seat);
  const listed = rows.find(({ seat }) => seat === room.seat);
  const unlisted = room.profile &&
    game.rank && { ...room.profile, rank: game.rank.rank, score: player.state?.score ?? 0 };
  /** @param {string} name */
  const page = (name) => ({
    class: "button",
    href: `/games/${room.code}/${name}/`,
    target: "_blank",
  });
  const actions = [
    (room.isHost || room.profile) && h("a", page("replay"), icon("play"), gettext("Replay")),
    game.quiz && room.isHost && h("a", page("report"), icon("chart"), gettext("Quiz report")),
    game.quiz &&
      (own ? own.questions : room.profile) &&
      h("a", page("answers"), icon("eye"), gettext("My answers")),
    game.settings.mode === "championship" &&
      button(gettext("Bracket"), async () => (await loadWatching()).openBracket(state), {
        icon: "trophy",
      }),
  ];
  const byWins =
    game.settings.mode === "championship" &&
    (isKnockout(game.settings) || game.settings.bracket === "round_robin");
  const teams = teamRows(state);
  const ofTeams = teams.length > 0;
  const element = podium(room, ofTeams ? teams : rows, {
    you: ofTeams ? teams.find(({ tint }) => tint + 1 === game.entrant?.team) : (listed ?? unlisted),
    title: ofTeams ? gettext("%(team)s win!", { team: teams[0].name }) : undefined,
    score: byWins ? wins(state) : undefined,
    ofTeams,
    actions,
    wonByScoring: !game.walkover,
  });
  const uncounted = ngettext(
    "One of your pieces did not count.",
    "%(count)s of your pieces did not count.",
    state.uncounted,
  );
  const oneMatch = byWins && rows.length === 2;
  const reason =
    `${explainRanks(oneMatch ? [] : game.grounds)} ${state.uncounted ? uncounted : ""}`.trim();
  if (reason && (game.walkover || rows.some((row) => row.score > 0)))
    element.firstElementChild?.after(h("p", { class: "grounds" }, reason));

  if (own) {
    /** @type {[string, string][]} */
    const marks = own.questions
      ? [[gettext("Right first time"), `${own.right}/${own.questions}`]]
      : [];
    const figures = figureList([
      ...marks,
      [gettext("Lines"), formatNumber(own.lines)],
      [gettext("Pieces a second"), hundredths(own.pps)],
      [gettext("Attack a minute"), tenths(own.apm)],
    ]);
    element.lastElementChild?.before(figures);
  }

  // If the host leaves now, whoever stands in needs the rematch button.
  let { inCharge } = room;
  state.on(
    "change",
    () => {
      if (inCharge !== room.inCharge)
        element.lastElementChild?.replaceWith(afterGame(room, actions));
      inCharge = room.inCharge;
    },
    { signal },
  );
  return element;
}

/**
 * Knockout matches and a round robin go by wins, so the podium counts those: in a duel, of games.
 * @param {State} state
 * @returns {(row: {seat?: number | null, score: number}) => string}
 */
function wins({ game: { standings } }) {
  return ({ seat, score }) => {
    const member = standings?.members.find((each) => each.seat === seat);
    if (!member) return formatNumber(score);
    const count = standings?.players === 2 ? member.games_won : member.matches_won;
    return ngettext("%(count)s win", "%(count)s wins", count ?? 0);
  };
}
