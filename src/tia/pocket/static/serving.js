/**
 * One tab at a time runs the application and writes the store, and it serves every tab. When it closes,
 * the next in line for the lock starts. One that the browser has frozen is relieved by a tab in sight.
 */

import { keepFiles } from "./files.js";
import { NAME, SHELL } from "./site.js";
import { fail, notice, progress, server } from "./status.js";

const ASKING_MS = 1000;
const MOST_UNANSWERED = 4;
/** From when every file is here. If WebAssembly fails in an unforeseen way, Pyodide never says so. */
const START_MS = 60000;
/** The files that a first game does not need wait for its first move, but no longer than this. */
const FIRST_BID_MS = 8000;
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const channel = new BroadcastChannel(NAME);

export async function serveWhenFree() {
  for (let steal = false; ; ) {
    const waiting = new AbortController();
    const stopWatching = steal ? () => {} : whenUnanswered(() => waiting.abort());
    /** @type {Worker | undefined} */
    let worker;
    try {
      await navigator.locks.request(NAME, steal ? { steal } : { signal: waiting.signal }, async () => {
        stopWatching();
        channel.onmessage = ({ data }) => data.ask === "anybody" && channel.postMessage({ serving: true });
        await keepFiles("start", (share) => progress("downloading", share));
        worker = new Worker(new URL("worker.js", SHELL), { type: "module" });
        await serve(worker);
      });
      steal = false;
    } catch (error) {
      if (Object(error).name !== "AbortError") return fail(Object(error).word ?? "failed");
      steal = waiting.signal.aborted;
    } finally {
      stopWatching();
      channel.onmessage = null;
      worker?.terminate();
    }
  }
}

/** @param {() => void} giveUp */
function whenUnanswered(giveUp) {
  let unanswered = 0;
  channel.onmessage = ({ data }) => {
    if (data.serving) unanswered = 0;
    if ("trouble" in data) notice(data.trouble);
  };
  const asking = setInterval(() => {
    if (document.hidden) return;
    if (++unanswered > MOST_UNANSWERED) giveUp();
    channel.postMessage({ ask: "anybody" });
  }, ASKING_MS);
  return () => clearInterval(asking);
}

/**
 * Passes messages between the channel and the worker, with the cookies that only a window can reach.
 * @param {Worker} worker
 * @returns {Promise<void>} resolves if the store must be read afresh, and rejects if the application cannot start
 */
function serve(worker) {
  progress("starting");
  worker.postMessage({ start: { server } });
  channel.onmessage = ({ data }) => {
    if (data.ask === "anybody") channel.postMessage({ serving: true });
    else if (data.id)
      worker.postMessage({ ...data, cookie: document.cookie, languages: navigator.languages });
  };
  // Requests that went to an earlier tab are sent again, and its sockets are opened anew.
  channel.postMessage({ serving: true, anew: true });
  return new Promise((resolve, reject) => {
    const patience = setTimeout(() => reject({ word: "cannotRun" }), START_MS);
    let fetching = 0;
    worker.onerror = () => reject({ word: "cannotRun" });
    worker.onmessage = ({ data }) => {
      if (data.failed) reject({ word: data.failed });
      else if (data.overtaken) resolve();
      else if (data.started) {
        clearTimeout(patience);
        worker.onerror = null;
        progress(null);
        renewCookies();
        fetching = setTimeout(() => keepTheRest(worker), FIRST_BID_MS);
      } else if (data.fetch) fetchPart(worker, data.fetch);
      else if (data.moved) {
        navigator.storage?.persist?.();
        clearTimeout(fetching);
        keepTheRest(worker);
      } else {
        if ("trouble" in data) notice(data.trouble);
        // biome-ignore lint/suspicious/noDocumentCookie: Safari has the Cookie Store API only from 18.4.
        for (const cookie of data.cookies ?? []) document.cookie = cookie;
        channel.postMessage(data);
      }
    };
  });
}

/**
 * So that all of it works with no signal. A failure is mended at the next start, or by the first need.
 * @param {Worker} worker
 */
async function keepTheRest(worker) {
  try {
    await keepFiles("rest");
    worker.postMessage({ mount: "rest" });
    await keepFiles("numpy");
  } catch {
    addEventListener("online", () => keepTheRest(worker), { once: true });
  }
}

/**
 * A part that the application is waiting for.
 * @param {Worker} worker
 * @param {"rest" | "numpy"} part
 */
async function fetchPart(worker, part) {
  const word = part === "numpy" ? "strong" : "downloading";
  await keepFiles(part, (share) => progress(word, share)).catch(() => {});
  progress(null);
  worker.postMessage({ fetched: part });
}

/** Safari ends a cookie that a script wrote after a week, however long it asked for. */
function renewCookies() {
  const path = new URL("../..", SHELL).pathname.replace(/(.)\/$/, "$1");
  for (const cookie of document.cookie.match(/\btia_(lang|pace)=\w+/g)?.reverse() ?? []) {
    // biome-ignore lint/suspicious/noDocumentCookie: as above.
    document.cookie = `${cookie}; path=${path}; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }
}
