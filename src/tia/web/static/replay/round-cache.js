/** A past game's rounds and reviews, fetched on need and then kept. */

import { request } from "../shared/request.js";

export class RoundCache {
  /** @type {Map<string, Promise<any>>} */
  #kept = new Map();
  #game;

  /** @param {Outline} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * The next round is fetched too, so that stepping into it does not wait.
   * @param {number} round
   * @param {number} seat
   * @returns {Promise<PlayedRound>}
   */
  round(round, seat) {
    /** @param {number} index */
    const fetched = (index) => this.#get(`/page/replays/${this.#game.id}/rounds/${index}?seat=${seat}`);
    const wanted = fetched(round);
    if (round + 1 < this.#game.rounds.length) fetched(round + 1);
    return wanted;
  }

  /**
   * As much as has been reviewed. A replay starts no review, and does without one that it cannot get.
   * @param {number} seat
   * @returns {Promise<Decision[]>}
   */
  decisions(seat) {
    return this.#get(`/page/reviews/${this.#game.id}/${seat}`).then(
      (/** @type {Review} */ review) => review.rounds.flatMap((round) => round.decisions),
      () => [],
    );
  }

  /** @param {string} path */
  #get(path) {
    const answer = this.#kept.get(path) ?? request(path);
    this.#kept.set(path, answer);
    answer.catch(() => this.#kept.delete(path));
    return answer;
  }
}
