// A relay for Tetris: each placement goes to its watchers at once, and a top ten goes to the room
// twice a second. It believes what it is told, and stores nothing.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, { pingTimeout: 600_000 });
const rooms = new Map();

io.on("connection", (socket) => {
  socket.on("join", ({ room, seat, watching }) => {
    const player = { seat, name: `Player ${seat}`, score: 0 };
    if (!rooms.has(room)) rooms.set(room, []);
    rooms.get(room).push(player);
    socket.join([room, ...watching.map((other) => `${room}:${other}`)]);
    socket.on("place", (step) => {
      player.score = step.score;
      io.to(`${room}:${seat}`).emit("step", step);
    });
    socket.emit("joined");
  });
});

setInterval(() => {
  for (const [room, players] of rooms) {
    io.to(room).emit("top", players.sort((a, b) => b.score - a.score).slice(0, 10));
  }
}, 500);

http.listen({ host: "127.0.0.1", port: Number(process.argv[2]), backlog: 4096 });
