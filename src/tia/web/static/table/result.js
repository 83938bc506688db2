/** The end of the game. */

import { motionAllowed } from "../shared/board/motion.js";
import { suitMark } from "../shared/cards/suits.js";
import { listed, t } from "../shared/i18n.js";
import { LEVELS, levelName, usualLevel } from "../shared/levels.js";
import { totalsChart } from "../shared/score/chart.js";
import { openSheet, scoresOf } from "../shared/score/sheet-dialog.js";
import { standings } from "../shared/score/standings.js";
import { button, linkButton } from "../shared/ui/controls.js";
import { h } from "../shared/ui/dom.js";
import { showError } from "../shared/ui/notices.js";
import { endingLine } from "./ending.js";
import { recordLink } from "./menu.js";
import { openTable } from "./new-game.js";
import { peopleIn } from "./seats.js";
import { sound } from "./sounds.js";

const CONFETTI = 28;

/**
 * @param {State} state
 * @param {string} table
 */
export function resultScreen(state, table) {
  const { view } = state;
  const scores = scoresOf(state);
  const played = view.sheet.length > 0;
  const won = played && view.seat !== null && view.winners.includes(view.seat);
  const actions = h("div", { class: "result-actions" }, anotherGame(state, won));
  const extras = h("div", { class: "stack result-extras" });
  const links = h(
    "div",
    { class: "shortcuts" },
    played &&
      button(t("Score sheet"), () => openSheet(state), {
        kind: "quiet",
        icon: "sheet",
        "data-action": "sheet",
      }),
    played && recordLink(table),
    linkButton(t("Home page"), "/", { kind: "quiet", icon: "home" }),
  );
  const ending = endingLine(view.sheet.length, state.ended_early);
  const element = h(
    "section",
    { class: "result stack", "data-screen": "result" },
    h("header", {}, h("p", { class: "soft" }, ending), h("h2", { tabindex: -1 }, headline(state))),
    played &&
      h(
        "div",
        { class: "result-scores paper panel" },
        standings(scores.names, view.totals),
        totalsChart(scores),
      ),
    actions,
    links,
    extras,
    won && motionAllowed() && confetti(),
  );
  if (won) sound("won");
  return { element, actions, links, extras };
}

/** @param {State} state */
function headline({ view, seats }) {
  if (view.sheet.length === 0) return t("The game is over.");
  const others = view.winners.filter((seat) => seat !== view.seat).map((seat) => seats[seat].name);
  if (others.length === 0) return t("You win!");
  const names = listed(others);
  if (others.length < view.winners.length)
    return t("You and {names} share the win!", { names: others.join(", ") });
  return others.length > 1 ? t("{names} share the win", { names }) : t("{name} wins", { name: names });
}

/**
 * For one person against bots: the same again, and after a full win the next level. A table of
 * friends has its rematch instead.
 * @param {State} state
 * @param {boolean} won
 */
function anotherGame({ view, seats, tag, ended_early }, won) {
  const level = usualLevel(seats);
  if (view.seat === null || tag || !level || peopleIn(seats).length > 1) return [];
  const next = won && !ended_early ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
  /** @param {string} [raised] */
  const start = (raised) => (/** @type {MouseEvent} */ event) => {
    const line = seats.map((seat) =>
      seat.kind === "bot"
        ? (LEVELS.findLast((each) => each === seat.level || each === raised) ?? level)
        : "me",
    );
    const { name } = seats[view.seat ?? 0];
    if (event.detail < 2) openTable({ name, rules: view.rules, seats: line }).catch(showError);
  };
  return [
    next &&
      button(t("Next level: {level}", { level: levelName(next) }), start(next), {
        kind: "accent",
        "data-action": "next-level",
      }),
    button(t("Play again"), start(), { kind: next ? undefined : "accent", "data-action": "play-again" }),
  ];
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    h(
      "span",
      { "--across": (index + Math.random()) / CONFETTI, "--luck": Math.random() },
      suitMark("SHCD"[index % 4]),
    ),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
