// Shows the table, loads Python with progress, and keeps the input made meanwhile.
"use strict";

window.yukonBoot = (() => {
  const STALL_MS = 30_000;
  const EARLY_EVENTS = ["pointerdown", "pointerup", "pointercancel", "click", "keydown"];
  const byId = (id) => document.getElementById(id);
  const earlyEvents = [];
  const loading = new AbortController();
  const realFetch = window.fetch;
  let stallTimer, hasBegun, started, parts, snapshot;

  function showFailure(text) {
    document.body.dataset.state = "error";
    byId("message").textContent = text;
  }

  const words = () => yukonSite.words[document.documentElement.lang];

  function fail(key, cause) {
    if (loading.signal.aborted) return;
    clearTimeout(stallTimer);
    console.warn("Yukon could not start:", cause ?? key);
    // Whatever went wrong, the snapshot may be to blame, and the next start does without it.
    if (yukonMemory.isOnTrial()) {
      yukonMemory.giveUp();
      loading.abort();
      return location.reload();
    }
    showFailure(words()[key]);
    byId("retry").hidden = false;
  }

  // A download can hang without an error, hence the timer.
  function advance(share) {
    byId("progress").value = share;
    clearTimeout(stallTimer);
    if (document.body.dataset.state === "loading") stallTimer = setTimeout(fail, STALL_MS, "load_stalled");
  }

  // Resolves to what Python is started from. The large files come side by side, with their bytes counted,
  // and the runtime is compiled as it arrives.
  async function download() {
    const total = Object.values(yukonSite.downloads).reduce((sum, { size }) => sum + size, 0);
    let received = 0;
    const receive = (bytes) => advance((0.85 * (received += bytes)) / total);
    async function count(response) {
      for (const reader = response.body.getReader(); ; ) {
        const { done, value } = await reader.read();
        if (done) return;
        receive(value.length);
      }
    }
    async function get([name, { path, size }]) {
      const response = await fetchWell(path);
      if (yukonOffline.isInstalled()) receive(size); // From the cache, where counting would only slow it.
      else {
        count(response.clone()).catch((error) => fail("load_failed", error));
        yukonOffline.keep(path, response);
      }
      return [name, name === "wasm" ? await compile(response) : new Uint8Array(await response.arrayBuffer())];
    }
    const files = await Promise.all(Object.entries(yukonSite.downloads).map(get));
    return { ...Object.fromEntries(files), lock: yukonSite.lock };
  }

  async function fetchWell(path) {
    const response = await realFetch(path);
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response;
  }

  function compile(response) {
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped = response.headers.get("Content-Type") !== headers["Content-Type"];
    return WebAssembly.compileStreaming(isMistyped ? new Response(response.body, { headers }) : response);
  }

  const load = (path) => import(new URL(path, location));
  const addToHead = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
  const run = (src) =>
    new Promise((onload, reject) => addToHead("script", { src, onload, onerror: () => reject(new Error(src)) }));

  async function startPython(fetching, painted) {
    const reading = yukonMemory.read(fetching);
    let runtime;
    [parts, snapshot, runtime] = await Promise.all([fetching, reading, load(yukonSite.python), run(yukonSite.glue), painted]);
    advance(0.9);
    if (snapshot) {
      try {
        yukonMemory.beginTrial();
        const python = await runtime.restore(parts, snapshot);
        python._api.on_fatal = yukonMemory.giveUp;
        document.body.dataset.start = "restored";
        return python;
      } catch (error) {
        console.warn("Yukon could not restore its memory:", error);
        yukonMemory.giveUp();
      }
    }
    document.body.dataset.start = "afresh";
    snapshot = undefined;
    const python = await runtime.startAfresh(parts);
    python.pyimport("game.web.main");
    try {
      snapshot = runtime.takeSnapshot(python);
    } catch (error) {
      console.warn("Yukon could not save its memory:", error);
    }
    return python;
  }

  // Only once its config is here: PyScript, if it cannot read that, goes looking for a runtime on a CDN.
  async function startPyScript() {
    const config = fetchWell(yukonSite.config).then((response) => response.text());
    const address = new URL(yukonSite.config, location).href;
    const isConfig = (url) => new URL(url, location).href === address;
    window.fetch = async (url, options) => (isConfig(url) ? new Response(await config) : realFetch(url, options));
    await config;
    const { hooks } = await load(yukonSite.pyscript);
    // These are all that would need 'unsafe-eval', and they serve only PyScript's own workers.
    for (const workerHooks of Object.values(hooks.worker)) workerHooks.clear();
  }

  async function loadAll() {
    // Python waits for the table to be painted, but its files do not. A hidden tab draws no frames.
    const painted = document.hidden || new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const fetching = download();
    for (const href of yukonSite.modules) addToHead("link", { rel: "modulepreload", href });
    started = startPython(fetching, painted);
    await Promise.all([started, startPyScript()]);
  }

  function keepEarlyInput(event) {
    earlyEvents.push(event);
    if (event.type === "pointerup") event.target.closest?.("[data-card]")?.classList.add("awaited");
  }

  // In ?variant=russian#deal=123 the query is meant as part of the link, so our fields join the fragment.
  function takeUpQuery() {
    const fields = location.search.slice(1).split(/&(?:amp;)?/);
    const isOurs = (field) => yukonSite.linkFields.includes(field.split("=")[0].toLowerCase());
    if (!fields.some(isOurs)) return;
    const address = new URL(location);
    address.hash = [...fields.filter(isOurs), location.hash.slice(1)].filter(Boolean).join("&");
    address.search = fields.filter((field) => !isOurs(field)).join("&");
    history.replaceState(history.state, "", address);
  }

  // A language's own address outranks the browser's languages, but not a link or the player's choice.
  function preferPageLanguage() {
    const { lang } = document.documentElement;
    if (lang === yukonSite.fallbackLanguage) return;
    Object.defineProperty(navigator, "languages", { value: [lang, ...navigator.languages] });
  }

  function start() {
    if (document.body.dataset.state === "error") return; // floor.js has said why.
    if (!window.yukonSite || location.protocol === "file:") {
      showFailure(
        "Yukon cannot start from a plain file. Run “python3 -m game” in its folder, or put the built site on a " +
          "web server. Игра не запускается из файла: выполните «python3 -m game» или разместите сайт на сервере.",
      );
      return;
    }
    takeUpQuery();
    preferPageLanguage();
    byId("about").hidden = true;
    yukonView.paintFirst();
    byId("message").textContent = words().loading;
    byId("retry").addEventListener("click", () => location.reload());
    if (typeof WebAssembly !== "object") return fail("no_webassembly");
    const { signal } = loading;
    for (const type of EARLY_EVENTS) addEventListener(type, keepEarlyInput, { signal });
    addEventListener("unhandledrejection", (event) => fail("load_failed", event.reason), { signal });
    addEventListener("py:done", () => hasBegun || fail("load_failed", "Python ended early"), { signal });
    advance(0);
    loadAll().catch((error) => fail("load_failed", error));
  }

  start();

  return {
    python: () => started,

    // Python's script has run without an error, though the game may still wait for its store.
    begin: () => (hasBegun = true),

    // Python is running: give it the input that it missed.
    handOver() {
      loading.abort();
      clearTimeout(stallTimer);
      window.fetch = realFetch;
      yukonOffline.waitFor(yukonMemory.settle(snapshot, document.body.dataset.start === "afresh"));
      yukonFrames.prepareCourts();
      byId("retry").hidden = true;
      for (const card of document.querySelectorAll(".awaited")) card.classList.remove("awaited");
      return earlyEvents.splice(0);
    },

    // The snapshot serves one worker only, so the one that follows a failure starts afresh.
    startWorker() {
      const worker = new Worker(yukonSite.worker, { type: "module" });
      worker.postMessage({ parts, snapshot, maxTouchPoints: navigator.maxTouchPoints }, snapshot ? [snapshot.buffer] : []);
      snapshot = undefined;
      yukonFrames.putBefore(worker);
      return worker;
    },
  };
})();
