import { readFileSync } from "node:fs";
import { Player } from "../../../tetris/static/tetris/engine/player.js";

export function readJson(path) {
  return JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8"));
}

export const rules = readJson("tetris/static/tetris/rules.json");

export function wellState(changes = {}) {
  return {
    seat: 1,
    heat: 1,
    epoch: 7,
    n: 0,
    board: "",
    hold: "",
    queue: "TIOLJSZ".repeat(2),
    garbage: 0,
    batches: [],
    waiting: 0,
    strategy: "random",
    score: 0,
    lines: 0,
    level: 1,
    gravity: 1000,
    limit: 29000,
    starts: 0,
    due: 29000,
    ends: null,
    out: null,
    ...changes,
  };
}

/** A player at time 0, whose server is the test. */
export function seated(well = {}, handling = {}) {
  const handlers = new Map();
  const sent = [];
  const connection = {
    on: (event, handler) => handlers.set(event, handler),
    send: (event, data) => sent.push([event, data]),
    clock: { now: () => player.simulation.now },
  };
  const feel = { das: 133, arr: 10, softDrop: 30, ...handling };
  const player = new Player(rules, feel, connection, connection.clock.now);
  const game = player.simulation;
  const hear = (event, data) => handlers.get(event)(data);
  hear("WELL", wellState(well));
  game.advance(0);
  const uncounted = [];
  player.on("news", ({ kind, pieces }) => kind === "uncounted" && uncounted.push(pieces));
  sent.length = 0;
  return {
    player,
    game,
    hear,
    sent,
    uncounted,
    placed: () => sent.filter(([event]) => event === "PLACE").map(([, data]) => data),
    tap(action, at) {
      game.press(action, at);
      game.release(action, at);
    },
  };
}

/** A small seeded generator (Lehmer), giving whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
