/** Where things lie on the felt. Place 0 is the viewer's, and the rest go clockwise. */

/**
 * The other seats, for each size of table: across and down, as shares of the room there is.
 * @type {Record<number, [number, number][]>}
 */
const SEATS = {
  3: [
    [0.06, 0.14],
    [0.94, 0.14],
  ],
  4: [
    [0, 0.62],
    [0.5, 0],
    [1, 0.62],
  ],
  5: [
    [0, 0.7],
    [0.25, 0],
    [0.75, 0],
    [1, 0.7],
  ],
  6: [
    [0, 1],
    [0, 0.36],
    [0.5, 0],
    [1, 0.36],
    [1, 1],
  ],
  7: [
    [0, 1],
    [0, 0.46],
    [0.3, 0],
    [0.7, 0],
    [1, 0.46],
    [1, 1],
  ],
};

/**
 * A spectator sits behind seat 0.
 * @param {import("../types.js").View} view
 * @param {number} seat
 */
export function placeOf(view, seat) {
  return (seat - (view.seat ?? 0) + view.players) % view.players;
}

/**
 * @param {number} players
 * @param {number} place from 1
 */
export function seatPosition(players, place) {
  const [across, down] = SEATS[players][place - 1];
  return { "--across": across, "--down": down };
}

/**
 * A point on the ring of played cards, from -1 to 1 each way.
 * @param {number} players
 * @param {number} place
 */
export function trickPosition(players, place) {
  const angle = (2 * Math.PI * place) / players;
  return { "--x": (-Math.sin(angle)).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
}
