// Keeps the snapshot of Python's memory between visits, and knows when it must not be used.
//
// It lies in its release's cache, and goes with it. A mark in localStorage bars it. The mark is set
// before restoring and cleared once the game runs, so even a start that froze the tab is not repeated.
"use strict";

window.yukonMemory = (() => {
  const PATIENCE_MS = 5000;
  const WEEK_MS = 7 * 24 * 3600 * 1000;
  const SPARE_BYTES = 100e6;
  const folder = new URL(".", location);
  const family = `yukon ${folder.pathname} `;
  const address = `${folder}python-memory`;
  const markKey = `yukon-memory:${folder.pathname}`;
  const cacheName = family + window.yukonSite?.release;
  // Pyodide sets itself up by what the browser can do, so another browser's snapshot is no good.
  const stamp = encodeURI([cacheName, navigator.userAgent, Boolean(window.WebAssembly?.Suspending)].join());
  let isOnTrial = false;

  // A mark lapses with its week, as the fault may have been the network's, or a tab killed while it loaded.
  const bar = `${stamp} ${Math.floor(Date.now() / WEEK_MS)}`;
  const mark = () => localStorage.setItem(markKey, bar);
  const unmark = () => localStorage.removeItem(markKey);

  function isBarred() {
    try {
      return localStorage.getItem(markKey) === bar || !window.caches;
    } catch {
      return true; // Site data is blocked.
    }
  }

  // A cache may fail, or never answer.
  const inTime = (work) => Promise.race([work.catch(() => {}), new Promise((end) => setTimeout(end, PATIENCE_MS))]);

  // Against damage, not forgery. Each step can be undone, so no change to one word goes unseen.
  // The browser's own hashes would first copy it all, and hold the start for several times as long.
  function seal(snapshot) {
    const words = new Int32Array(snapshot.buffer, snapshot.byteOffset, snapshot.length >> 2);
    let sum = 0;
    for (let index = 0; index < words.length; index++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[index], 0x9e3779b1);
    return `${[sum, snapshot.length, ...snapshot.subarray(words.byteLength)].join(".")} ${stamp}`;
  }

  // Of any release. Only a cache that holds one is opened, as opening would bring back a deleted cache.
  async function remove() {
    const names = (await caches.keys()).filter((name) => name.startsWith(family));
    const holding = await Promise.all(names.map((name) => caches.match(address, { cacheName: name })));
    const held = names.filter((_, index) => holding[index]);
    await Promise.all(held.map(async (name) => (await caches.open(name)).delete(address)));
  }

  async function hasRoom() {
    const { quota, usage } = await navigator.storage.estimate();
    return quota - usage > SPARE_BYTES;
  }

  async function find() {
    const response = await caches.match(address, { cacheName });
    if (!response) return undefined;
    const snapshot = new Uint8Array(await (await response.blob()).arrayBuffer()); // By way of a blob, one copy less.
    return response.headers.get("Seal") === seal(snapshot) ? snapshot : undefined;
  }

  async function store(snapshot) {
    const response = new Response(snapshot, { headers: { Seal: seal(snapshot) } });
    await remove();
    if (!(await hasRoom()) || isBarred()) return;
    mark(); // Throws where no mark can be set, and there the snapshot could never be tried.
    unmark();
    await (await caches.open(cacheName)).put(address, response);
  }

  function giveUp() {
    isOnTrial = false;
    try {
      mark();
    } catch {
      // Nor can a snapshot be kept, then.
    }
    return inTime(remove());
  }

  function endTrial() {
    if (isOnTrial) unmark();
    isOnTrial = false;
  }

  // A player who leaves has not found a fault. A frozen page hears no event.
  addEventListener("pagehide", endTrial);

  return {
    giveUp,
    seal,
    isOnTrial: () => isOnTrial,

    // Resolves to this release's snapshot if it is whole, and never rejects. Patience runs only from
    // when the rest has come, as on a slow device everything is late.
    async read(rest) {
      if (isBarred()) return void remove().catch(() => {});
      const found = find().catch(() => {});
      await rest.catch(() => {});
      return inTime(found);
    },

    beginTrial() {
      mark();
      isOnTrial = true;
    },

    // The game runs. A new snapshot is copied at once, so the caller may then give it away.
    async settle(snapshot, isNew) {
      endTrial();
      if (isBarred() || !snapshot) return;
      if (isNew) await inTime(store(snapshot));
      else inTime(hasRoom().then((has) => has || remove()));
    },
  };
})();
