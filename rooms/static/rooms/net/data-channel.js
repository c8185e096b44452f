/** A WebRTC data channel to the server: unordered, never resent, and so never held up by a loss. */

/** Copies are spread out, since Wi-Fi loses packets in bursts. The server does the same. */
const COPIES_AT_MS = [0, 15, 40];
/** Loss is judged over this many recent pongs. */
const WINDOW = 20;

export class DataChannel {
  #peer;
  #channel;
  /**
   * How many copies of each recent pong came this way.
   * @type {Map<number, number>}
   */
  #copies = new Map();

  /**
   * @param {RTCIceServer[]} iceServers
   * @param {(envelope: import("./socket.js").Envelope) => void} receive
   * @param {() => void} opened
   */
  constructor(iceServers, receive, opened) {
    this.#peer = new RTCPeerConnection({ iceServers });
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    this.#channel = this.#peer.createDataChannel("urgent", options);
    this.#channel.onopen = opened;
    this.#channel.onmessage = ({ data }) => {
      const envelope = JSON.parse(data);
      const seen = envelope.event === "PONG" ? this.#copies.get(envelope.data.sent) : undefined;
      if (seen !== undefined) this.#copies.set(envelope.data.sent, seen + 1);
      receive(envelope);
    };
  }

  get isOpen() {
    const reaches = ["connected", "completed"].includes(this.#peer.iceConnectionState);
    return reaches && this.#channel.readyState === "open";
  }

  /** The share of packets lost on the way down, leaving out those that may still be in flight. */
  get loss() {
    const settled = [...this.#copies].filter(([sent]) => performance.now() - sent > 500);
    const arrived = settled.reduce((sum, [, copies]) => sum + copies, 0);
    const expected = settled.length * COPIES_AT_MS.length;
    return expected ? Math.max(0, 1 - arrived / expected) : null;
  }

  async offer() {
    await this.#peer.setLocalDescription();
    return this.#peer.localDescription?.sdp;
  }

  /** @param {string} sdp */
  accept(sdp) {
    return this.#peer.setRemoteDescription({ type: "answer", sdp });
  }

  /** @param {import("./socket.js").Envelope} envelope */
  send(envelope) {
    if (!this.isOpen) return;
    if (envelope.event === "PING") this.#expect(envelope.data.sent);
    const text = JSON.stringify(envelope);
    const send = () => this.isOpen && this.#channel.send(text);
    for (const delay of COPIES_AT_MS) {
      if (delay) setTimeout(send, delay);
      else send();
    }
  }

  close() {
    this.#peer.close();
  }

  /** @param {number} sent */
  #expect(sent) {
    this.#copies.set(sent, 0);
    for (const old of [...this.#copies.keys()].slice(0, -WINDOW)) this.#copies.delete(old);
  }
}
