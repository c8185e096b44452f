/** What a host needs now and then. It is behind a button because the room should not see it. */

import { Button, Link } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { gettext } from "#rooms/ui/i18n.js";
import { openPeople } from "#rooms/ui/people.js";
import { Authored } from "../../markup/authored.jsx";
import { slideIsNext } from "../numbering.js";
import { position } from "../words.js";
import { openCorrections } from "./corrections.jsx";
import { end, skipNext } from "./detours.js";
import { FlagButton } from "./flag.jsx";
import { can, command } from "./moves.js";
import { openScores } from "./scores.jsx";

/** @import { Game } from "../game.js" */

/** @param {{game: Game}} props */
export function ReportLink({ game }) {
  const href = `/games/${game.room.code}/report/`;
  return <Link href={href} target="_blank" icon="chart" label={gettext("Report")} />;
}

/**
 * @typedef {{label: string, icon: string, onClick: () => unknown}} Tool
 * @typedef {{detours: Tool[], end: (game: Game) => unknown}} Own What a pace does in its own way.
 */

/**
 * @param {Game} game
 * @param {Own} [own]
 */
export function openMore(game, own) {
  openDialog(gettext("Host’s tools"), (close) => <More {...{ game, own, close }} />);
}

/** @param {{game: Game, own?: Own, close: import("#rooms/components/embed.jsx").Close}} props */
function More({ game, own, close }) {
  const { room, state } = game;
  const upcoming = state.host?.upcoming;
  const index = state.open?.index;
  const [csv, excel] = ["csv", "xlsx"].map((kind) => `/games/${room.code}/report.${kind}`);
  const projector = `/screen/${room.code}/`;

  /** @type {(label: string, icon: string, run: () => unknown, kind?: string) => preact.VNode} */
  const action = (label, icon, run, kind) => (
    <Button {...{ label, icon, kind }} onClick={() => close(run)} />
  );
  /** @type {(label: string, icon: string, href: string) => preact.VNode} */
  const link = (label, icon, href) => <Link {...{ label, icon, href }} target="_blank" />;
  const voidOpen = () => command(game, "VOID", { index, void: true });
  const [peekLabel, skipLabel] = slideIsNext(state)
    ? [gettext("Peek at the next slide"), gettext("Skip the next slide")]
    : [gettext("Peek at the next question"), gettext("Skip the next question")];

  return (
    <>
      {upcoming?.type && (
        <details class="plate">
          <summary>{peekLabel}</summary>
          <p class="muted">{position(game, upcoming.index)}</p>
          <p dir="auto">
            <Authored question={upcoming} text={upcoming.text} />
          </p>
        </details>
      )}
      <div class="tool-grid">
        {state.scored && action(gettext("Scores"), "trophy", () => openScores(game))}
        {action(gettext("Players"), "people", () => openPeople(room))}
        {action(gettext("Earlier questions"), "edit", () => openCorrections(game))}
        {own
          ? own.detours.map(({ label, icon, onClick }) => action(label, icon, onClick))
          : can(game, "CLOSE")
            ? action(gettext("Void this question"), "minus", voidOpen)
            : can(game, "SKIP") && action(skipLabel, "skip", () => skipNext(game))}
        {index !== undefined && <FlagButton game={game} index={index} />}
        {link(gettext("Projector view"), "screen", projector)}
        {state.settings.pace !== "auto" &&
          link(gettext("Print script and sheets"), "print", `/games/${room.code}/print/`)}
        <ReportLink game={game} />
        {link(gettext("Report as CSV"), "download", csv)}
        {link(gettext("Report for Excel"), "download", excel)}
        {action(gettext("End the quiz"), "close", () => (own?.end ?? end)(game), "danger")}
      </div>
    </>
  );
}
