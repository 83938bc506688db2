import { reloadWith } from "./address.js";
import { card } from "./cards/card.js";
import { language, languages, t } from "./i18n.js";
import { changePace, changeSettings, pace, settings } from "./settings.js";
import { button, choices, toggle } from "./ui/controls.js";
import { openDialog } from "./ui/dialog.js";
import { h } from "./ui/dom.js";

export function openSettings() {
  /** @type {[import("./settings.js").Pace, string][]} */
  const paces = [
    ["slow", t("pace|Slow")],
    ["normal", t("pace|Normal")],
    ["fast", t("pace|Fast")],
    ["instant", t("pace|Instant")],
  ];
  /** @type {(name: "fourColours" | "sound" | "chime" | "vibrate" | "autoplay", label: string) => HTMLElement} */
  const setting = (name, label) => toggle(label, settings[name], (on) => changeSettings({ [name]: on }));
  const body = h(
    "div",
    { class: "stack settings" },
    choices(t("Language"), languages, language, (chosen) => reloadWith("lang", chosen)),
    choices(t("Pace"), paces, pace(), changePace),
    choices(
      t("Letters on the cards"),
      [
        ["is", "Á K D G"],
        ["en", "A K Q J"],
      ],
      settings.letters === "is" ? "is" : "en",
      (letters) => changeSettings({ letters }),
    ),
    h(
      "div",
      { class: "card-row" },
      ["SA", "HK", "CQ", "DJ"].map((code) => card(code)),
    ),
    h(
      "div",
      {},
      setting("fourColours", t("Four-colour suits")),
      setting("autoplay", t("Play my only legal card for me")),
      setting("sound", t("Sounds")),
      setting("chime", t("Chime on my turn")),
      "vibrate" in navigator && setting("vibrate", t("Vibrate on my turn")),
    ),
  );
  const done = button(t("Done"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog({ title: t("Settings"), name: "settings", body, actions: [done] });
}
