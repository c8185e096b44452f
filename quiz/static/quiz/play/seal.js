/** Opens what quiz/rules/sealing.py sealed. Plain http has no `crypto.subtle`, hence the library. */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

/** @import { Key } from "../protocol.js" */

const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const LENGTH_BYTES = 4;

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));
const fromBase64 = (/** @type {string} */ text) =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** @type {(key: Key, purpose: string) => Uint8Array} */
const derive = ({ code, secret }, purpose) =>
  hkdf(sha256, fromBase64(secret), bytesOf(code), bytesOf(purpose), KEY_BYTES);

/**
 * Throws if the key is not this box's, or the box has been changed.
 * @param {Uint8Array} box
 * @param {Uint8Array} key
 */
function unseal(box, key) {
  return chacha20poly1305(key, box.subarray(0, NONCE_BYTES)).decrypt(box.subarray(NONCE_BYTES));
}

/**
 * @param {string} box In base64.
 * @param {Key} key
 * @returns {import("../types/type.js").Shown}
 */
export function unsealQuestion(box, key) {
  return parse(unseal(fromBase64(box), derive(key, "gamenight quiz question")));
}

/**
 * @param {Uint8Array} box
 * @param {Key | string} key The opening's, or the media key alone, in base64.
 * @returns {Map<string, Blob>} The question's files, by id.
 */
export function unsealMedia(box, key) {
  const mediaKey = typeof key === "string" ? fromBase64(key) : derive(key, "gamenight quiz media");
  const plain = unseal(box, mediaKey);
  let start = LENGTH_BYTES + new DataView(plain.buffer, plain.byteOffset).getUint32(0);
  const files = new Map();
  for (const { id, type, size } of parse(plain.subarray(LENGTH_BYTES, start))) {
    files.set(id, new Blob([plain.slice(start, start + size)], { type }));
    start += size;
  }
  return files;
}
