/** In the lobby, for everyone to see: the teams, the seeds and the handicaps. */

/** @import { EntrantView, Team } from "../protocol.js" */
/** @import { State } from "../state.js" */

import { button, fill, h, shape } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { handicapText, teamName } from "../format.js";

/** In each team: as many as leave a projector room for the rest. The host's editor has all. */
const MOST_NAMED = 12;

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function lineup(state, signal) {
  const { room } = state;
  const cards = (state.game.lineup?.teams ?? []).map(({ team }) => teamCard(state, team));
  const terms = h("ul", {
    class: "terms plain",
    tabindex: 0,
    "aria-label": gettext("Seeds and handicaps"),
  });
  const title = editorTitle(state);
  const edit = async () => (await import("./editor.jsx")).openEditor(state, title);
  const arrange = button(title, edit, { kind: "small", icon: "edit" });
  let drawn = "";

  function draw() {
    const { lineup, entrant, settings } = state.game;
    const { teams = [], players = [] } = lineup ?? {};
    arrange.hidden = !(room.isHost || (room.inCharge && settings.teams)) || room.view === "screen";
    for (const [index, team] of teams.entries()) cards[index].draw(team, players);
    const others = players.filter(({ seat }) => seat !== room.seat);
    const listed = [...(entrant ? [entrant] : []), ...others]
      .filter(({ seed, handicap }) => handicap || seed)
      .sort((a, b) => (a.seed ?? 0) - (b.seed ?? 0))
      .flatMap((each) =>
        room.roster.has(each.seat) ? { ...each, name: nameOf(state, each) } : [],
      );
    if (drawn === JSON.stringify(listed)) return;
    drawn = JSON.stringify(listed);
    terms.hidden = !listed.length;
    fill(terms, listed.map(term));
  }

  state.follow(draw, signal);
  room.on("ROSTER", draw, { signal });
  const teams =
    cards.length > 0 &&
    h(
      "div",
      { class: "teams" },
      cards.map(({ element }) => element),
    );
  return h("div", { class: "tetris-lineup stack center" }, teams, terms, arrange);
}

/** @param {State} state */
function editorTitle({ game: { settings } }) {
  if (settings.teams) return gettext("Teams and handicaps");
  const seeded = settings.mode === "championship" && settings.seeding === "manual";
  return seeded ? gettext("Seeds and handicaps") : gettext("Handicaps");
}

/** @type {(state: State, entrant: EntrantView) => string} */
const nameOf = ({ room }, { seat }) => room.roster.get(seat)?.name ?? "";

/** @param {EntrantView & {name: string}} entrant */
function term({ name, seed, handicap }) {
  return h(
    "li",
    null,
    seed && h("span", { class: "rank" }, seed),
    h("b", null, h("bdi", null, name)),
    handicap && h("span", { class: "small" }, handicapText(handicap)),
  );
}

/**
 * @param {State} state
 * @param {number} team
 */
function teamCard(state, team) {
  const { room } = state;
  const [count, names] = [h("span", { class: "badge numeric" }), h("p", { class: "small" })];
  const join = button(gettext("Join"), () => room.send("CHOOSE_TEAM", { team }), { kind: "small" });
  join.setAttribute("aria-describedby", `team-${team}`);
  const own = h("b", null, gettext("Your team"));
  const heading = h("h2", { id: `team-${team}` }, shape(team - 1), teamName(team), count);
  const look = { class: "card tinted stack center", "data-option": team - 1 };

  /** @type {(view: Team, players: EntrantView[]) => void} */
  function draw({ size }, players) {
    const { entrant, settings } = state.game;
    const members = players.filter((each) => each.team === team && room.roster.has(each.seat));
    const named = members.slice(0, MOST_NAMED).map((each) => h("bdi", null, nameOf(state, each)));
    count.textContent = formatNumber(size);
    fill(names, named, named.length > 0 && size > named.length && "…");
    own.hidden = entrant?.team !== team;
    join.hidden = !own.hidden || room.seat === null || !settings.choose_teams;
  }

  return { element: h("div", look, heading, names, own, join), draw };
}
