/** The script of /pad/{pad}. */

import { dropHash } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { offers } from "../shared/offer.js";
import { iconButton } from "../shared/ui/controls.js";
import { fill, pageData } from "../shared/ui/dom.js";
import { menuButton } from "../shared/ui/menu.js";
import { announce, toast } from "../shared/ui/notices.js";
import { redraw } from "../shared/ui/redraw.js";
import { steerByKeyboard } from "./keypad.js";
import { LocalPad } from "./local-pad.js";
import { invite, openMenu } from "./menu.js";
import { connection, notice } from "./notices.js";
import { dealWords } from "./round-card.js";
import { RoundEntry } from "./round-entry.js";
import { headline, resultPanel, sheetPanel } from "./scores.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const local = new LocalPad(pageData(), draw);
const entry = new RoundEntry(local, draw);
/** @type {(string | false)[]} */
let said = [];

function draw() {
  const { pad } = local;
  const { round } = entry;
  const [line, words] = connection(local);
  part("pad-line").dataset.line = line;
  redraw(part("pad-line"), words);
  redraw(part("pad-notice"), notice(local));
  redraw(part("pad-stage"), round === null ? resultPanel(local) : entry.draw(round));
  redraw(part("pad-scores"), sheetPanel(local));
  const progress = round === null ? [headline(pad)] : [dealWords(pad, round), ...entry.words(round)];
  const saying = [line === "offline" && words, ...progress];
  for (const text of saying) if (text && !said.includes(text)) announce(text);
  said = saying;
}

async function takeOverIfAsked() {
  const key = location.hash.match(/^#pen=(.*)/)?.[1];
  if (key === undefined) return;
  try {
    await local.takePen(key);
  } catch (error) {
    const { message, passing } = /** @type {import("../shared/request.js").RequestError} */ (error);
    toast(message);
    // The key stays in the address, for a reload.
    if (passing) return;
  }
  dropHash();
}

fill(
  part("pad-tools"),
  offers("friends") &&
    iconButton("share", t("Follow the score"), () => invite(local), { "data-action": "invite" }),
  menuButton(() => openMenu(local)),
);
steerByKeyboard(part("pad-stage"));
addEventListener("hashchange", takeOverIfAsked);
await takeOverIfAsked();
draw();
local.run();
