/** The order in which a hand is held. */

const RANKS = "AKQJT98765432";

/** @param {string} suit */
const isRed = (suit) => suit === "H" || suit === "D";

/**
 * Suit by suit with the colours alternating where they can, and high cards first.
 * @param {string[]} cards
 */
export function sorted(cards) {
  const held = [..."SHCD"].filter((suit) => cards.some((code) => code[0] === suit));
  const [red, black] = [held.filter(isRed), held.filter((suit) => !isRed(suit))];
  const [first, second] = red.length > black.length ? [red, black] : [black, red];
  const suits = [first[0], second[0], first[1], second[1]];
  /** @param {string} code */
  const place = (code) => suits.indexOf(code[0]) * RANKS.length + RANKS.indexOf(code[1]);
  return [...cards].sort((one, other) => place(one) - place(other));
}
