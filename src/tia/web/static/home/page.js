/** The home page. Its buttons work without this, which adds what only the browser remembers. */

import { t } from "../shared/i18n.js";
import { ourRules } from "../shared/rules/ours.js";
import { ownName } from "../shared/settings.js";
import { recall } from "../shared/storage.js";
import { attendGames } from "./games.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".home-play"));
const described = /** @type {HTMLElement} */ (form.querySelector("[data-game]"));

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** They are used at once, and dropped if the server turns out not to read them. */
async function useOurRules() {
  const [stored, standard] = [recall("our-rules"), described.textContent];
  if (!stored) return;
  field("rules").value = JSON.stringify(stored);
  described.textContent = t("Our rules");
  if (await ourRules().catch(() => stored)) return;
  field("rules").value = "";
  described.textContent = standard;
}

// A page that the browser kept for its Back button lists the games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
form.addEventListener("submit", () => {
  field("name").value = ownName();
});

attendGames();
// A list of radio buttons ignores a value that none of them has.
field("level").value = String(recall("level"));
useOurRules();
