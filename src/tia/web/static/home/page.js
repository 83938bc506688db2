/** The home page. Its button works without this, which only keeps it up to date. */

import { LEVELS, levelName } from "../shared/levels.js";
import { recall } from "../shared/storage.js";
import { attendGames } from "./games.js";

// A page that the browser kept for its Back button lists the games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());

attendGames();

const level = recall("level");
const field = document.querySelector("input[name=level]");
const label = document.querySelector("[data-level-name]");

if (LEVELS.includes(level) && field instanceof HTMLInputElement && label) {
  field.value = level;
  label.textContent = levelName(level);
}
