import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Game } from "../../quiz/static/quiz/play/game.js";
import { Emitter } from "../../rooms/static/rooms/net/emitter.js";
import { Roster } from "../../rooms/static/rooms/net/roster.js";

const { box, code, secret } = JSON.parse(
  readFileSync(new URL("support/sealed.json", import.meta.url), "utf8"),
);
const sealed = (index) => ({ index, box, media: null });
const opening = (turn, at = 0) => ({ turn, index: turn - 1, at, code, secret });

function snapshot(changes) {
  return {
    phase: "lobby",
    rounds: [{ questions: 2 }, { questions: 3 }],
    sealed: [sealed(0), sealed(1)],
    open: null,
    timer: null,
    reveal: null,
    summary: null,
    me: { factor: 1, answer: null },
    ...changes,
  };
}

/** A page at time 0 whose server is the test. `drawn` has the time and phase of each drawing. */
function page(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 0;
  const [sent, drawn] = [[], []];
  const room = Object.assign(new Emitter(), {
    roster: new Roster(),
    clock: { now: () => now },
    send: (...message) => sent.push(message),
  });
  const game = new Game(room, snapshot());
  game.on("change", () => drawn.push([now, game.state.phase]));
  return {
    game,
    sent,
    drawn,
    async hear(...events) {
      for (const [event, data] of events) room.emit(event, data);
      await null;
    },
    async wait(milliseconds) {
      now += milliseconds;
      context.mock.timers.tick(milliseconds);
      await null;
    },
  };
}

test("a question is unsealed when its key comes, and drawn at the opening instant", async (t) => {
  const { game, drawn, hear, wait } = page(t);
  await hear(["OPEN", opening(1, 80)]);
  assert.equal(game.question.text, "Österreich?");
  await wait(79);
  await hear(["PROGRESS", { turn: 1 }]);
  assert.deepEqual(drawn, []);
  await wait(1);
  assert.deepEqual(drawn, [[80, "open"]]);
});

test("a second copy of the opening frame does not reopen a closed question", async (t) => {
  const { game, hear } = page(t);
  await hear(["OPEN", opening(1)], ["REVEAL", { turn: 1 }], ["OPEN", opening(1)]);
  assert.equal(game.state.phase, "reveal");
});

test("events that an opening frame overtook do not bring the old question back", async (t) => {
  const { game, hear } = page(t);
  await hear(["OPEN", opening(1)], ["OPEN", opening(2)]);
  await hear(
    ["TIMER", { turn: 1, at: 0, added: 0, paused_at: 5 }],
    ["REVEAL", { turn: 1 }],
    ["ME", { score: 900, factor: 1, answer: { turn: 1, value: 0 } }],
    ["SUMMARY", { turn: 1, final: false }],
  );
  assert.deepEqual([game.state.phase, game.isPaused, game.answer], ["open", false, null]);
  assert.equal(game.state.me.score, 900);
});

test("a page without the box asks for it, and opens it when it comes", async (t) => {
  const { game, sent, hear } = page(t);
  await hear(["OPEN", opening(4)]);
  assert.deepEqual([game.question, sent], [null, [["FETCH", { index: 3 }]]]);
  await hear(["SEALED", sealed(3)]);
  assert.equal(game.question.type, "choice");
});

test("the events of one frame are drawn once", async (t) => {
  const { drawn, hear } = page(t);
  await hear(["OPEN", opening(1)]);
  await hear(["REVEAL", { turn: 1 }], ["ME", { factor: 1 }], ["SEALED", sealed(2)]);
  assert.equal(drawn.length, 2);
});

test("time counts pauses, added seconds and the player's own factor", async (t) => {
  const { game, drawn, hear, wait } = page(t);
  await hear(["OPEN", opening(1)], ["ME", { factor: 1.5 }]);
  await wait(10_000);
  await hear(["TIMER", { turn: 1, at: 0, added: 5000, paused_at: 10_000 }]);
  await wait(60_000);
  assert.equal(game.time().left, 25_000);
  await hear(["TIMER", { turn: 1, at: 60_000, added: 5000, paused_at: null }]);
  await wait(24_999);
  assert.equal(game.timeIsUp, false);
  await wait(1);
  assert.deepEqual([game.timeIsUp, drawn.at(-1)], [true, [95_000, "open"]]);
});

test("a reconnect keeps the open question, or takes the one that opened meanwhile", async (t) => {
  const { game, hear } = page(t);
  await hear(["OPEN", opening(1)]);
  const { question } = game;
  await hear(["WELCOME", { state: snapshot({ phase: "open", open: opening(1) }) }]);
  assert.equal(game.question, question);
  await hear(["WELCOME", { state: snapshot({ phase: "open", open: opening(2) }) }]);
  assert.notEqual(game.question, question);
  assert.equal(game.turn, 2);
});

test("an opening that overtakes the reading before it is not undone", async (t) => {
  const { game, hear } = page(t);
  const reading = { turn: 0, phase: "reading", index: 0, prompt: { text: "Österreich?" } };
  const countdown = { turn: 0, ends: 4000 };
  await hear(["INTERLUDE", reading], ["COUNTDOWN", countdown]);
  assert.deepEqual([game.prompt, game.state.countdown], [reading.prompt, countdown]);
  await hear(["OPEN", opening(1)], ["INTERLUDE", reading], ["COUNTDOWN", countdown]);
  assert.deepEqual([game.state.phase, game.prompt, game.state.countdown], ["open", null, null]);
});
