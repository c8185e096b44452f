import { Emitter } from "./emitter.js";
import { Socket } from "./socket.js";

/** @typedef {import("./socket.js").Envelope} Envelope */

/**
 * The socket and, when the server offers one, a data channel beside it.
 * Emits "event" once for each event, whichever way it came first, and "lane" when one opens.
 */
export class Paths extends Emitter {
  /** @type {import("./lane.js").Lane | null} */
  #lane = null;
  /** @type {Set<number>} */
  #seen = new Set();
  #sent = 0;

  /** @param {string} game */
  constructor(game) {
    super();
    this.socket = new Socket(`/ws/${game}/`);
    this.socket.on("event", (envelope) => this.#receive(envelope));
    for (const end of ["lost", "closed"]) this.socket.on(end, () => this.#reset());
  }

  /** What the host's connection panel shows. */
  get report() {
    const lane = this.#lane;
    return lane?.isOpen ? { path: "webrtc", loss: lane.loss } : { path: "websocket" };
  }

  /**
   * Send by every path. The server counts the first copy.
   * @param {string} event
   * @param {object} data
   */
  sendUrgent(event, data) {
    const envelope = { event, data, id: ++this.#sent };
    this.#lane?.send(envelope);
    this.socket.send(envelope);
  }

  /** @param {Envelope} envelope */
  #receive(envelope) {
    const { event, data, id } = envelope;
    if (id !== undefined) {
      if (this.#seen.has(id)) return;
      this.#seen.add(id);
    }
    // Whatever goes wrong with the data channel, play goes on over the socket.
    if (event === "LANE_READY") this.#openLane(data.iceServers).catch(() => {});
    else if (event === "LANE_ANSWER") this.#lane?.accept(data.sdp).catch(() => {});
    else this.emit("event", envelope);
  }

  /** @param {RTCIceServer[]} iceServers */
  async #openLane(iceServers) {
    const { Lane } = await import("./lane.js");
    this.#lane?.close();
    const opened = () => this.emit("lane");
    this.#lane = new Lane(iceServers, (envelope) => this.#receive(envelope), opened);
    this.socket.send({ event: "LANE_OFFER", data: { sdp: await this.#lane.offer() } });
  }

  #reset() {
    this.#lane?.close();
    this.#lane = null;
    this.#seen.clear();
  }
}
