/** What this browser remembers. Storage may be blocked, full or hold anything, and the game goes on. */

import { base } from "./address.js";

/** Several sites may share an origin, and so its storage. */
const PREFIX = base ? `${base}:tia.` : "tia.";

/** @param {() => unknown} use */
function ifAllowed(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @returns {any} `null` when nothing readable is stored
 */
export function recall(key) {
  return read(() => localStorage, key);
}

/**
 * @param {() => Storage} storage merely naming it may throw
 * @param {string} key
 */
function read(storage, key) {
  try {
    return JSON.parse(storage().getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  ifAllowed(() => localStorage.removeItem(PREFIX + key));
}

export function forgetAll() {
  ifAllowed(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was stored
 */
export function remember(key, value) {
  return ifAllowed(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

/**
 * What a form in this tab held when its page was left, as it is by a change of language.
 * @param {string} key
 * @returns {any}
 */
export function recallEdits(key) {
  return read(() => sessionStorage, key);
}

/**
 * @param {string} key
 * @param {unknown} value `null` once the form has been sent
 */
export function rememberEdits(key, value) {
  ifAllowed(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
}
