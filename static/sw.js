// Keeps one whole release for offline play. The build puts RELEASE and FILES (path: SHA-256) above.
//
// A release is installed only when every file has passed its check. Scripts, styles and the runtime
// live in folders named by their contents, so a page never mixes releases, and an open page of an
// older release goes on finding its own files until it has closed.
"use strict";

const FAMILY = `yukon ${new URL(registration.scope).pathname} `;
const CACHE = FAMILY + RELEASE;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

async function findCached(url) {
  const findIn = (cacheName) => caches.match(url, { cacheName, ignoreVary: true });
  return (await findIn(CACHE)) ?? (await Promise.all((await ownCaches()).map(findIn))).find(Boolean);
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Its message is the reason that the page words: "unreachable" or "altered".
class Unobtainable extends Error {}

// Hosts minify HTML, inject into it and rewrite its links, so a page need only name this release's folder.
async function belongs(url, bytes, hash) {
  if (url.endsWith(".html") && new TextDecoder().decode(bytes).includes(`app-${RELEASE}/`)) return true;
  return (await sha256(bytes)) === hash;
}

// A browser keeps a script's compiled code only with the very response that it fetched. But it refuses to
// show a page from one that was redirected, or to compile the runtime from one of another type.
function asKept(url, response, bytes) {
  const type = response.headers.get("Content-Type") ?? "";
  const rightType = url.endsWith(".wasm") ? "application/wasm" : type;
  const isCode = /\.(m?js|wasm)$/.test(url) && response.url === url && !response.redirected && type === rightType;
  // A cache refuses a response that varies by everything.
  if (isCode && !response.headers.get("Vary")?.includes("*")) return response;
  return new Response(bytes, { headers: { "Content-Type": rightType } });
}

// Tries the cheapest source first.
async function obtain(url, hash) {
  const sources = [() => findCached(url), () => fetch(url, { cache: "force-cache" }), () => fetch(url, { cache: "reload" })];
  if (url.endsWith(".html")) sources.push(() => fetch(url.replace(/(index)?\.html$/, ""), { cache: "reload" }));
  let reason = "unreachable";
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    const bytes = response?.ok && (await response.clone().arrayBuffer().catch(() => undefined));
    if (!bytes) continue;
    if (await belongs(url, bytes, hash)) return asKept(url, response, bytes);
    reason = "altered";
  }
  console.warn(`Yukon cannot be kept for offline play: ${url} is ${reason}`);
  throw new Unobtainable(reason);
}

async function missingFiles() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const urls = new Set(kept.map((request) => request.url));
  const files = Object.entries(FILES).map(([path, hash]) => [new URL(path, registration.scope).href, hash]);
  return files.filter(([url]) => !urls.has(url));
}

async function addMissingFiles() {
  const missing = await missingFiles();
  if (!missing.length) return;
  const entries = await Promise.all(missing.map(async ([url, hash]) => [url, await obtain(url, hash)]));
  const wasThere = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
  } catch (error) {
    if (!wasThere) await caches.delete(CACHE);
    throw error;
  }
  // The cache may have been deleted meanwhile, and writing to a deleted one succeeds.
  if ((await missingFiles()).length) throw new Error("the cache was emptied");
}

// Resolves to null once the whole release is in the cache, or to the reason why it is not. Any site of
// this origin, or the browser, may delete the cache, so this runs for every visit and not only once.
let filling;
function fill() {
  filling ??= addMissingFiles()
    .then(() => null, (error) => (error instanceof Unobtainable ? error.message : "no_room"))
    .finally(() => (filling = undefined));
  return filling;
}

async function ownPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(registration.scope));
}

async function install() {
  const failure = await fill();
  if (!failure) return skipWaiting();
  // By a channel, since a page of the first release takes any direct message for good news.
  new BroadcastChannel(FAMILY).postMessage({ release: RELEASE, failure });
  throw new Error(`release ${RELEASE} was not installed: ${failure}`);
}

async function dropOtherReleases() {
  if ((await ownPages()).length > 1 || registration.installing || registration.waiting) return;
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

async function answer(page, pageRelease) {
  const failure = await fill();
  page.postMessage({ release: RELEASE, failure });
  if (!failure && pageRelease === RELEASE) await dropOtherReleases();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(answer(event.source, event.data)));

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(registration.scope)) return;
  const url = new URL(event.request.url);
  url.hash = "";
  if (event.request.mode === "navigate") url.search = "";
  if (url.href === registration.scope) url.pathname += "index.html";
  // Some hosts drop ".html" from addresses, and bookmarks keep what the host showed.
  if (`${url.href.slice(registration.scope.length)}.html` in FILES) url.pathname += ".html";
  const cached = findCached(url.href).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
