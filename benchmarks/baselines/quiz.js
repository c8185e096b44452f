// A quiz that broadcasts as Rahoot does: everyone hears of each join, and twice of each answer.
// It keeps everything in memory, and seals and stores nothing.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "socket.io";

// Given a file of bodies by path, it also serves those from memory.
const recorded = process.argv[3] ? JSON.parse(readFileSync(process.argv[3], "utf8")) : {};
const files = new Map(
  Object.entries(recorded).map(([path, body]) => [path, Buffer.from(body, "base64")]),
);
const http = createServer((request, response) => response.end(files.get(request.url)));
const io = new Server(http, { pingTimeout: 600_000 });
const games = new Map();

io.on("connection", (socket) => {
  socket.once("join", ({ room: number = 0, name }) => {
    const room = `room ${number}`;
    if (!games.has(room)) games.set(room, { players: new Map(), answers: new Map(), opened: 0 });
    const game = games.get(room);
    const { players, answers } = game;
    socket.join(room);
    if (name) players.set(socket.id, { name, score: 0 });
    io.to(room).emit("players", players.size);
    socket.emit("joined");

    socket.on("open", () => {
      answers.clear();
      game.opened = Date.now();
      io.to(room).emit("question", { text: "Which?", options: ["A", "B", "C", "D"], seconds: 20 });
    });

    socket.on("answer", (option) => {
      if (answers.has(socket.id)) return;
      const points = Math.round(1000 - (Date.now() - game.opened) / 40);
      answers.set(socket.id, { option, points });
      socket.emit("answered");
      socket.to(room).emit("answers", answers.size);
      io.to(room).emit("players", players.size);
    });

    socket.on("close", () => {
      for (const [id, { option, points }] of answers) {
        if (option === 0) players.get(id).score += points;
      }
      const ranked = [...players].sort(([, a], [, b]) => b.score - a.score);
      ranked.forEach(([id, { score }], place) => {
        io.to(id).emit("result", { right: answers.get(id)?.option === 0, score, rank: place + 1 });
      });
    });
  });
});

http.listen({ host: "127.0.0.1", port: Number(process.argv[2]), backlog: 4096 });
