/** What the server can say about a set of rules, since the page knows none. */

import { request } from "../request.js";

/**
 * @typedef {object} RulesInForce
 * @property {string | null} name what to call them, unless they are the standard game
 * @property {number[][][]} terms the parts of every score, by bid and then by tricks
 */

/** @type {Map<string, Promise<RulesInForce | null>>} */
const asked = new Map();

/**
 * Asks once for each set of rules. Gives `null` when the server cannot be reached.
 * @param {object} rules
 */
export function rulesInForce(rules) {
  const path = `/page/rules?${new URLSearchParams({ rules: JSON.stringify(rules) })}`;
  const forget = () => {
    asked.delete(path);
    return null;
  };
  const answer = asked.get(path) ?? request(path).catch(forget);
  asked.set(path, answer);
  return answer;
}
