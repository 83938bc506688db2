/** Writing on a pad and adding it up. All that depends on the rules comes in the server's plan. */

/** @param {(number | null)[]} entries */
export function sum(entries) {
  return entries.reduce((/** @type {number} */ total, entry) => total + (entry ?? 0), 0);
}

/** @param {Line} line */
export function isFinished(line) {
  return !line.tricks.includes(null);
}

/** @param {Line} line */
export function entriesIn(line) {
  return [...line.bids, ...line.tricks].filter((entry) => entry !== null).length;
}

/** @param {Pad} pad */
export function roundsFinished(pad) {
  return pad.lines.filter(isFinished).length;
}

/** @param {Pad} pad */
export function isOver(pad) {
  return pad.ended_early || roundsFinished(pad) === pad.lines.length;
}

/**
 * @param {Pad} pad
 * @returns {Scores & { totals: number[] }}
 */
export function scoresOf({ names, sizes, lines, points }) {
  const sheet = lines.filter(isFinished).map((line) => {
    const [bids, tricks] = [line.bids.map(Number), line.tricks.map(Number)];
    return { bids, tricks, points: bids.map((bid, seat) => points[bid][tricks[seat]]) };
  });
  return { names, sizes, sheet, totals: names.map((_, seat) => sum(sheet.map((row) => row.points[seat]))) };
}

/**
 * @param {Plan} plan
 * @returns {Cell[]}
 */
function cellsInOrder({ order }) {
  return /** @type {const} */ (["bids", "tricks"]).flatMap((column) =>
    order.map((seat) => ({ column, seat })),
  );
}

/**
 * @param {Plan} plan
 * @param {Line} line
 */
export function nextCell(plan, line) {
  return cellsInOrder(plan).find(({ column, seat }) => line[column][seat] === null);
}

/**
 * What the other players have left of the tricks, or of the bids that would match them.
 * @param {Plan} plan
 * @param {Line} line
 * @param {Cell} cell
 */
export function leftFor(plan, line, { column, seat }) {
  return plan.size - sum(line[column].with(seat, null));
}

/**
 * @param {Plan} plan
 * @param {Line} line
 * @param {Cell} cell
 */
export function barredBid(plan, line, cell) {
  const last = cell.seat === plan.dealer && !line.bids.with(cell.seat, 0).includes(null);
  return plan.hook && cell.column === "bids" && last ? leftFor(plan, line, cell) : null;
}

/**
 * @param {Plan} plan
 * @param {Line} line
 */
export function breaksHook(plan, line) {
  return plan.hook && !line.bids.includes(null) && sum(line.bids) === plan.size;
}

/**
 * The line with one entry made, and with the tricks that follow from it filled in.
 * @param {Plan} plan
 * @param {Line} line
 * @param {Cell} cell
 * @param {number} value
 * @returns {Line}
 */
export function entered(plan, line, { column, seat }, value) {
  const made = { ...line, [column]: line[column].with(seat, value) };
  if (!restFollows(plan, made)) return made;
  return { ...made, tricks: made.tricks.map((taken) => taken ?? plan.size - sum(made.tricks)) };
}

/**
 * The line without its last entry, nor any tricks that were filled in by it.
 * @param {Plan} plan
 * @param {Line} line
 * @returns {Line}
 */
export function undone(plan, line) {
  const cell = cellsInOrder(plan).findLast(({ column, seat }) => line[column][seat] !== null);
  if (!cell) return line;
  const shorter = { ...line, [cell.column]: line[cell.column].with(cell.seat, null) };
  return restFollows(plan, shorter) ? undone(plan, shorter) : shorter;
}

/**
 * @param {Plan} plan
 * @param {Line} line
 */
function restFollows(plan, { tricks }) {
  return tricks.filter((taken) => taken === null).length === 1 || sum(tricks) === plan.size;
}

/**
 * Two devices' lines as one. Of each round the fuller stands, and of equally full ones ours if we changed it.
 * @param {Line[]} ours
 * @param {number[]} changed
 * @param {Line[]} theirs
 */
export function merged(ours, changed, theirs) {
  return theirs.map((line, round) => {
    const lead = entriesIn(ours[round]) - entriesIn(line);
    return lead > 0 || (lead === 0 && changed.includes(round)) ? ours[round] : line;
  });
}
