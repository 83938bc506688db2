/** What the rules form is told by the server, which alone knows what the options mean. */

/** @typedef {Record<string, any>} Rules every option, spelled as in JSON */

/**
 * @typedef {object} Offer
 * @property {Record<string, Rules>} presets
 * @property {Record<string, string>} names the presets' names
 * @property {Record<string, Record<string, Record<string, number | null>>>} scorings
 * @property {number} most_rounds
 * @property {number} most_cards
 * @property {number} largest_term
 */

/**
 * @typedef {object} Summary
 * @property {Rules} rules
 * @property {string} name the preset's
 * @property {number} players fewer than asked for, if the rules cannot seat so many
 * @property {number} most_players
 * @property {string | null} limit why there cannot be more
 * @property {number[]} sizes
 * @property {string[]} sentences
 * @property {string[]} score
 */

/**
 * What the fields hold that the rules do not say.
 * @typedef {object} Entries
 * @property {Record<string, { text: string, problem?: string }>} typed by the field's name
 * @property {string[]} [order] the suits as they were last put in order
 * @property {string} [trump] the way of choosing trump that was picked
 * @property {string} [scoring] the scoring that was picked
 */

/**
 * What each topic's fields are drawn from.
 * @typedef {object} Editing
 * @property {Rules} rules
 * @property {Offer} offer
 * @property {Entries} entries
 * @property {(options: Rules) => void} change sets some options, and draws the form again
 */

