import { DataChannel } from "./data-channel.js";
import { Emitter } from "./emitter.js";
import { Socket } from "./socket.js";

/** @typedef {import("./socket.js").Envelope} Envelope */

/** @typedef {{event: Envelope, channel: void}} ConnectionEvents */

/**
 * The socket and, when the server offers one, a data channel beside it.
 * Emits "event" once for each event, whichever way it came first, and "channel" when one opens.
 * @extends {Emitter<ConnectionEvents>}
 */
export class Connection extends Emitter {
  /** @type {DataChannel | null} */
  #channel = null;
  /** @type {Set<number>} */
  #seen = new Set();
  #sent = 0;

  /** @param {string} game */
  constructor(game) {
    super();
    this.socket = new Socket(`/ws/${game}/`);
    this.socket.on("event", (envelope) => this.#receive(envelope));
    this.socket.on("lost", () => this.#reset());
    this.socket.on("closed", () => this.#reset());
  }

  /** What the host's connection panel shows. */
  get report() {
    const channel = this.#channel;
    return channel?.isOpen ? { path: "webrtc", loss: channel.loss } : { path: "websocket" };
  }

  /**
   * Send by both. The server counts the first copy.
   * @param {string} event
   * @param {object} data
   */
  sendUrgent(event, data) {
    const envelope = { event, data, id: ++this.#sent };
    this.#channel?.send(envelope);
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
    if (event === "LANE_READY") this.#openChannel(data.iceServers).catch(() => {});
    else if (event === "LANE_ANSWER") this.#channel?.accept(data.sdp).catch(() => {});
    else this.emit("event", envelope);
  }

  /** @param {RTCIceServer[]} iceServers */
  async #openChannel(iceServers) {
    this.#channel?.close();
    const opened = () => this.emit("channel");
    this.#channel = new DataChannel(iceServers, (envelope) => this.#receive(envelope), opened);
    this.socket.send({ event: "LANE_OFFER", data: { sdp: await this.#channel.offer() } });
  }

  #reset() {
    this.#channel?.close();
    this.#channel = null;
    this.#seen.clear();
  }
}
