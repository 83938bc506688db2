/** The site's files, put in the cache that the service worker answers from. */

import { NAME, ROOT, SHELL } from "./site.js";

/** @typedef {"start" | "rest" | "numpy"} Stage */
/** @typedef {(share: number) => void} Progress */

const AT_A_TIME = 6;

/** @type {Map<Stage, { done: Promise<void>, listeners: Progress[] }>} */
const stages = new Map();

/**
 * Fetches those of a stage's files that are not here yet. Progress is told only if there are some.
 * @param {Stage} stage
 * @param {Progress} [progress]
 */
export function keepFiles(stage, progress) {
  /** @type {Progress[]} */
  const listeners = stages.get(stage)?.listeners ?? [];
  if (progress) listeners.push(progress);
  const tell = (/** @type {number} */ share) => listeners.at(-1)?.(share);
  const done = stages.get(stage)?.done ?? fetchMissing(stage, tell).finally(() => stages.delete(stage));
  stages.set(stage, { done, listeners });
  return done;
}

/**
 * @param {Stage} stage
 * @param {Progress} progress
 */
async function fetchMissing(stage, progress) {
  try {
    const cache = await caches.open(NAME);
    /** @type {Record<string, number>} */
    const sizes = (await (await fetch(new URL("files.json", SHELL))).json())[stage];
    const here = new Set((await cache.keys()).map(({ url }) => url));
    const missing = Object.keys(sizes).filter((name) => !here.has(new URL(name, ROOT).href));
    const total = missing.reduce((sum, name) => sum + sizes[name], 0);
    let arrived = 0;
    const count = (/** @type {number} */ bytes) => {
      arrived += bytes;
      progress(arrived / total);
    };
    const fetchNext = async () => {
      for (let name = missing.shift(); name; name = missing.shift()) {
        await cache.put(new URL(name, ROOT), await download(name, sizes[name], count));
      }
    };
    await Promise.all(Array.from({ length: AT_A_TIME }, fetchNext));
  } catch (error) {
    const { name } = Object(error);
    throw {
      word: name === "QuotaExceededError" ? "full" : name === "SecurityError" ? "refused" : "unreachable",
    };
  }
}

/**
 * @param {string} name
 * @param {number} size some hosts answer for a missing file with a page, which must not be kept
 * @param {(bytes: number) => void} count
 */
async function download(name, size, count) {
  const response = await fetch(new URL(name, ROOT));
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    count(chunk.value.length);
  }
  const body = new Blob(chunks);
  if (!response.ok || body.size !== size) throw new Error(`${name} did not arrive whole`);
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}
