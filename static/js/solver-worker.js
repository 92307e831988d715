// Starts the solver's Python in a worker. game/web/worker.py takes over the messages.
const realFetch = self.fetch;

// The page has just downloaded the runtime: use its copy, whatever the host's cache headers say.
self.fetch = async (resource, options) =>
  (await self.caches?.match(String(resource)).catch(() => undefined)) ?? realFetch(resource, options);

const compileStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  if (response.headers.get("Content-Type") === "application/wasm") return compileStreaming(response, imports);
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
};

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  self.postMessage(JSON.stringify({ failed: String(event.reason) }));
});

(async () => {
  const archive = fetch(new URL("../game.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("../vendor/pyodide/pyodide.mjs");
  const python = await loadPyodide();
  python.FS.writeFile("/game.zip", new Uint8Array(await archive));
  python.runPython("import sys; sys.path.insert(0, '/game.zip'); from game.web.worker import serve; serve()");
})();
