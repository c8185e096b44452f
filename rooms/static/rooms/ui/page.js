/** What the room's template tells its scripts. */

import { pageData } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {string} code
 * @property {string} game
 * @property {string} title
 * @property {"play" | "host" | "screen" | "watch"} view
 * @property {string} script The game's module.
 * @property {Record<string, string>} eventNames The game's own names for shared events.
 * @property {boolean} over Whether the game had ended when the page was made.
 * @property {boolean} hostMayPlay
 * @property {{art: string} | null} partyRound Set if the game is a round of a party.
 * @property {boolean} nameless Whether guests come in without being asked for a name.
 * @property {string} nameLabel What the door asks a guest for.
 * @property {string} botLabel What is written on a seat that has nobody behind it.
 * @property {string} joinCode The night's code for a game within one, or else `code`.
 * @property {string} key With it, `code` passes the limit on wrong codes.
 * @property {string} joinKey The same for `joinCode`.
 * @property {string[]} origins Where guests can reach this site, best first.
 * @property {Reach | null} reach Only on the computer that runs the server.
 * @property {boolean} unhurried Whether people play in their own time, and screens may sleep.
 * @property {string | null} publicOrigin For the host: one that is not for this network alone.
 * @property {string} userName
 * @property {string | null} signIn In a group's game, the page on which members say who they are.
 * @property {string} [missing] For the host of a group's game: where to ask who has not joined.
 * @property {{name: string, token: string} | null} member Whom this browser remembers.
 */

/**
 * @typedef {object} Reach Whether phones get through to the server.
 * @property {"reached" | "waiting" | "no_network" | "not_listening"} state
 * @property {string} system
 * @property {string[]} origins
 */

/** @type {Page} */
export const page = pageData("room-page");

/** @param {Page["view"]} view */
export const viewAddress = (view) => `/${view}/${page.code}/?k=${page.key}`;
