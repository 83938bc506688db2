/**
 * The frame that shows the application. The top page owns the address and the history, and the frame only
 * ever replaces its page, so that Back, reload and links behave as on a server.
 */

import { ROOT, SHELL } from "./site.js";
import { Socket } from "./socket.js";
import { element, language, mark, mayForget, notice, say } from "./status.js";

const HOME = ROOT.pathname;

export class Screen {
  Socket = Socket;
  #frame = element("iframe", { title: "Tía", name: "tia" });
  #running = false;
  /** @type {(() => unknown) | null} the latest press made while the application was starting */
  #kept = null;
  #sending = false;
  /** Where Back or a reload should leave the page scrolled to. */
  #scroll = 0;
  #shown = () => {};
  /** Settles once there is something to look at. */
  previewed = new Promise((done) => {
    this.#shown = () => done(null);
  });

  /** @param {Promise<unknown>} started settles once the application answers */
  async open(started) {
    Object.assign(globalThis, { tiaScreen: this });
    // The address is about to change, and the icon and the manifest must still be found.
    document.head.prepend(element("base", { href: HOME }));
    history.replaceState(history.state, "", address());
    document.body.prepend(this.#frame);
    addEventListener("popstate", () => this.#load());
    addEventListener("pagehide", () => this.#noteScroll());
    // The browser's own Print sees only the top page, and would cut the frame off at the screen's edge.
    addEventListener("beforeprint", () => this.#fitForPrint(true));
    addEventListener("afterprint", () => this.#fitForPrint(false));
    this.#load();
    if (location.pathname !== HOME) this.#shown();
    await started.catch(() => new Promise(() => {}));
    this.#running = true;
    mark("loading");
    if (!this.#kept) return this.#replacePreview();
    // The address may hold a language or a pace, which the application remembers as it serves a page.
    await fetch(location.href);
    this.#kept();
  }

  /**
   * @param {string | URL} url
   * @returns {void}
   */
  go(url) {
    const wanted = new URL(url, location.href);
    if (!this.#running && wanted.pathname !== HOME) return this.#keep(() => this.go(wanted));
    this.#noteScroll();
    if (wanted.href !== location.href) history.pushState(null, "", wanted);
    this.#load();
  }

  /**
   * Sends a form, and goes where the answer leads.
   * @param {string} action
   * @param {string} body
   * @returns {Promise<void>}
   */
  async submit(action, body) {
    if (!this.#running) return this.#keep(() => this.submit(action, body));
    if (this.#sending) return;
    this.#sending = true;
    mark("loading");
    try {
      const answer = await fetch(action, { method: "POST", body });
      const next = answer.headers.get("Location");
      if (next) this.go(next);
      else {
        mark("ready");
        notice(null, (await answer.json()).error.message);
      }
    } finally {
      this.#sending = false;
    }
  }

  /**
   * A download does not pass through a service worker, so the file is fetched and then handed over.
   * @param {string} url
   */
  async download(url) {
    const answer = await fetch(url);
    if (!answer.ok) return notice(null, (await answer.json()).error.message);
    const name = answer.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
    const href = URL.createObjectURL(await answer.blob());
    element("a", { href, download: name ?? "tia" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /** The frame's page has a new address or title. */
  follow() {
    const { location: inner, document: page } = this.#page;
    document.title = page.title || "Tía";
    document.documentElement.lang = page.documentElement.lang;
    if (!this.#isPreview()) {
      if (inner.href !== location.href) history.replaceState(history.state, "", inner.href);
    } else if (inner.search) this.go(HOME + inner.search);
  }

  /** The frame's page has been drawn. */
  async loaded() {
    this.#shown();
    if (!this.#isPreview()) mark("ready");
    this.#page.focus();
    if (this.#scroll) this.#page.scrollTo(0, this.#scroll);
    this.#scroll = 0;
    const page = this.#page.document;
    const licences = element(
      "a",
      { href: new URL("licences.html", SHELL).href, target: "_top" },
      say("licences"),
    );
    page.querySelector("[data-elsewhere]")?.append(" ", licences);
    const place = page.querySelector("[data-about-storage]");
    if (place && (await mayForget())) place.append(say("mayForget"));
  }

  get #page() {
    return /** @type {Window} */ (this.#frame.contentWindow);
  }

  #isPreview() {
    return /\/home-\w+\.html$/.test(this.#page.location.pathname);
  }

  #load() {
    this.#scroll = history.state?.scroll ?? 0;
    this.#kept = null;
    mark(this.#running ? "loading" : location.pathname === HOME ? "starting" : "waiting");
    // A change of fragment alone loads no page.
    const samePage = location.hash && location.href.split("#")[0] === this.#page.location.href.split("#")[0];
    if (this.#running && samePage) mark("ready");
    if (this.#running) this.#page.location.replace(location.href);
    else if (location.pathname === HOME)
      this.#page.location.replace(new URL(`home-${language()}.html`, ROOT));
  }

  /** @param {() => unknown} press */
  #keep(press) {
    this.#kept = press;
    mark("waiting");
  }

  /** Not from under an open dialog, nor where the real page would look the same. */
  async #replacePreview() {
    const preview = this.#page.document;
    if (!this.#isPreview()) return this.#load();
    const real = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const dialog = preview.querySelector("dialog[open]");
    if (dialog) await new Promise((done) => dialog.addEventListener("close", done));
    if (this.#page.document !== preview || this.#sending || location.pathname !== HOME) return;
    if (real.querySelector("[data-remembers]")) this.#load();
    else mark("ready");
  }

  #noteScroll() {
    history.replaceState({ scroll: this.#frame.contentWindow?.scrollY }, "");
  }

  /** @param {boolean} printing */
  #fitForPrint(printing) {
    this.#frame.style.height = printing ? `${this.#page.document.documentElement.scrollHeight}px` : "";
  }
}

/** The address that was asked for. `lost.html` hands one over after `#!`, and a host may add a slash. */
function address() {
  const asked = location.hash.startsWith("#!") ? `./${location.hash.slice(2)}` : location.href;
  const url = new URL(asked, ROOT);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  if (url.pathname !== HOME) url.pathname = url.pathname.replace(/\/$/, "");
  return url;
}
