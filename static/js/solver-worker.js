// Starts the solver's Python from the parts that boot.js sends. game/web/worker.py takes over the messages.
import "../vendor/pyodide/pyodide.asm.js";

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  self.postMessage(JSON.stringify({ failed: String(event.reason) }));
});

self.onmessage = async ({ data: { parts, snapshot, maxTouchPoints } }) => {
  // As it loads, Pyodide tells an iPad from a Mac by this, which a worker lacks. iOS 18 crashes if it cannot.
  navigator.maxTouchPoints ??= maxTouchPoints;
  const { restore, startAfresh } = await import("./python.js");
  const python = await (snapshot ? restore(parts, snapshot).catch(() => startAfresh(parts)) : startAfresh(parts));
  python.pyimport("game.web.worker").serve();
};
