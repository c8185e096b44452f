/** The host's buttons. They stay in place from question to question, and so does the focus. */

import { Button, classes, Icon } from "#rooms/components/controls.jsx";
import {
  useFocusFallback,
  useNoRepeats,
  useRedraw,
  useWhileShown,
} from "#rooms/components/hooks.js";
import { gettext, pgettext } from "#rooms/ui/i18n.js";
import { isChecked, typeOf } from "../../types/load.js";
import { slideIsNext } from "../numbering.js";
import { openChecking } from "./checking.jsx";
import { openCorrections } from "./corrections.jsx";
import { replay, skipNext, skipOpen } from "./detours.js";
import { ModerateButton } from "./entries.jsx";
import { LoadingNote } from "./loading.jsx";
import { openMore } from "./more.jsx";
import { can, command, move } from "./moves.js";

/** @import { Game } from "../game.js" */

const ADDED_SECONDS = 15;
/** A press this soon after a question has opened by itself was meant for the moment before. */
const JUST_OPENED_MS = 1000;
const NEXT_LABELS = {
  question: gettext("Next question"),
  slide: gettext("Next slide"),
  summary: gettext("Round results"),
  end: gettext("Final results"),
};

/** @param {{game: Game}} props */
export function Dock({ game }) {
  useRedraw(game, "change");
  useClicker(() => advance(game));
  const dock = useFocusFallback(".main");
  const { host, phase } = game.state;
  const { label, icon, ready } = mainMove(game);
  const playing = Boolean(game.room.seat) && phase !== "lobby";
  const mayCheck = game.state.settings.pace !== "auto";
  return (
    <fieldset
      class={classes("dock", playing && "playing")}
      aria-label={gettext("Host controls")}
      hidden={!host || phase === "finished"}
      ref={dock}
      {...useNoRepeats()}
    >
      <div class="tools">
        {tools(game, playing).map((tool, at) => tool && <Button key={at} kind="small" {...tool} />)}
      </div>
      {game.isOpen && mayCheck && game.question && isChecked(game.question) && (
        <Button
          label={gettext("Check answers")}
          icon="check"
          kind="small aside"
          onClick={() => openChecking(game, game.state.open?.index ?? 0)}
        />
      )}
      {(game.isOpen || phase === "reveal") && game.question && typeOf(game.question).moderated && (
        <ModerateButton key={game.turn} game={game} index={game.state.open?.index ?? 0} />
      )}
      {game.isOpen && game.timeIsUp && !ready && (
        <p class="dock-note muted">{gettext("Wait for the last answers…")}</p>
      )}
      <LoadingNote game={game} />
      <button
        type="button"
        class={classes("button big main", ready && "go")}
        hidden={playing && !can(game, "NEXT")}
        aria-disabled={!host?.can.length}
        onClick={() => advance(game)}
      >
        {label}
        <Icon name={icon} />
      </button>
    </fieldset>
  );
}

/**
 * A party runs the quiz itself. All that is left to its host is to put a question right.
 * @param {{game: Game}} props
 */
export function PartyDock({ game }) {
  useRedraw(game, "change");
  const { phase, open } = game.state;
  return (
    <div class="party-dock" hidden={phase !== "reveal" || Boolean(game.prompt)}>
      <Button
        label={gettext("Bad question?")}
        icon="flag"
        kind="small"
        onClick={() => openCorrections(game, open?.index)}
      />
    </div>
  );
}

/** @param {Game} game */
function advance(game) {
  const name = ["NEXT", "CLOSE"].find((each) => can(game, each));
  const { open, settings } = game.state;
  const goesOnAlone = settings.show || settings.pace === "auto";
  const justOpened = goesOnAlone && game.room.clock.now() - (open?.at ?? 0) < JUST_OPENED_MS;
  if (name && !(name === "CLOSE" && justOpened)) move(game, name);
}

/**
 * `ready` means that nobody is left to wait for, players with extra time included.
 * @param {Game} game
 */
function mainMove(game) {
  const { host, phase, progress } = game.state;
  const start = game.state.scored ? gettext("Start the quiz") : gettext("Start");
  if (phase === "lobby") return { label: start, icon: "play", ready: true };
  if (game.state.interlude) return { label: gettext("Go on now"), icon: "next", ready: false };
  if (host && can(game, "NEXT")) {
    const next = host.next === "question" && slideIsNext(game.state) ? "slide" : host.next;
    if (next === "end" && !game.state.scored)
      return { label: gettext("Finish"), icon: "next", ready: true };
    const label = host.held.length ? gettext("Back to the question") : NEXT_LABELS[next];
    return { label, icon: "next", ready: true };
  }
  const allIn = progress?.turn === game.turn && progress.answered >= progress.players;
  const allOut = (game.time(host?.longest_factor)?.left ?? 1) <= 0;
  const closing = showsLive(game) ? gettext("Close the question") : gettext("Show the results");
  return {
    label: asksOpinion(game) ? closing : gettext("Show the answer"),
    icon: "eye",
    ready: allIn || allOut,
  };
}

/** @param {Game} game */
const asksOpinion = ({ question }) => question !== null && !typeOf(question).scored;

/** @param {Game} game */
const showsLive = ({ state: { live }, turn }) => live?.turn === turn && live.spread !== null;

/**
 * @param {Game} game
 * @param {boolean} playing A player's thumbs are on the options, so the rest stays out of reach.
 */
function tools(game, playing) {
  /** @type {(label: string, icon: string, onClick: () => unknown) => {label: string}} */
  const tool = (label, icon, onClick) => ({ label, icon, onClick });
  const revealed = game.state.phase === "reveal";
  const longer = gettext("+%(count)s seconds", { count: ADDED_SECONDS });
  const addTime = () => move(game, "ADD_TIME", { seconds: ADDED_SECONDS });
  const correct = () => openCorrections(game, game.state.open?.index);
  const replayable = can(game, "REPLAY") && (game.isOpen || revealed);
  // One button, so that the key that paused also resumes. A pause names no step: it is meant even if
  // the game has just gone on by itself.
  const hold = can(game, "RESUME")
    ? { ...tool(gettext("Resume"), "play", () => move(game, "RESUME")), kind: "small primary" }
    : can(game, "PAUSE") && tool(gettext("Pause"), "pause", () => command(game, "PAUSE", {}));
  const more = tool(gettext("More"), "more", () => openMore(game));
  if (playing) return [hold, more];
  const live = !showsLive(game);
  const showing = live ? gettext("Show live") : gettext("Hide results");
  return [
    hold,
    can(game, "CLOSE") &&
      asksOpinion(game) &&
      tool(showing, "chart", () => command(game, "SHOW_LIVE", { live })),
    can(game, "ADD_TIME") && tool(longer, "clock", addTime),
    can(game, "SKIP") && can(game, "CLOSE") && tool(gettext("Skip"), "skip", () => skipOpen(game)),
    game.prompt && tool(gettext("Skip"), "skip", () => skipNext(game)),
    replayable &&
      tool(pgettext("ask a question again", "Replay"), "again", () =>
        replay(game, game.state.reveal),
      ),
    revealed && game.state.scored && tool(gettext("Corrections"), "edit", correct),
    more,
  ];
}

/** @param {() => void} next What a presenter's clicker does. It sends Page Down. */
export function useClicker(next) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "PageDown" || document.querySelector("dialog[open], .dock[hidden]")) return;
    event.preventDefault();
    if (!event.repeat) next();
  }
  useWhileShown((signal) => addEventListener("keydown", onKey, { signal }));
}
