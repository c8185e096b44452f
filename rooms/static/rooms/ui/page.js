/** What the room's template tells its scripts. */

import { pageData } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {string} code
 * @property {string} game
 * @property {string} title
 * @property {"play" | "host" | "screen" | "watch"} view
 * @property {string} script The game's module.
 * @property {Record<string, string>} events The game's own names for shared events.
 * @property {boolean} hostPlays
 * @property {string} joinCode The night's code for a game within one, or else `code`.
 * @property {string[]} origins Where guests can reach this site, best first.
 * @property {string} userName
 * @property {{name: number, about: number}} longest
 */

/** @type {Page} */
export const page = pageData("room-page");
