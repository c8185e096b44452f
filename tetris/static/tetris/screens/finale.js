/** @import { State } from "../state.js" */

import { button, h, icon } from "#rooms/ui/dom.js";
import { formatNumber, gettext, ngettext } from "#rooms/ui/i18n.js";
import { afterGame, podium } from "#rooms/ui/podium.js";
import { explainRanks, figureList, hundredths, tenths } from "../format.js";
import { loadWatching } from "../watch/load.js";

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function screen(state, signal) {
  const { room, game, player, results } = state;
  const rows = results ?? game.standings?.members ?? [];
  const listed = rows.find(({ seat }) => seat === room.seat);
  const unlisted = room.profile &&
    game.rank && { ...room.profile, rank: game.rank.rank, score: player.state?.score ?? 0 };
  const replay = { class: "button", href: `/games/${room.code}/replay/`, target: "_blank" };
  const actions = [
    (room.isHost || room.profile) && h("a", replay, icon("play"), gettext("Replay")),
    game.settings.mode === "championship" &&
      button(gettext("Bracket"), async () => (await loadWatching()).openBracket(state), {
        icon: "trophy",
      }),
  ];
  const element = podium(room, rows, {
    you: listed ?? unlisted,
    actions,
    wonByScoring: !game.walkover,
  });
  const uncounted = ngettext(
    "One of your pieces did not count.",
    "%(count)s of your pieces did not count.",
    state.uncounted,
  );
  const reason = `${explainRanks(game.grounds)} ${state.uncounted ? uncounted : ""}`.trim();
  if (reason && (game.walkover || rows.some((row) => row.score > 0)))
    element.firstElementChild?.after(h("p", { class: "grounds" }, reason));

  const own = results?.find(({ seat }) => seat === room.seat);
  if (own) {
    const figures = figureList([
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
