// Runs in a page. A player on the product's own connection code, who times every question.
// biome-ignore lint/correctness/noUnusedVariables: loss.py calls it.
async function play({ code, name }) {
  const { version } = await (await fetch("/static/built/version.json")).json();
  document.documentElement.dataset.build = version;
  const { Room } = await import("/static/rooms/net/room.js");
  const room = new Room({ code, game: "quiz", view: "play" });
  const turns = new Map();
  window.turns = turns;
  let stop = () => {};
  room.on("OPEN", ({ turn, at }) => {
    const times = { late: Math.max(room.clock.now() - at, 0) };
    turns.set(turn, times);
    const tap = () => {
      times.tapped = room.clock.now() - at;
      // A stamp from the future earns no refund, so the stored time is that of arrival.
      stop = room.insist("ANSWER", { turn, value: 0, stamp: at + 1e6 });
    };
    setTimeout(tap, Math.max(at - room.clock.now(), 0) + 100 + Math.random() * 200);
  });
  room.on("WELCOME", () => {
    window.welcomed = Date.now();
  });
  room.on("ANSWERED", () => stop());
  room.on("ME", ({ answer }) => {
    const times = turns.get(answer?.turn);
    if (times) times.up = answer.ms - times.tapped;
  });
  room.enter({ name });
}
