/** The script of /pad/{pad}. */

import { dropHash } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { iconButton } from "../shared/ui/controls.js";
import { fill, pageData } from "../shared/ui/dom.js";
import { announce, toast } from "../shared/ui/notices.js";
import { Copy } from "./copy.js";
import { Desk } from "./desk.js";
import { steerByKeyboard } from "./keypad.js";
import { isFinished } from "./lines.js";
import { invite, openMenu } from "./menu.js";
import { connection, notice } from "./notices.js";
import { dealWords } from "./round-card.js";
import { headline, resultPanel, sheetPanel } from "./scores.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const copy = new Copy(pageData(), draw);
const desk = new Desk(copy, draw);
/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Whether something looks different from when this was last asked. A button that is replaced between a
 * finger's coming down and its lifting loses the tap, so nothing is drawn again without need.
 * @param {string} name
 * @param {unknown} look
 */
function differs(name, look) {
  const before = drawn.get(name);
  drawn.set(name, JSON.stringify(look));
  return before !== drawn.get(name);
}

/**
 * Fills a part of the page, and keeps the keyboard's place in it.
 * @param {string} id
 * @param {HTMLElement | null} content
 */
function replace(id, content) {
  const [holder, focused] = [part(id), document.activeElement];
  const inside = holder.contains(focused);
  const name = ["data-key", "data-action", "data-correct"].find((each) => focused?.hasAttribute(each));
  fill(holder, content);
  if (!inside) return;
  const same = name && holder.querySelector(`[${name}="${focused?.getAttribute(name)}"]`);
  const next = same || holder.querySelector("[data-key], [data-action=next-round], h2[tabindex]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

function draw() {
  const { pad, writing, stranded, trouble } = copy;
  const { round } = desk;
  const [line, words] = connection(copy);
  if (differs("line", words)) fill(part("pad-line"), words).dataset.line = line;
  if (differs("offline", line === "offline") && trouble) announce(words);
  const refusal = trouble?.passing === false && trouble.message;
  if (differs("notice", [writing, stranded, refusal, pad.keeper, pad.held]))
    replace("pad-notice", notice(copy));
  const written = [pad.names, pad.first_dealer, pad.seat, pad.lines, pad.ended_early, writing];
  if (differs("stage", [written, round, desk.mood]))
    replace("pad-stage", round === null ? resultPanel(copy) : desk.draw(round));
  if (differs("sheet", [pad.names, pad.lines.filter(isFinished), writing]))
    replace("pad-scores", sheetPanel(copy));
  const said = round === null ? [headline(pad)] : [dealWords(pad, round), ...desk.words(round)];
  for (const [index, text] of said.entries()) if (differs(`said ${index}`, text) && text) announce(text);
}

async function takeOverIfAsked() {
  const key = location.hash.match(/^#pen=(.*)/)?.[1];
  if (key === undefined) return;
  try {
    await copy.takePen(key);
  } catch (error) {
    const { message, passing } = /** @type {import("../shared/request.js").RequestError} */ (error);
    toast(message);
    // The key stays in the address, for a reload.
    if (passing) return;
  }
  dropHash();
}

part("pad-tools").append(
  iconButton("share", t("Follow the score"), () => invite(copy), { "data-action": "invite" }),
  iconButton("menu", t("Menu"), () => openMenu(copy), { "data-action": "menu" }),
);
steerByKeyboard(part("pad-stage"));
addEventListener("hashchange", takeOverIfAsked);
await takeOverIfAsked();
draw();
copy.run();
