/** What a host needs now and then. It is behind a button because the room should not see it. */

import { confirm, dialog, toast } from "#rooms/ui/dialog.js";
import { button, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { openPeople } from "#rooms/ui/people.js";
import { position } from "../words.js";
import { openCorrections } from "./corrections.js";
import { can, command, move } from "./moves.js";
import { openScores } from "./scores.js";

/** @import { Game } from "../game.js" */

/** @type {(href: string, symbol: string, label: string) => HTMLElement} */
const link = (href, symbol, label) =>
  h("a", { class: "button", href, target: "_blank" }, icon(symbol), label);

/** @param {Game} game */
export function reportLink({ room }) {
  return link(`/games/${room.code}/report/`, "chart", gettext("Report"));
}

/** @param {Game} game */
export function openMore(game) {
  const { room, state } = game;
  const upcoming = state.host?.upcoming;
  const index = state.open?.index;

  /** @type {(label: string, symbol: string, run: () => unknown, kind?: string) => HTMLElement} */
  const action = (label, symbol, run, kind) => {
    const onclick = () => {
      element.close();
      run();
    };
    return button(label, onclick, { icon: symbol, kind });
  };
  const voidOpen = () => command(game, "VOID", { index, void: true });
  const skipNext = () =>
    move(game, "SKIP") && toast(gettext("The next question is skipped."), "good");

  const element = dialog(gettext("Host’s tools"), [
    upcoming &&
      h(
        "details",
        { class: "plate" },
        h("summary", null, gettext("Peek at the next question")),
        h("p", { class: "muted" }, position(game, upcoming.index)),
        h("p", { dir: "auto" }, upcoming.text),
      ),
    h(
      "div",
      { class: "tool-grid" },
      action(gettext("Scores"), "trophy", () => openScores(game)),
      action(gettext("Players"), "people", () => openPeople(room)),
      action(gettext("Earlier questions"), "edit", () => openCorrections(game)),
      can(game, "CLOSE") && action(gettext("Void this question"), "minus", voidOpen),
      can(game, "SKIP") &&
        !can(game, "CLOSE") &&
        action(gettext("Skip the next question"), "skip", skipNext),
      link(`/screen/${room.code}/`, "screen", gettext("Projector view")),
      reportLink(game),
      link(`/games/${room.code}/report.csv`, "download", gettext("Report as CSV")),
      link(`/games/${room.code}/report.xlsx`, "download", gettext("Report for Excel")),
      action(gettext("End the quiz"), "close", () => end(game), "danger"),
    ),
  ]);
}

/** @param {Game} game */
async function end(game) {
  const sure = await confirm({
    title: gettext("End the quiz now?"),
    text: gettext("The scores so far become final."),
    action: gettext("End it"),
    danger: true,
  });
  if (sure) move(game, "END");
}
