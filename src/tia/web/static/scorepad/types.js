/** A scorepad as the server sends it. */

/** @typedef {"bids" | "tricks"} Column */

/**
 * What is written for a round. `null` is not written yet, which is never the same as 0.
 * @typedef {object} Line
 * @property {(number | null)[]} bids
 * @property {(number | null)[]} tricks
 * @property {string | null} trump a suit's letter or "none", if it was noted
 */

/**
 * What the rules say of a round.
 * @typedef {object} Plan
 * @property {number} size
 * @property {number} dealer
 * @property {number[]} order the seats in the order of bidding
 * @property {boolean} hook whether the last bid may not make the bids add up
 * @property {string | null} trump `null` where a card is turned up
 */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {number} version
 * @property {number} pen the writer is the device that was given this number
 * @property {number} serial that of the last change that the server has
 * @property {string} date
 * @property {boolean} held whether the game is in this profile's book
 * @property {boolean} keeper whether this profile may take the pen
 * @property {number | null} seat whom the game counts for in this profile's book
 * @property {Record<string, any>} rules
 * @property {string[]} names
 * @property {number} first_dealer
 * @property {number[]} sizes
 * @property {Plan[]} rounds
 * @property {number[][]} points by bid, then by tricks
 * @property {Line[]} lines
 * @property {boolean} ended_early
 */

/** @typedef {{ column: Column, seat: number }} Cell */

/** @typedef {import("./local-pad.js").LocalPad} LocalPad */
