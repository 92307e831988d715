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
  const kept = [];
  // A copy of the game in a folder above this one has a worker too, and it serves until ours does.
  const isInstalled = () => container?.controller?.scriptURL === new URL("sw.js", location).href;

  return {
    isInstalled,

    // On a first visit, saves a large download for the service worker and the solver to reuse.
    keep(url, response) {
      if (!container) return;
      const copy = response.clone();
      const cacheName = `yukon ${new URL(".", location).pathname} downloads`;
      kept.push(caches.open(cacheName).then((cache) => cache.put(url, copy)).catch(() => {}));
    },

    // Calls onKept once the downloads can be reused, and report("installed" | "ready" | "updated")
    // when the game is available offline.
    async start(report, onKept) {
      await Promise.all(kept);
      onKept();
      if (!container) return;
      // Asks that saved games never be evicted. Only once installed, as a tab may get a prompt for it.
      if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
      const wasInstalled = isInstalled();
      const greet = () => isInstalled() && container.controller.postMessage(yukonSite.release);
      container.addEventListener("message", ({ data: release }) => {
        report(release !== yukonSite.release ? "updated" : wasInstalled ? "ready" : "installed");
      });
      container.addEventListener("controllerchange", greet);
      container.startMessages();
      greet();
      // Without it the game still plays online; offline, the check for a new release fails harmlessly.
      container.register("sw.js", { updateViaCache: "none" }).then((found) => wasInstalled && found.update()).catch(() => {});
    },
  };
})();
