/** A party's own screens: its lobby, the break between rounds, and the wait for a late guest. */

import { hostButtons, pausedNotice } from "#rooms/party/controls.js";
import { pastime } from "#rooms/party/pastime.js";
import { timer } from "#rooms/ui/countdown.js";
import { confirm } from "#rooms/ui/dialog.js";
import { button, fill, h, icon, screens } from "#rooms/ui/dom.js";
import { gettext, ngettext } from "#rooms/ui/i18n.js";
import { lobby } from "#rooms/ui/lobby.js";
import { ending } from "./awards.js";
import { programme } from "./programme.js";
import { standings } from "./standings.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Leader, Show } from "./protocol.js" */

/** Those who are only passing through on their way to a round never see the wait. */
const PASSING_MS = 1200;

/**
 * @param {HTMLElement} stage
 * @param {Room} room
 * @returns {(board: Board, show: Show, you: Leader | null) => void}
 */
export function partyScreens(stage, room) {
  const enter = screens(stage);
  const [table, plan, next] = [standings(room), programme(2), upNext(room)];
  const buttons = hostButtons(room);
  const end = ending(room, enter);

  return (board, show, you) => {
    const playing = board.games.find((game) => !game.outcome);
    const between = !playing && board.lineup.length > 0;
    buttons.update({ paused: show.paused, shown: between });
    if (room.info.status === "lobby") enter("lobby", () => waitingRoom(room, show));
    else if (playing) enter(`during ${playing.code}`, () => during(room, playing.title));
    else if (!between) end(board, show, you);
    else {
      const ranked = board.leaders.length > 0;
      const rest = () => ranked && h("div", { class: "night" }, table.element, plan.element);
      const look = { class: `party-break stack ${ranked ? "ranked" : ""}` };
      enter(`break ${ranked}`, () => h("div", look, next.element, rest()));
      if (ranked) table.update(board, you);
      plan.update(board);
      next.update(board, show);
    }
  };
}

/** @type {(room: Room, show: Show) => HTMLElement} */
function waitingRoom(room, { minutes }) {
  const facts = [
    ["clock", ngettext("%(count)s minute", "%(count)s minutes", minutes)],
    ["bolt", gettext("Game after game")],
    ["trophy", gettext("The final counts double")],
  ];
  const start = () => room.send("START_PARTY");
  return lobby(room, {
    details: facts.map(([name, text], option) =>
      h("span", { class: "badge tinted", "data-option": option + 1 }, icon(name), text),
    ),
    actions:
      room.isHost && button(gettext("Start the party"), start, { kind: "go big", icon: "play" }),
  });
}

/** @type {(room: Room, title: string) => HTMLElement} */
function during(room, title) {
  const heading = h("h1", null, gettext("Now playing: %(title)s", { title }));
  const element = h("section", { class: "party-during stack center" }, heading);
  const more = () => [h("p", null, gettext("You play the next round. Warm up!")), pastime()];
  if (room.seat) setTimeout(() => element.append(...more()), PASSING_MS);
  return element;
}

/** @param {Room} room */
function upNext(room) {
  const element = h("div", { class: "contents" });
  const clock = timer(room.clock, { ticks: false });
  let shown = "";

  async function endEarly() {
    const sure = await confirm({
      title: gettext("End the party?"),
      text: gettext("Everyone sees the awards and the podium, and no more rounds are played."),
      action: gettext("On to the awards"),
    });
    if (sure) room.send("END_NIGHT");
  }

  const ender = (/** @type {boolean} */ iconOnly) =>
    button(gettext("End the party"), endEarly, { icon: "trophy", iconOnly });

  /** @type {(board: Board, show: Show) => HTMLElement} */
  function banner({ lineup }, { minutes_left }) {
    const [{ title }] = lineup;
    const heading =
      lineup.length === 1
        ? gettext("Next: the final, for double points!")
        : gettext("Next: %(title)s", { title });
    const left = ngettext(
      "About %(count)s minute to go",
      "About %(count)s minutes to go",
      minutes_left,
    );
    return h(
      "section",
      { class: "party-next card tinted", "data-option": lineup.length === 1 ? 0 : 2 },
      h("div", { class: "grow" }, h("h2", null, heading), h("p", null, left)),
      room.isHost && ender(true),
      clock.element,
    );
  }

  /** @type {(board: Board, show: Show) => void} */
  function update(board, show) {
    const { paused, problem, next_at, break_ms } = show;
    const now = JSON.stringify([paused, problem, board.lineup, show.minutes_left]);
    const hosts = room.isHost && [
      problem && h("p", { class: "notice bad" }, problem),
      ender(false),
    ];
    if (now !== shown) fill(element, paused ? pausedNotice(room, hosts) : banner(board, show));
    shown = now;
    if (next_at === null) clock.hold(break_ms, break_ms);
    else clock.run(next_at, break_ms);
  }

  return { element, update };
}
