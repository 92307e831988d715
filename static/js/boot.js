// Shows the table, loads Python with progress, and keeps the input made meanwhile.
"use strict";

window.yukonBoot = (() => {
  const STALL_MS = 30_000;
  const EARLY_EVENTS = ["pointerdown", "pointerup", "pointercancel", "click", "keydown"];
  const byId = (id) => document.getElementById(id);
  const earlyEvents = [];
  const loading = new AbortController();
  const realFetch = window.fetch;
  let stallTimer, hasBegun;

  function showFailure(text) {
    document.body.dataset.state = "error";
    byId("message").textContent = text;
  }

  const words = () => yukonSite.words[document.documentElement.lang];

  function fail(key, cause) {
    if (loading.signal.aborted) return;
    clearTimeout(stallTimer);
    console.warn("Yukon could not start:", cause ?? key);
    showFailure(words()[key]);
    byId("retry").hidden = false;
  }

  // A runtime served wrongly can hang without an error, hence the timer.
  function advance(share) {
    byId("progress").value = share;
    clearTimeout(stallTimer);
    if (document.body.dataset.state === "loading") stallTimer = setTimeout(fail, STALL_MS, "load_stalled");
  }

  // Starts the large downloads side by side, where Pyodide would start each after the last,
  // counts their bytes, and hands the same responses to Pyodide when it asks. Resolves once the
  // config is here: PyScript, if it cannot read that, goes looking for a runtime on a CDN.
  function download() {
    const total = Object.values(yukonSite.downloads).reduce((sum, size) => sum + size);
    const responses = new Map();
    let received = 0;
    const receive = (bytes) => advance((0.85 * (received += bytes)) / total);
    async function count(response) {
      for (const reader = response.body.getReader(); ; ) {
        const { done, value } = await reader.read();
        if (done) return;
        receive(value.length);
      }
    }
    async function start(url, size) {
      const response = await realFetch(url);
      if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
      if (yukonOffline.isInstalled()) receive(size); // From the cache, where counting would only slow it.
      else {
        count(response.clone()).catch((error) => fail("load_failed", error));
        yukonOffline.keep(url, response);
      }
      const isMistyped = url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
      return isMistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
    }
    const absolute = (path) => new URL(path, location).href;
    for (const [path, size] of Object.entries({ [yukonSite.config]: 0, ...yukonSite.downloads })) {
      responses.set(absolute(path), start(absolute(path), size));
    }
    window.fetch = (resource, options) => {
      const url = absolute(resource);
      const response = responses.get(url) ?? realFetch(resource, options);
      responses.delete(url);
      return response;
    };
    return responses.get(absolute(yukonSite.config)).then((response) => response.clone().text());
  }

  async function loadPython() {
    // The table is painted first, but a slow network starts at once. A hidden tab draws no frames.
    const painted = document.hidden || new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (yukonOffline.isInstalled()) await painted;
    for (const href of yukonSite.modules) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
    await Promise.all([download(), painted]);
    const { hooks } = await import(new URL(yukonSite.modules[0], location));
    // These are all that would need 'unsafe-eval', and they serve only PyScript's own workers.
    for (const workerHooks of Object.values(hooks.worker)) workerHooks.clear();
    // First on the path, so that PyScript's own package is found there, already compiled.
    // Imports make no garbage, so the collector rests until game/web/main.py has started.
    hooks.main.onReady.add(({ interpreter }) => {
      advance(0.95);
      interpreter.runPython("import gc, os, sys; gc.disable(); sys.path.insert(0, os.path.abspath('game.zip'))");
    });
  }

  function keepEarlyInput(event) {
    earlyEvents.push(event);
    if (event.type === "pointerup") event.target.closest?.("[data-card]")?.classList.add("awaited");
  }

  function start() {
    if (!window.yukonSite || location.protocol === "file:") {
      showFailure(
        "Yukon cannot start from a plain file. Run “python3 -m game” in its folder, or put the built site on a " +
          "web server. Игра не запускается из файла: выполните «python3 -m game» или разместите сайт на сервере.",
      );
      return;
    }
    yukonView.paintFirst();
    byId("message").textContent = words().loading;
    byId("retry").addEventListener("click", () => location.reload());
    if (typeof WebAssembly !== "object") return fail("no_webassembly");
    const { signal } = loading;
    for (const type of EARLY_EVENTS) addEventListener(type, keepEarlyInput, { signal });
    addEventListener("unhandledrejection", (event) => fail("load_failed", event.reason), { signal });
    addEventListener("py:done", () => hasBegun || fail("load_failed", "Python ended early"), { signal });
    advance(0);
    loadPython().catch((error) => fail("load_failed", error));
  }

  start();

  return {
    // Python's script has run without an error, though the game may still wait for its store.
    begin: () => (hasBegun = true),

    // Python is running: give it the input that it missed.
    handOver() {
      loading.abort();
      clearTimeout(stallTimer);
      window.fetch = realFetch;
      byId("retry").hidden = true;
      for (const card of document.querySelectorAll(".awaited")) card.classList.remove("awaited");
      return earlyEvents.splice(0);
    },
  };
})();
