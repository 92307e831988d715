// Starts Pyodide for the page or the worker, from parts already fetched, and where it can from a memory
// snapshot. That leans on internals of Pyodide, which docs/runtime.md lists.
// pyodide.asm.js must have run first.
import { loadPyodide as load } from "../vendor/pyodide/pyodide.mjs";

const ARCHIVE = "/game.zip";
// Imports make no garbage, so the collector rests until the page or the worker has started.
const PREPARE = `import gc, sys; gc.disable(); sys.path.insert(0, "${ARCHIVE}")`;

// Pyodide has no option for a compiled module or a library in hand, so these stand in while it loads.
async function loadFrom({ wasm, stdlib, game, lock }, options) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  const indexURL = new URL("../vendor/pyodide/", import.meta.url).href;
  globalThis.fetch = async (url, ...rest) =>
    String(url).startsWith(indexURL) ? new Response(String(url).endsWith(".zip") ? stdlib : null) : fetch(url, ...rest);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  try {
    const python = await load({ indexURL, lockFileContents: lock, createPyodideModule, ...options });
    python.FS.writeFile(ARCHIVE, game);
    return python;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function startAfresh(parts) {
  const python = await loadFrom(parts);
  python.runPython(PREPARE);
  return python;
}

// A snapshot is Pyodide's own, a header and then the memory, less what holds nothing: the stack, which
// lies in the middle, and all beyond the heap. That is less than half of it.
const headerSize = (snapshot) => new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true);
const stackOf = (module) => [module._emscripten_stack_get_end(), module._emscripten_stack_get_base()];

// Must be called before Python holds any JavaScript object.
export function takeSnapshot(python) {
  // As an option at loading, this would put a proxy round every object of the page.
  python._api.config._makeSnapshot = true;
  const whole = python.makeMemorySnapshot();
  const start = headerSize(whole);
  const [low, high] = stackOf(python._module);
  const end = python._module._sbrk(0);
  return whole.copyWithin(start + low, start + high, start + end).subarray(0, start + low + end - high);
}

export async function restore(parts, snapshot) {
  const start = headerSize(snapshot);
  async function createRestored(settings) {
    const module = await createPyodideModule(settings);
    const [low, high] = stackOf(module);
    const heap = snapshot.subarray(start + low);
    if (high + heap.length > module.HEAPU8.length) module._emscripten_resize_heap(high + heap.length);
    module.HEAPU8.set(snapshot.subarray(start, start + low));
    module.HEAPU8.set(heap, high);
    snapshot = undefined; // Pyodide keeps its options for ever.
    return module;
  }
  const python = await loadFrom(parts, { createPyodideModule: createRestored, _loadSnapshot: snapshot.slice(0, start) });
  python.pyimport("random").seed();
  python.pyimport("sys").path.insert(0, ARCHIVE); // Pyodide has put the working folder first again.
  return python;
}

// What pyscript.toml names as the interpreter: the Python that boot.js has been starting meanwhile.
export async function loadPyodide({ stdout, stderr }) {
  const python = await yukonBoot.python();
  python.setStdout({ batched: stdout });
  python.setStderr({ batched: stderr });
  return python;
}
