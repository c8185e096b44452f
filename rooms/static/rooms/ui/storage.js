/** JSON kept in this browser. Where storage is blocked or full, values last as long as the page. */

const PREFIX = "gamenight:";
/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the value will survive a reload.
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    const kept = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return kept.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}
