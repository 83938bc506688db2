/** What the top page says over the frame: progress, trouble, and that it cannot start. */

/** @type {{ words: Record<string, Record<string, string>>, server: string | null }} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

export const { server } = site;

/** As the application chooses it: by the address, the cookie, and then the browser. */
export function language() {
  const asked = [
    new URLSearchParams(location.search).get("lang"),
    document.cookie.match(/\btia_lang=(\w+)/)?.[1],
  ];
  const liked = navigator.languages.map((name) => name.toLowerCase().split("-")[0]);
  return [...asked, ...liked].find((code) => code && Object.hasOwn(site.words, code)) ?? "en";
}

/** @param {string} word a key in `words.py` */
export function say(word) {
  return site.words[language()][word];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const label = element("span", { id: "progress-label", role: "status" });
const bar = element("progress", {});
const strip = element("div", { className: "progress", hidden: true }, label, bar);
const alerts = element("div", { role: "alert" });
bar.setAttribute("aria-labelledby", label.id);
document.body.append(element("aside", { ariaLabel: "Tía" }, strip, alerts));

/**
 * @param {string | null} word `null` once nothing is awaited
 * @param {number} [share] left out where the time cannot be known
 */
export function progress(word, share) {
  strip.hidden = !word;
  if (word && label.textContent !== say(word)) label.textContent = say(word);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/**
 * For the style sheet and for scripts. `waiting` is a press that is kept until the application has started.
 * @param {"starting" | "waiting" | "loading" | "ready"} state
 */
export function mark(state) {
  document.body.dataset.state = state;
}

/**
 * @param {string | null} word `null` once the trouble is over
 * @param {string} [text] in place of the word's own
 */
export function notice(word, text = word ? say(word) : "") {
  const close = element("button", { onclick: () => notice(null) }, say("close"));
  if (alerts.querySelector("p")?.textContent === text) return;
  alerts.replaceChildren(
    ...(text ? [element("div", { className: "notice" }, element("p", {}, text), close)] : []),
  );
}

/** @param {string} word */
export function fail(word) {
  const again = element("button", { onclick: () => location.reload() }, say("again"));
  const parts = [element("h1", {}, "Tía"), element("p", { role: "alert" }, say(word)), again];
  if (server) parts.push(element("p", {}, element("a", { href: server }, server)));
  document.documentElement.lang = language();
  const main = element("main", { className: "notice" }, ...parts);
  main.dataset.failed = word;
  document.body.replaceChildren(main);
}

/** Whether the browser may clear the site's storage of its own accord. */
export async function mayForget() {
  return !(await navigator.storage?.persisted?.()) && !matchMedia("(display-mode: standalone)").matches;
}
