import { Clock } from "./clock.js";
import { Emitter } from "./emitter.js";
import { Paths } from "./paths.js";
import { Pinger } from "./pinger.js";
import { Roster } from "./roster.js";
import { device, loadToken, saveToken, shareWithPages, uploadPicture } from "./seat.js";
import { setOut, turnBack } from "./trip.js";

/** @typedef {"play" | "host" | "screen" | "watch"} View */
/** @typedef {{name?: string, about?: string, picture?: Blob | null, playing?: boolean}} Guest */

const WAYS = { play: "JOIN_GAME", host: "HOST_GAME", screen: "WATCH_GAME", watch: "WATCH_GAME" };
/** @type {Record<number, string>} */
const ENDINGS = { 4101: "replaced", 4102: "removed", 4103: "deleted" };
const WELCOME_TIMEOUT_MS = 20000;
const SUSPECT_AFTER_MS = 1500;

/**
 * A page's place in a room. Handlers get the server's events, under the shared name as well as
 * a game's own, and these:
 *
 * - "STATUS" {status, reason}: "connecting", "online", "offline" (reason "blocked" if the site
 *   answers but its socket will not open) or "closed" (reason "replaced", "removed", "deleted").
 * - "REFUSED" {code, message}: entering failed. `enter` may be called again.
 * - "ROSTER" (RosterNews): after any change to `roster`, a welcome included.
 * - "FORWARD" {code, url}: the room's people are to go to `url`.
 */
export class Room extends Emitter {
  roster = new Roster();
  clock = new Clock(() => performance.now());
  status = "connecting";
  /** @type {import("./roster.js").Profile | null} */
  profile = null;
  owner = false;
  title = "";
  /** @type {string | null} The code of the night that this game is part of. */
  parent = null;
  /** As sent in "ROOM". `status` is "lobby", "playing", "finished" or "expired". */
  info = {
    status: "lobby",
    locked: false,
    nameFilter: false,
    standIn: /** @type {?number} */ (null),
  };

  #paths;
  #pinger;
  #ownNames;
  /** @type {Guest} */
  #guest = {};
  /** @type {(() => void)[] | null} */
  #waiting = [];
  /** @type {Set<() => void>} */
  #insisting = new Set();
  #welcomeTimer = 0;

  /** @param {{code: string, game: string, view: View, eventNames?: Record<string, string>}} page */
  constructor({ code, game, view, eventNames = {} }) {
    super();
    this.code = code;
    this.game = game;
    this.view = view;
    this.#ownNames = eventNames;
    this.#paths = new Paths(game);
    const { socket } = this.#paths;
    const ping = (/** @type {object} */ data) =>
      this.#paths.sendUrgent("PING", { ...data, ...this.#paths.report });
    this.#pinger = new Pinger(this.clock, ping, () => socket.restart());
    socket.on("open", () => this.#knock());
    socket.on("event", () => this.#pinger.heard());
    socket.on("lost", ({ blocked }) => this.#setStatus("offline", blocked ? "blocked" : ""));
    socket.on("closed", (code) => this.#closed(code));
    this.#paths.on("event", ({ event, data }) => this.#receive(event, data));
    this.#paths.on("lane", () => this.#pinger.start());
    const check = () => this.#suspect(true);
    document.addEventListener("visibilitychange", check);
    for (const event of ["pageshow", "online", "offline"]) addEventListener(event, check);
  }

  /** This page's seat number, if it has one. */
  get seat() {
    return this.profile?.seat ?? null;
  }

  get steers() {
    return this.owner || (this.seat !== null && this.seat === this.info.standIn);
  }

  /** The seat's token, for the X-Seat-Token header. With one, `enter` needs no name. */
  get token() {
    return loadToken(this.code, this.view);
  }

  /** @param {Guest} [guest] */
  enter(guest = {}) {
    this.#guest = { ...guest };
    this.#setStatus("connecting");
    if (this.#paths.socket.isOpen) this.#knock();
    else this.#paths.socket.connect();
  }

  /**
   * Run `callback` once, when the first welcome is applied and before any handler hears of it.
   * @param {() => void} callback
   */
  ready(callback) {
    if (this.#waiting) this.#waiting.push(callback);
    else callback();
  }

  /**
   * @param {string} event
   * @param {object} [data]
   * @returns {boolean} False while offline, when nothing is sent: a welcome will follow.
   */
  send(event, data = {}) {
    return this.status === "online" && this.#paths.socket.send({ event: this.#own(event), data });
  }

  /**
   * Send by the fastest path, and again after each reconnect until the result is called.
   * @param {string} event
   * @param {object} data
   * @returns {() => void}
   */
  insist(event, data) {
    const send = () => this.status === "online" && this.#paths.sendUrgent(event, data);
    const doubt = setTimeout(() => this.#suspect(false), SUSPECT_AFTER_MS);
    this.#insisting.add(send);
    send();
    return () => {
      clearTimeout(doubt);
      this.#insisting.delete(send);
    };
  }

  /** @param {string} event */
  #own(event) {
    return this.#ownNames[event] ?? event;
  }

  #knock() {
    const { name, about, playing } = this.#guest;
    const data = {
      roomName: this.code,
      userName: name,
      about,
      playing,
      token: this.token,
      device: device(),
      projector: this.view === "screen",
    };
    this.#paths.socket.send({ event: this.#own(WAYS[this.view]), data });
    clearTimeout(this.#welcomeTimer);
    this.#welcomeTimer = setTimeout(() => this.#paths.socket.restart(), WELCOME_TIMEOUT_MS);
  }

  /**
   * @param {string} event
   * @param {any} data
   */
  #receive(event, data) {
    const shared = Object.keys(this.#ownNames).find((name) => this.#ownNames[name] === event);
    if (data.event === this.#own(WAYS[this.view])) return this.#refused(data);
    switch (shared ?? event) {
      case "WELCOME":
        return this.#welcome(event, data);
      case "PONG":
        return this.#pinger.pong(data);
      case "FORWARD":
        if (data.token) saveToken(data.code, this.view, data.token);
        if (this.game === "night" && !setOut(this.code, data.code)) return;
        return this.#forward(data.code);
      case "PLAYER_JOINED":
      case "ROSTER":
        this.roster.apply(data);
        return this.emit("ROSTER", data);
      case "ROOM":
        this.info = data;
        break;
      case "SEAT":
        this.profile = data;
        this.roster.set(data.seat, data);
        break;
    }
    this.emit(event, data);
  }

  /** @param {{code: string, message: string}} refusal */
  #refused(refusal) {
    clearTimeout(this.#welcomeTimer);
    if (["removed", "invalid_token"].includes(refusal.code)) saveToken(this.code, this.view, null);
    this.#paths.socket.close();
    if (!this.#returnToNight()) this.emit("REFUSED", refusal);
  }

  /** @param {number} code */
  #closed(code) {
    if (ENDINGS[code] !== "replaced" && this.#returnToNight()) return;
    this.#setStatus("closed", ENDINGS[code] ?? "");
  }

  /** A game that has no place for a guest of a night sends them back to wait for the next. */
  #returnToNight() {
    const night = turnBack(this.code);
    if (night) this.#forward(night);
    return night !== null;
  }

  /** @param {string} code */
  #forward(code) {
    this.emit("FORWARD", { code, url: `/${this.view}/${code}/` });
  }

  /**
   * @param {string} event
   * @param {any} welcome
   */
  #welcome(event, welcome) {
    const { seat, token, count } = welcome;
    ({ owner: this.owner, title: this.title, parent: this.parent, room: this.info } = welcome);
    this.profile = seat;
    this.clock.reset(welcome.now);
    const players = welcome.players ?? (seat ? [seat] : []);
    const news = { count, joined: [], changed: [], left: [], players };
    this.roster.apply(news);
    if (token) {
      saveToken(this.code, this.view, token);
      shareWithPages(this.code, token);
      this.#sendPicture(token);
    }
    this.#paths.socket.settle();
    this.#setStatus("online");
    this.#pinger.start();
    for (const send of this.#insisting) send();
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const callback of waiting) callback();
    for (const name of new Set(["WELCOME", event])) this.emit(name, welcome);
    this.emit("ROSTER", news);
  }

  /** @param {string} token */
  async #sendPicture(token) {
    const { picture } = this.#guest;
    if (!picture || this.profile?.picture) return;
    try {
      const ticket = await uploadPicture(this.code, token, picture);
      if (this.send("SET_PICTURE", { ticket })) this.#guest.picture = null;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.emit("ERROR", { code: "picture", message, event: "SET_PICTURE" });
    }
  }

  /** @param {boolean} strongly A late reply may only mean a busy server; a wake is worse news. */
  #suspect(strongly) {
    if (this.status === "online" && !document.hidden) this.#pinger.start(strongly);
  }

  /**
   * @param {string} status
   * @param {string} [reason]
   */
  #setStatus(status, reason = "") {
    clearTimeout(this.#welcomeTimer);
    if (status !== "online") this.#pinger.stop();
    this.status = status;
    this.emit("STATUS", { status, reason });
  }
}
