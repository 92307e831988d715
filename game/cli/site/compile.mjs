// Runs compile_inside.py in Pyodide, the only Python 3.14 at hand, on the work folder given.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
// Bytecode keeps its line numbers but not its columns, which are a fifth of the download.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/job", folder);
python.runPython(readFileSync(new URL("compile_inside.py", import.meta.url), "utf8"));
