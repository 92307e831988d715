// Keeps one whole release for offline play. The build puts RELEASE and FILES (path: SHA-256) above.
//
// A release is installed only when every file has passed its hash. Scripts, styles and the runtime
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

// Tries the cheapest source first.
async function obtain(url, hash) {
  const sources = [() => findCached(url), () => fetch(url, { cache: "force-cache" }), () => fetch(url, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    const bytes = response?.ok && (await response.arrayBuffer());
    if (bytes && (await sha256(bytes)) === hash) {
      const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type") ?? "";
      return new Response(bytes, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(`${url} is missing, or belongs to another release`);
}

async function install() {
  const entries = await Promise.all(
    Object.entries(FILES).map(async ([path, hash]) => {
      const url = new URL(path, registration.scope).href;
      return [url, await obtain(url, hash)];
    }),
  );
  const wasThere = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
  } catch (error) {
    if (!wasThere) await caches.delete(CACHE);
    throw error;
  }
  await skipWaiting();
}

async function dropOtherReleases(pageRelease) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => page.url.startsWith(registration.scope)).length <= 1;
  if (pageRelease !== RELEASE || !isAlone || registration.installing || registration.waiting) return;
  await Promise.all((await ownCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  event.source.postMessage(RELEASE);
  event.waitUntil(dropOtherReleases(event.data));
});

addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(registration.scope)) return;
  const url = new URL(event.request.url);
  url.hash = "";
  if (event.request.mode === "navigate") url.search = "";
  if (url.href === registration.scope) url.pathname += "index.html";
  event.respondWith(findCached(url.href).then((response) => response ?? fetch(event.request)));
});
