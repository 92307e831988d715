// Starts the solver's Python from the parts that boot.js sends. game/web/worker.py takes over the messages.
import "../vendor/pyodide/pyodide.asm.js";
import { restore, startAfresh } from "./python.js";

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  self.postMessage(JSON.stringify({ failed: String(event.reason) }));
});

self.onmessage = async ({ data: { parts, snapshot } }) => {
  const python = await (snapshot ? restore(parts, snapshot).catch(() => startAfresh(parts)) : startAfresh(parts));
  python.pyimport("game.web.worker").serve();
};
