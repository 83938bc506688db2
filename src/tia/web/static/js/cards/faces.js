/** The markup of a card's face or back, on a card 100 wide and 140 tall. */

import { court } from "./courts.js";
import { pip } from "./suits.js";

const LEFT = 36.5;
const MIDDLE = 50;
const RIGHT = 63.5;
const PIP_SIZE = 17.5;

/**
 * The heights of the pips in the two outer columns, and in the middle one.
 * @type {Record<string, [number[], number[]]>}
 */
const LAYOUTS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[28, 53, 87, 112], [70]],
  T: [
    [26, 58, 82, 114],
    [42, 98],
  ],
};

/** @type {Record<string, string>} */
export const ICELANDIC_LETTERS = { A: "Á", K: "K", Q: "D", J: "G" };

/**
 * @param {string} suit
 * @param {string} rank
 */
export function face(suit, rank) {
  const index = `${rankText(rank, 14.5, 30, 28)}${pip(suit, 14.5, 44, 18)}`;
  return `${centre(suit, rank)}${index}<g transform="rotate(180 50 70)">${index}</g>`;
}

/**
 * A face for a card too small for pips: only its rank and suit, as large as they go.
 * @param {string} suit
 * @param {string} rank
 */
export function plainFace(suit, rank) {
  return `${rankText(rank, 50, 69, 64, 72)}${pip(suit, 50, 104, 52)}`;
}

/** A lattice around the eight-petalled rose of Icelandic knitting. */
export function back() {
  const petals = [0, 90, 180, 270].map(
    (angle) => `<path transform="rotate(${angle})" d="M1-2.4v-10l8-8v10ZM-1-2.4v-10l-8-8v10Z"/>`,
  );
  let lattice = "";
  for (let row = 0; row < 15; row++) {
    for (let x = row % 2 ? 26 : 18; x <= 82; x += 16)
      lattice += `M${x} ${9.5 + row * 8}l4.5 4.5-4.5 4.5-4.5-4.5Z`;
  }
  return `
    <rect x="5" y="5" width="90" height="130" rx="5" fill="#8c2530"/>
    <path d="${lattice}" fill="#b04a4c"/>
    <g transform="translate(50 70)" fill="#fbf0d9">
      <circle r="29" fill="#8c2530" stroke="#e2b764" stroke-width="2"/>${petals.join("")}
    </g>`;
}

/**
 * @param {string} suit
 * @param {string} rank
 */
function centre(suit, rank) {
  if (rank === "A") {
    const ring = `<circle cx="50" cy="70" r="26" fill="none" stroke="#dfa83e" stroke-width="1.2"/>`;
    return ring + pip(suit, MIDDLE, suit === "H" ? 72 : 69.5, 36);
  }
  if (!(rank in LAYOUTS)) return court(suit, rank);
  const [outer, middle] = LAYOUTS[rank];
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) => heights.map((y) => pip(suit, x, y, PIP_SIZE, y > 70)).join("");
  return column(LEFT, outer) + column(MIDDLE, middle) + column(RIGHT, outer);
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [tenWidth] the ten is squeezed to this, whatever the system's font
 */
function rankText(rank, x, y, size, tenWidth = 23) {
  const place = `x="${x}" y="${y}" font-size="${size}"`;
  if (rank === "T")
    return `<text ${place} textLength="${tenWidth}" lengthAdjust="spacingAndGlyphs">10</text>`;
  if (!(rank in ICELANDIC_LETTERS)) return `<text ${place}>${rank}</text>`;
  return `<text class="letter-en" ${place}>${rank}</text><text class="letter-is" ${place}>${ICELANDIC_LETTERS[rank]}</text>`;
}
