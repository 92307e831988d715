// The page's side of the service worker.
"use strict";

window.yukonOffline = (() => {
  const container = (() => {
    try {
      return navigator.serviceWorker;
    } catch {
      return undefined; // Site data is blocked.
    }
  })();
  const script = new URL("sw.js", location).href;
  const family = `yukon ${new URL(".", location).pathname} `;
  const kept = [];
  // A copy of the game in a folder above this one has a worker too, and it serves until ours does.
  const isInstalled = () => container?.controller?.scriptURL === script;

  function watch(report) {
    let whenWhole = isInstalled() ? "ready" : "installed";
    let state;
    const set = (next) => next !== state && report((state = next));
    const ask = (worker) => worker?.postMessage(yukonSite.release);

    function hear({ data: { release, failure } }) {
      if (release === yukonSite.release) set(failure ?? whenWhole);
      // A worker of another release that lacks its files is the older one, and about to be replaced.
      else if (failure === null) set("updated");
    }

    async function check() {
      if (isInstalled()) ask(container.controller);
      try {
        const registration = await container.register("sw.js", { updateViaCache: "none" });
        // A forced reload goes round the worker, which is there all the same.
        if (!isInstalled() && registration.active) {
          whenWhole = "ready";
          ask(registration.active);
        }
        // Offline, the look for a new release fails harmlessly.
        if (registration.active) registration.update().catch(() => {});
      } catch (error) {
        if (!isInstalled()) set(error instanceof TypeError ? "unreachable" : "unsupported");
      }
    }

    container.addEventListener("message", hear);
    // A worker that fails to install says why here.
    new BroadcastChannel(family).addEventListener("message", hear);
    container.addEventListener("controllerchange", () => isInstalled() && ask(container.controller));
    container.startMessages();
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    check();
  }

  return {
    isInstalled,

    // On a first visit, saves a large download for the service worker to reuse.
    keep(url, response) {
      if (!container) return;
      const copy = response.clone();
      kept.push(caches.open(`${family}downloads`).then((cache) => cache.put(url, copy)).catch(() => {}));
    },

    // Installing waits for other writing to the cache, so a player who leaves on "ready" cuts none short.
    waitFor: (writing) => kept.push(writing),

    // Calls report(state) whenever the state changes.
    // With every file in the cache it is "installed" (just now), "ready" or "updated"; otherwise it is
    // the reason: "unsupported", "unreachable", "altered" or "no_room".
    async start(report) {
      await Promise.all(kept);
      if (!container) return report("unsupported");
      watch(report);
    },
  };
})();
