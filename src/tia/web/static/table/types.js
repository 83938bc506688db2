/** What every add-on is given. */

/** @typedef {import("./table.js").Table} Table */
