/** One large button runs the whole evening. What else a moment calls for stands above it. */

import { Button, Icon } from "#rooms/components/controls.jsx";
import { useFocusFallback, useNoRepeats, useRedraw } from "#rooms/components/hooks.js";
import { gettext, ngettext, pgettext } from "#rooms/ui/i18n.js";
import { typeOf } from "../../../types/load.js";
import { openCorrections } from "../../host/corrections.jsx";
import { useClicker } from "../../host/dock.jsx";
import { ModerateButton } from "../../host/entries.jsx";
import { LoadingNote } from "../../host/loading.jsx";
import { openMore } from "../../host/more.jsx";
import { can, move } from "../../host/moves.js";
import { sheetOf } from "../state.js";
import { openMarking } from "./marking.jsx";
import { closeRound, end, mainMove, onPhones, skip, takeBreak, unscored } from "./moves.js";
import { openTeams } from "./teams.jsx";
import { breakTie, guessFor } from "./tiebreak.js";

/** @import { Game } from "../../game.js" */
/** @import { Tool } from "../../host/more.jsx" */

/** @param {{game: Game}} props */
export function Dock({ game }) {
  useRedraw(game, "change");
  useClicker(() => mainMove(game).run?.());
  const dock = useFocusFallback(".main");
  const { label, icon = "next", run } = mainMove(game);
  const note = noteFor(game);
  const isShowing = game.isOpen || game.state.phase === "reveal";
  const moderated = isShowing && game.question && typeOf(game.question).moderated;
  return (
    <fieldset
      class="dock"
      aria-label={gettext("Host controls")}
      hidden={sheetOf(game).phase === "finished"}
      ref={dock}
      {...useNoRepeats()}
    >
      <div class="tools">
        {tools(game).map((each, at) => each && <Button key={at} kind="small" {...each} />)}
      </div>
      {note && <p class="dock-note muted">{note}</p>}
      {moderated && <ModerateButton key={game.turn} game={game} index={game.index} />}
      <LoadingNote game={game} />
      <button type="button" class="button big main go" aria-disabled={!run} onClick={run}>
        {label}
        <Icon name={icon} />
      </button>
    </fieldset>
  );
}

/** @param {Game} game */
function noteFor(game) {
  const { phase } = sheetOf(game);
  const [tables, missing] = [onPhones(game), unscored(game).length];
  const counts = { count: tables.filter(({ blank }) => !blank).length, total: tables.length };
  if (phase === "open") return gettext("%(count)s of %(total)s teams have no blanks", counts);
  if (phase === "closing" || !missing) return "";
  return ngettext("%(count)s paper score to type in", "%(count)s paper scores to type in", missing);
}

/** @type {(label: string, icon: string, onClick: () => unknown) => Tool} */
const tool = (label, icon, onClick) => ({ label, icon, onClick });

/** @param {Game} game */
function tools(game) {
  const { phase, asked, showing, unread, break_ends } = sheetOf(game);
  const at = asked.findIndex(({ turn }) => turn === showing);
  /** @type {(label: string, icon: string, to?: {index: number}) => Tool | undefined} */
  const show = (label, icon, to) =>
    to && tool(label, icon, () => move(game, "REPLAY", { index: to.index }));
  const resting = ["title", "marking", "reveal", "summary"].includes(phase);
  const guessing = phase === "tiebreak" && can(game, "CLOSE");
  const { ties = [], played = {} } = game.state.desk ?? {};
  const correct = () => openCorrections(game, game.state.reveal?.index);
  const marks = tool(gettext("Marks"), "check", () => openMarking(game));
  const rest = tool(break_ends === null ? gettext("Break") : gettext("Clock"), "clock", () =>
    takeBreak(game),
  );
  const detours = [
    Object.keys(played).length > 0 && marks,
    resting && rest,
    phase === "title" && tool(gettext("Skip this round"), "skip", () => skip(game)),
    phase === "open" && tool(gettext("Strike this question off"), "skip", () => skip(game)),
    phase === "open" &&
      unread > 0 &&
      can(game, "CLOSE") &&
      tool(gettext("Close the round early"), "lock", () => closeRound(game)),
    ties.length > 0 && tool(gettext("End with the tie"), "trophy", () => move(game, "NEXT")),
  ].filter((each) => each !== false);
  return [
    phase === "lobby" &&
      tool(gettext("Print"), "print", () => open(`/games/${game.room.code}/print/`)),
    phase === "open" && show(gettext("Back"), "back", asked[at - 1]),
    phase === "open" && show(gettext("Forward"), "next", asked[at + 1]),
    (phase === "marking" || phase === "reveal") && marks,
    phase === "marking" && tool(gettext("Reopen"), "again", () => move(game, "RESUME")),
    phase === "reveal" && tool(pgettext("verb: put marks right", "Correct"), "edit", correct),
    ties.length > 0 && tool(gettext("Tie-break"), "bolt", () => breakTie(game)),
    guessing && tool(gettext("Type a guess"), "edit", () => guessFor(game)),
    guessing && tool(gettext("Cancel"), "close", () => move(game, "SKIP")),
    resting && phase !== "reveal" && rest,
    tool(gettext("Teams"), "people", () => openTeams(game)),
    tool(gettext("More"), "more", () => openMore(game, { detours, end })),
  ];
}
