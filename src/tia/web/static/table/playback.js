/** Plays a table's states back one by one, at the player's pace. The server never waits for show. */

import { hurry, pause } from "../shared/board/motion.js";
import { narrate, turnLine } from "../shared/board/words.js";
import { t } from "../shared/i18n.js";
import { openSummary } from "../shared/score/summary.js";
import { onSettingsChange, pace, settings } from "../shared/settings.js";
import { button } from "../shared/ui/controls.js";
import { announce } from "../shared/ui/notices.js";
import { callPlayer } from "./attention.js";
import { markShown } from "./bookmark.js";
import { peopleIn } from "./seats.js";
import { sound } from "./sounds.js";

const THINKING_MS = { bid: 650, play: 380 };
const TRICK_MS = 1150;
const FAR_BEHIND_TRICKS = 4;
const AUTOPLAY_MS = 500;
const SLOW_MOVE_MS = 800;
const SUMMARY_MS = 8000;
const HURRIED_SUMMARY_MS = 2500;

/** Events that leave the cards as they lie. */
const ASIDES = ["seats", "hint"];

export class Playback {
  /** @type {State | null} */
  shown = null;
  /** @type {State[]} */
  #queue = [];
  #running = false;
  /** Whether the player's own move is on its way, so that none may be offered. */
  #moving = false;
  /** Whether only asides have been shown since a take-back, so that autoplay would undo the undoing. */
  #takenBack = false;
  #slowMove = 0;
  #skip = button(t("Skip to now"), () => this.add({ ...this.#table.latest, skipped: true }), {
    icon: "last",
    "data-action": "skip",
    hidden: true,
  });
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.board.call.append(this.#skip);
    onSettingsChange(() => this.#running || this.#autoplay());
  }

  /** @param {State} state */
  add(state) {
    if (state.skipped) this.#queue = [];
    if (state.skipped && this.#running) hurry("far");
    this.#queue.push(state);
    this.#offerSkip();
    if (!this.#running) this.#run();
  }

  /** @param {boolean} moving */
  markMoving(moving) {
    this.#setMoving(moving);
    if (moving) callPlayer(false);
    else if (!this.#running) this.#rest();
  }

  /** @param {boolean} moving */
  #setMoving(moving) {
    const { board } = this.#table;
    this.#moving = moving;
    clearTimeout(this.#slowMove);
    board.keepSaying("");
    const waiting = t("Your move is waiting for the connection.");
    if (moving) this.#slowMove = setTimeout(() => board.keepSaying(waiting), SLOW_MOVE_MS);
  }

  /** One move of the player's own leads to two turns each at most, so more than that happened elsewhere. */
  #offerSkip() {
    const behind = this.#queue.length > 2 * this.#table.latest.seats.length + 2;
    // Once offered it stays, or it would vanish from under a finger.
    if (behind || this.#queue.length <= 1) this.#skip.hidden = !behind || pace() === "instant";
  }

  async #run() {
    this.#running = true;
    for (let state = this.#queue.shift(); state; state = this.#queue.shift()) {
      hurry(this.#lag(state));
      this.#offerSkip();
      await this.#play(state).catch(reportError);
    }
    hurry("none");
    this.#running = false;
    this.#rest();
  }

  /** @param {State} state */
  async #play(state) {
    const before = this.shown;
    const event = state.event ?? { type: "present" };
    const live = before !== null && !state.skipped;
    if (live && state.view) await this.#think(state, event);
    if (!ASIDES.includes(event.type)) this.#takenBack = event.type === "take-back";
    if (!live || event.type === "take-back" || state.view?.legal.length === 0 || isOwn(state))
      this.#setMoving(false);
    this.shown = state;
    markShown(this.#table.id, state.version);
    // A waiting room that has already closed is not worth a glimpse.
    if (state.status === "waiting" && this.#table.latest.status !== "waiting") return;
    this.#table.turnTo(state);
    if (state.status === "playing") await this.#draw(state, event, live);
    await this.#table.tell("state", state);
    if (state.status === "playing" && event.type === "scored") await this.#summarise(state);
  }

  /**
   * Bots answer at once, so the page lends them a moment's thought.
   * @param {State} state
   * @param {GameEvent} event
   */
  async #think({ seats }, event) {
    const byBot = seats[event.seat]?.kind === "bot" || event.covered;
    if (byBot && (event.type === "bid" || event.type === "play")) await pause(THINKING_MS[event.type]);
  }

  /**
   * @param {State} state
   * @param {GameEvent} event
   * @param {boolean} live
   */
  async #draw(state, event, live) {
    const { board } = this.#table;
    const stillAsked = state.view.legal.length > 0 && !this.#moving;
    const keepOffer = live && stillAsked && (event.type === "bid" || ASIDES.includes(event.type));
    if (!keepOffer) callPlayer(false);
    if (live) sound(event.type);
    for (const line of narrate(state, event)) announce(line);
    await board.show(state, { animate: live && event.type !== "take-back", keepOffer });
    if (keepOffer && this.#bidsAtOnce(state)) board.offer(true);
    // With no pauses, the trick lies there until the next card instead.
    if (!board.holdsTrick || pace() === "instant") return;
    const fresh = event.type === "play";
    if (fresh) {
      await pause(TRICK_MS);
      sound("gather");
    }
    await board.gather({ animate: fresh });
  }

  /**
   * When all bid at once, the player need not wait while the others' bids are played back.
   * @param {State} state
   */
  #bidsAtOnce({ view }) {
    const latest = this.#table.latest.view;
    return (
      view.phase === "bid" &&
      view.rules.bidding === "at-once" &&
      latest.round === view.round &&
      latest.bids[view.seat ?? 0] === null
    );
  }

  /** @param {State} state */
  async #summarise(state) {
    const { seat, sheet } = state.view;
    const row = sheet[sheet.length - 1];
    if (seat !== null && row.bids[seat] === row.tricks[seat]) sound("made");
    const summary = await openSummary(state);
    const closing = shared(state)
      ? setTimeout(summary.close, this.#lag(state) === "none" ? SUMMARY_MS : HURRIED_SUMMARY_MS)
      : undefined;
    await summary.closed;
    clearTimeout(closing);
  }

  /**
   * How far this page is behind other people. Up to a turn for each player is no delay, and a new deal
   * adds its own few events.
   * @param {State} state
   */
  #lag(state) {
    const tricks = shared(state) ? (this.#queue.length - 2) / state.seats.length : 0;
    return tricks > FAR_BEHIND_TRICKS ? "far" : tricks > 1 ? "some" : "none";
  }

  /** Everything has been shown, so it may be the player's turn. */
  async #rest() {
    const state = this.shown;
    if (state?.status !== "playing" || this.#moving) return void callPlayer(false);
    const { board } = this.#table;
    board.offer(true);
    if (callPlayer(state.view.legal.length > 0)) announce(turnLine(state));
    await this.#table.tell("rest", state);
    if (this.shown === state) await this.#autoplay();
  }

  async #autoplay() {
    const state = this.shown;
    if (!settings.autoplay || this.#takenBack || state?.view?.phase !== "play") return;
    if (state.view.legal.length !== 1) return;
    await pause(AUTOPLAY_MS);
    if (this.shown === state && settings.autoplay) this.#table.board.choose(state.view.legal[0]);
  }
}

/** @param {State} state */
function isOwn({ event, seat }) {
  return (event?.type === "bid" || event?.type === "play") && event.seat === seat;
}

/**
 * Whether the game goes on without this page.
 * @param {State} state
 */
function shared({ seat, seats }) {
  return seat === null || peopleIn(seats).length > 1;
}
