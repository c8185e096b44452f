/** A duel as a broadcast shows it, live or in a replay. */

/** @import { Watched } from "../engine/watched.js" */
/**
 * @typedef {object} Billing
 * @property {string} title
 * @property {string} aim What wins a game.
 * @property {boolean} attacks
 * @property {boolean} scored Whether points decide it.
 * @property {number} firstTo
 * @property {number[]} wins Before this game, from the left.
 * @property {(number | null)[]} [seeds]
 */
/** @typedef {{winners: number[], how: string, wins: number[]}} Outcome */

import { announce } from "#rooms/ui/announce.js";
import { avatar } from "#rooms/ui/avatar.js";
import { fill, h } from "#rooms/ui/dom.js";
import { formatClock, formatNumber, gettext } from "#rooms/ui/i18n.js";
import { write } from "../draw/frames.js";
import { isolated, matchLength, teamName, tenths } from "../format.js";
import { nameAmong } from "./names.js";
import { WatchedCabinet } from "./watched-cabinet.js";

const URGENT = 10_000;

export class Duel {
  /** @type {Outcome | null | undefined} */
  #outcome;

  /**
   * @param {Watched[]} wells
   * @param {Billing} billing
   * @param {AbortSignal} signal
   */
  constructor(wells, billing, signal) {
    this.billing = billing;
    this.wells = wells;
    const keys = [...new Set(wells.map(sideOf))];
    if (wells[0].team) keys.sort();
    const names = wells.map(({ name }) => name);
    this.sides = keys.map((key, index) => {
      const own = wells.filter((well) => sideOf(well) === key);
      return new Side(own, index, names, billing, signal);
    });
    this.games = h("b", { class: "games display numeric" });
    this.clock = h("b", { class: "duel-clock display numeric", role: "timer" });
    this.pressure = h("p", { class: "badge bad", hidden: true });
    this.banner = h("div", { class: "banner" });
    const { title, aim, firstTo } = billing;
    this.middle = h(
      "div",
      { class: "middle" },
      h(
        "div",
        { class: "scorebox" },
        h("h2", null, title),
        this.games,
        firstTo > 1 && h("p", null, matchLength(firstTo)),
        this.clock,
        aim && h("p", { class: "aim" }, aim),
        this.pressure,
      ),
    );
    const [left, right] = this.sides.map(({ element }) => element);
    const kind = wells.length > 2 ? "duel of-teams" : "duel";
    this.element = h("div", { class: kind }, left, this.middle, right, this.banner);
  }

  /**
   * @param {number} time the frame's
   * @param {{played: number, left: number | null, outcome: Outcome | null}} moment
   */
  draw(time, { played, left, outcome }) {
    if (outcome !== this.#outcome) this.#score(outcome);
    for (const side of this.sides) side.draw(time, played);
    const seconds = left === null ? Math.floor(played / 1000) : Math.ceil(left / 1000);
    write(this.clock, formatClock(seconds * 1000));
    this.clock.classList.toggle("urgent", !outcome && left !== null && left <= URGENT);
    const percent = this.wells[0].sides?.[7] ?? 100;
    this.pressure.toggleAttribute("hidden", percent <= 100);
    if (percent > 100)
      write(this.pressure, gettext("Garbage ×%(times)s", { times: tenths(percent / 100) }));
  }

  /** @param {Outcome | null} outcome */
  #score(outcome) {
    this.#outcome = outcome;
    const { firstTo } = this.billing;
    const { wins } = outcome ?? this.billing;
    write(this.games, firstTo > 1 ? wins.map(formatNumber).join("–") : gettext("VS"));
    const winner = this.sides.find(({ wells }) => outcome?.winners.includes(wells[0].seat));
    for (const [index, side] of this.sides.entries()) side.score(wins[index], winner);
    if (!outcome || !winner) return fill(this.banner);
    const headline = headlineFor(winner, outcome, firstTo);
    const loser = this.sides.find((side) => side !== winner);
    const why = reasonFor(outcome.how, loser?.wells ?? []);
    const words = [h("b", { class: "display" }, headline), why && h("span", null, why)];
    fill(this.banner, h("p", { class: "tinted pop", "data-option": winner.tint }, words));
    announce(`${headline} ${why}`);
  }
}

/** @param {Watched} well */
const sideOf = (well) => well.team ?? well.seat;

/** @type {(winner: Side, outcome: Outcome, firstTo: number) => string} */
function headlineFor({ name, wells }, { how, wins }, firstTo) {
  const values = { name: isolated(name), number: wins[0] + wins[1] };
  if (wells[0].team) return gettext("The %(name)s win", values);
  if (firstTo === 1) return gettext("%(name)s wins", values);
  return how === "played" && Math.max(...wins) < firstTo
    ? gettext("%(name)s wins game %(number)s", values)
    : gettext("%(name)s wins the match", values);
}

/** @type {(how: string, losers: Watched[]) => string} */
function reasonFor(how, losers) {
  const all = (/** @type {string} */ reason) => losers.every(({ out }) => out === reason);
  if (how === "decided") return gettext("By the host’s decision");
  if (how === "forfeit" || all("forfeit")) return gettext("By forfeit");
  return all("resigned") ? gettext("By resignation") : "";
}

/** One player, or one team: their name and games above their wells. */
class Side {
  /**
   * @param {Watched[]} wells
   * @param {number} index from the left
   * @param {string[]} names everyone's in the duel
   * @param {Billing} billing
   * @param {AbortSignal} signal
   */
  constructor(wells, index, names, { attacks, scored, firstTo, seeds }, signal) {
    const [first] = wells;
    const { team } = first;
    this.wells = wells;
    this.firstTo = firstTo;
    this.name = team ? teamName(team) : first.name;
    this.tint = team ? team - 1 : index;
    this.cabinets = wells.map((well) => new WatchedCabinet(well, attacks, signal));
    this.pips = Array.from({ length: firstTo > 1 ? firstTo : 0 }, () => h("i"));
    this.matchPoint = h("b", { class: "match-point" }, gettext("Match point"));
    this.points = scored ? h("b", { class: "points display numeric" }) : null;
    const seed = seeds?.[index];
    const plate = h(
      "div",
      { class: "plate tinted" },
      avatar(team ? { name: this.name, tint: this.tint } : first),
      h(
        "div",
        { class: "who" },
        h("h3", { class: "display" }, nameAmong(this.name, names)),
        h(
          "p",
          null,
          firstTo > 1 && h("span", { class: "pips", "aria-hidden": true }, this.pips),
          this.matchPoint,
          seed && h("span", null, gettext("Seed %(seed)s", { seed })),
        ),
      ),
      this.points,
    );
    const seats = this.cabinets.map(({ well, element, speed }) =>
      h(
        "div",
        { class: "seat", "data-seat": well.seat },
        team && h("p", { class: "label" }, nameAmong(well.name, names)),
        element,
        speed,
      ),
    );
    const attributes = { class: "duellist", "data-option": this.tint };
    this.element = h("div", attributes, plate, h("div", { class: "seats" }, seats));
  }

  /** @type {(wins: number, winner: Side | undefined) => void} */
  score(wins, winner) {
    for (const [index, pip] of this.pips.entries()) pip.classList.toggle("taken", index < wins);
    this.matchPoint.hidden = Boolean(winner) || this.firstTo < 2 || wins !== this.firstTo - 1;
    this.element.classList.toggle("winner", winner === this);
    for (const cabinet of this.cabinets) cabinet.won = winner === this;
  }

  /** @type {(time: number, played: number) => void} */
  draw(time, played) {
    for (const cabinet of this.cabinets) cabinet.draw(time, played);
    if (!this.points) return;
    const total = this.wells.reduce((sum, { score }) => sum + score, 0);
    write(this.points, formatNumber(Math.floor(total / this.wells.length)));
  }
}
