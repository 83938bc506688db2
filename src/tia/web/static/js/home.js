/** The home page. Its button works without this, which only keeps a returning player at their level. */

import { LEVELS, levelName } from "./levels.js";
import { recall } from "./storage.js";

const level = recall("level");
const field = document.querySelector("input[name=level]");
const label = document.querySelector("[data-level-name]");

if (LEVELS.includes(level) && field instanceof HTMLInputElement && label) {
  field.value = level;
  label.textContent = levelName(level);
}
