/**
 * Plays on a page through its keys, as a quick person would. Installed before the page's own
 * scripts, it also records the socket's events and can delay them.
 */
(() => {
  const pilot = { heard: [], sent: [], lag: 0, jitter: 0, pace: 0, game: null };
  window.pilot = pilot;
  pilot.count = (name) => pilot.heard.filter(({ event }) => event === name).length;

  // Some words are on screen only for seconds, which a busy test could miss.
  pilot.read = new Set();
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll(".notice, .note, .feed, .verdict")) {
      pilot.read.add(textContent);
    }
  }).observe(document, { childList: true, subtree: true });

  function seeded(seed) {
    let state = seed * 12345;
    return () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  }

  async function firstPiece() {
    while (!pilot.game?.well.piece) await new Promise(requestAnimationFrame);
  }

  let stalled = null;
  /** From the first piece on, nothing travels until `pilot.flow()`, or that long past the limit. */
  pilot.stall = async (past) => {
    await firstPiece();
    stalled = new Promise((resolve) => Object.assign(pilot, { flow: resolve }));
    if (past) setTimeout(pilot.flow, pilot.game.ends + past - performance.now());
  };

  /** One direction of a slow network, which keeps order as TCP does. */
  function wire() {
    const random = seeded(1);
    let queue = Promise.resolve();
    return (deliver) => {
      if (!pilot.lag && !stalled) return deliver();
      const delay = pilot.lag / 2 + random() * pilot.jitter;
      const arrived = new Promise((resolve) => setTimeout(resolve, delay));
      queue = Promise.all([queue, arrived, stalled]).then(deliver);
    };
  }

  window.WebSocket = class extends WebSocket {
    #up = wire();
    #down = wire();

    constructor(url) {
      super(url);
      pilot.socket = this;
      this.addEventListener("message", (message) => {
        this.#down(() => {
          pilot.heard.push(...[JSON.parse(message.data)].flat());
          this.listener?.(message);
        });
      });
    }

    set onmessage(listener) {
      this.listener = listener;
    }

    send(text) {
      pilot.sent.push(JSON.parse(text));
      this.#up(() => this.readyState === WebSocket.OPEN && super.send(text));
    }
  };

  function tap(code) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  }

  /** Low, flat and without holes is good. */
  function worth({ cells, width }) {
    const heights = Array(width).fill(0);
    let filled = 0;
    for (const [index, cell] of cells.entries()) {
      if (cell === ".") continue;
      heights[index % width] = Math.floor(index / width) + 1;
      filled += 1;
    }
    const total = heights.reduce((sum, height) => sum + height);
    const bumps = heights.slice(1).reduce((sum, next, x) => sum + Math.abs(next - heights[x]), 0);
    return -total - 5 * (total - filled) - 0.6 * bumps;
  }

  function bestKeys(well) {
    let best = { worth: -Infinity, keys: [] };
    const board = String(well.board);
    for (const [quarters, turn] of [[], ["KeyX"], ["KeyA"], ["KeyZ"]].entries()) {
      for (let dx = -5; dx <= 5; dx += 1) {
        const trial = new well.constructor(well.rules, { board });
        trial.piece = well.piece;
        if (quarters) trial.rotate(quarters);
        const shifts = Array(Math.abs(dx)).fill(dx < 0 ? "ArrowLeft" : "ArrowRight");
        if (!shifts.every(() => trial.shift(Math.sign(dx), 0))) continue;
        trial.shift(0, -trial.room);
        trial.lock();
        const option = { worth: worth(trial.board), keys: [...turn, ...shifts] };
        if (option.worth > best.worth) best = option;
      }
    }
    return best.keys;
  }

  // A bundle exports no Simulation, but each one is given a `tell`. The running one is `pilot.game`.
  Object.defineProperty(Object.prototype, "tell", {
    set(value) {
      Object.defineProperty(this, "tell", { value });
      if (!("lockAt" in this)) return;
      const { advance } = this;
      this.advance = (until) => {
        pilot.game = this;
        advance.call(this, until);
      };
    },
  });

  /** Place a piece every `pace` milliseconds, until that many `pieces` are down or the well stops. */
  pilot.fly = async (pace, { seed = 1, pieces = Infinity }) => {
    const random = seeded(seed);
    pilot.pace = pace;
    const pause = (share) => new Promise((resolve) => setTimeout(resolve, pace * share));
    await firstPiece();
    while (pilot.game.n < pieces && !pilot.game.stopped) {
      // Garbage arrives now under an untouched piece, and now under one that has moved.
      const thinking = random();
      await pause(thinking);
      if (random() < 0.1) tap("KeyC");
      const { piece } = pilot.game.well;
      if (piece) for (const code of bestKeys(pilot.game.well)) tap(code);
      if (random() < 0.2) tap("ArrowDown");
      await pause(1 - thinking);
      if (piece) tap("Space");
    }
    pilot.pace = 0;
  };
})();
