import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Emitter } from "./emitter.js";
import { Glossary } from "./glossary.js";
import { Pinger } from "./pinger.js";
import { Roster } from "./roster.js";
import { device, loadToken, saveToken, shareWithPages, uploadPicture } from "./seat.js";

/** @import { Events as Shared } from "../protocol.js" */
/** @typedef {"play" | "host" | "screen" | "watch"} View */
/** @typedef {"connecting" | "online" | "offline" | "closed"} Status */
/** @typedef {{name?: string, about?: string, picture?: Blob | null, playing?: boolean,
 *   reclaim?: boolean, memberToken?: string}} Guest */

const ENTER_EVENTS = {
  play: "JOIN_GAME",
  host: "HOST_GAME",
  screen: "WATCH_GAME",
  watch: "WATCH_GAME",
};
/** @type {Record<number, string>} */
const ENDINGS = {
  4101: "replaced",
  4102: "removed",
  4103: "deleted",
  4104: "left",
  4105: "given_away",
  4106: "signed_out",
};
/** Refusals and endings after which the seat's token is of no more use. */
const VOIDING = ["removed", "invalid_token", "given_away", "signed_out"];
const WELCOME_TIMEOUT_MS = 20000;
const SUSPECT_AFTER_MS = 1500;

/**
 * What a room tells its page, beside the server's events.
 * @typedef {object} PageEvents
 * @property {{status: Status, reason: string}} STATUS When "offline", the reason is "blocked" if the
 *   site answers but its socket will not open. When "closed": one of ENDINGS.
 * @property {{code: string, message: string}} REFUSED Entering failed. `enter` may be called again.
 * @property {Shared["ROSTER"]} ROSTER After any change to `roster`, a welcome too.
 * @property {{code: string, url: string}} FORWARD The room's people are to go to `url`.
 */

/**
 * A page's place in a room. Handlers get the server's events under the shared name as well as a
 * game's own. A game types them with its protocol's map: `Room<Events>`.
 * @template [Events=any]
 * @extends {Emitter<PageEvents & Omit<Shared, keyof PageEvents> & Omit<Events, keyof PageEvents | keyof Shared>>}
 */
export class Room extends Emitter {
  roster = new Roster();
  clock = new Clock(() => performance.now());
  /** @type {Status} */
  status = "connecting";
  /** @type {Shared["SEAT"] | null} */
  profile = null;
  isHost = false;
  title = "";
  /** @type {string | null} The code of the night that this game is part of. */
  parent = null;
  /** @type {Shared["ROOM"]} */
  info = { status: "lobby", locked: false, nameFilter: false, standIn: null };
  /** @type {Shared["DOOR"] | null} For the host: requests for seats, and bans. */
  door = null;

  #connection;
  #pinger;
  #glossary = new Glossary();
  #key;
  #ownNames;
  /** @type {Guest} */
  #guest = {};
  /** @type {(() => void)[] | null} */
  #waiting = [];
  /** @type {Set<() => void>} */
  #insisting = new Set();
  #welcomeTimer = 0;

  /**
   * @param {{code: string, key?: string, game: string, view: View,
   *   eventNames?: Record<string, string>}} page
   */
  constructor({ code, key = "", game, view, eventNames = {} }) {
    super();
    this.code = code;
    this.#key = key;
    this.game = game;
    this.view = view;
    this.#ownNames = eventNames;
    this.#connection = new Connection(game);
    const { socket } = this.#connection;
    const ping = (/** @type {object} */ data) =>
      this.#connection.sendUrgent("PING", { ...data, ...this.#connection.report });
    this.#pinger = new Pinger(this.clock, ping, () => socket.restart());
    socket.on("open", () => this.#askToEnter());
    socket.on("event", () => this.#pinger.heard());
    socket.on("lost", ({ blocked }) => this.#setStatus("offline", blocked ? "blocked" : ""));
    socket.on("closed", (code) => this.#closed(code));
    this.#connection.on("event", ({ event, data }) => this.#receive(event, data));
    this.#connection.on("channel", () => this.#pinger.start());
    const check = () => this.#suspect(true);
    document.addEventListener("visibilitychange", check);
    for (const event of ["pageshow", "online", "offline"]) addEventListener(event, check);
  }

  /** This page's seat number, if it has one. */
  get seat() {
    return this.profile?.seat ?? null;
  }

  /** The host, or the player who stands in while the host is away. */
  get inCharge() {
    return this.isHost || (this.seat !== null && this.seat === this.info.standIn);
  }

  /** The seat's token, for the X-Seat-Token header. With one, `enter` needs no name. */
  get token() {
    return loadToken(this.code, this.view);
  }

  /** @param {Guest} [guest] */
  enter(guest = {}) {
    this.#guest = { ...guest };
    this.#setStatus("connecting");
    if (this.#connection.socket.isOpen) this.#askToEnter();
    else this.#connection.socket.connect();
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
    return (
      this.status === "online" && this.#connection.socket.send({ event: this.#own(event), data })
    );
  }

  /**
   * Send by the socket and the data channel, and again after each reconnect until the result is called.
   * @param {string} event
   * @param {object} data
   * @returns {() => void}
   */
  insist(event, data) {
    const send = () => this.status === "online" && this.#connection.sendUrgent(event, data);
    const doubt = setTimeout(() => this.#suspect(false), SUSPECT_AFTER_MS);
    this.#insisting.add(send);
    send();
    return () => {
      clearTimeout(doubt);
      this.#insisting.delete(send);
    };
  }

  /**
   * The server is trusted to send what its protocol says.
   * @param {string} event
   * @param {unknown} data
   */
  #tell(event, data) {
    /** @type {Emitter<any>} */ (this).emit(event, data);
  }

  /** @param {string} event */
  #own(event) {
    return this.#ownNames[event] ?? event;
  }

  #askToEnter() {
    const { name, about, playing, reclaim, memberToken } = this.#guest;
    const data = {
      roomName: this.code,
      key: this.#key,
      userName: name,
      about,
      playing,
      reclaim,
      memberToken,
      // A player's token also lets them watch a game that is locked or over.
      token: this.token ?? (this.view === "watch" ? loadToken(this.code, "play") : null),
      device: device(),
      projector: this.view === "screen",
    };
    this.#connection.socket.send({ event: this.#own(ENTER_EVENTS[this.view]), data });
    clearTimeout(this.#welcomeTimer);
    this.#welcomeTimer = setTimeout(() => this.#connection.socket.restart(), WELCOME_TIMEOUT_MS);
  }

  /**
   * @param {string} event
   * @param {any} data
   */
  #receive(event, data) {
    const shared = Object.keys(this.#ownNames).find((name) => this.#ownNames[name] === event);
    if (data.event === this.#own(ENTER_EVENTS[this.view])) return this.#refused(data);
    if (["WELCOME", "WORDS"].includes(shared ?? event)) this.#glossary.learn(data.words);
    this.#glossary.apply(data);
    switch (shared ?? event) {
      case "WELCOME":
        return this.#welcome(event, data);
      case "PONG":
        return this.#pinger.pong(data);
      case "FORWARD":
        return this.#forward(data);
      case "NAME_TAKEN":
        return this.#tell("ERROR", data);
      case "STORAGE":
        if (data.ok) this.#pinger.start();
        break;
      case "DOOR":
        this.door = data;
        break;
      case "LEFT":
        saveToken(this.code, "watch", data.watchToken);
        if (!data.kept) saveToken(this.code, this.view, null);
        break;
      case "PLAYER_JOINED":
      case "ROSTER":
        this.roster.apply(data);
        return this.#tell("ROSTER", data);
      case "ROOM":
        this.info = data;
        break;
      case "SEAT":
        this.profile = data;
        this.roster.set(data.seat, data);
        break;
    }
    this.#tell(event, data);
  }

  /** @param {{code: string, message: string}} refusal */
  #refused(refusal) {
    clearTimeout(this.#welcomeTimer);
    if (VOIDING.includes(refusal.code)) saveToken(this.code, this.view, null);
    this.#connection.socket.close();
    if (this.status === "offline") this.#setStatus("connecting", "");
    this.#tell("REFUSED", refusal);
  }

  /** @param {number} code */
  #closed(code) {
    const reason = ENDINGS[code] ?? "";
    if (VOIDING.includes(reason)) saveToken(this.code, this.view, null);
    this.#setStatus("closed", reason);
  }

  /** @param {Shared["FORWARD"]} next */
  #forward({ code, token, key, watchToken }) {
    const pass = token ?? (this.isHost ? null : watchToken);
    if (pass) saveToken(code, this.view, pass);
    const query = this.view === "host" ? "" : `?k=${key}`;
    this.#tell("FORWARD", { code, url: `/${this.view}/${code}/${query}` });
  }

  /**
   * @param {string} event
   * @param {any} welcome
   */
  #welcome(event, welcome) {
    const { seat, token, count } = welcome;
    ({ owner: this.isHost, title: this.title, parent: this.parent, room: this.info } = welcome);
    [this.profile, this.door] = [seat, welcome.door];
    if (welcome.watchToken) saveToken(this.code, this.view, welcome.watchToken);
    this.clock.reset(welcome.now);
    const players = welcome.players ?? (seat ? [seat] : []);
    const news = { count, joined: [], changed: [], left: [], players };
    this.roster.apply(news);
    if (token) {
      saveToken(this.code, this.view, token);
      shareWithPages(this.code, token);
      if (this.#guest.picture && !seat.picture) this.setPicture(this.#guest.picture);
    }
    this.#connection.socket.settle();
    this.#setStatus("online");
    this.#pinger.start();
    for (const send of this.#insisting) send();
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const callback of waiting) callback();
    for (const name of new Set(["WELCOME", event])) this.#tell(name, welcome);
    this.#tell("ROSTER", news);
  }

  /** @param {Blob | null} picture Null takes the seat's picture away. */
  async setPicture(picture) {
    try {
      const ticket = picture && (await uploadPicture(this.code, this.token ?? "", picture));
      if (this.send("SET_PICTURE", { ticket })) this.#guest.picture = null;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#tell("ERROR", { code: "picture", message, event: "SET_PICTURE" });
    }
  }

  /** @param {boolean} strongly A late reply may only mean a busy server; a wake is worse news. */
  #suspect(strongly) {
    if (this.status === "online" && !document.hidden) this.#pinger.start(strongly);
  }

  /**
   * @param {Status} status
   * @param {string} [reason]
   */
  #setStatus(status, reason = "") {
    clearTimeout(this.#welcomeTimer);
    if (status !== "online") this.#pinger.stop();
    this.status = status;
    this.#tell("STATUS", { status, reason });
  }
}
