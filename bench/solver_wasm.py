"""The solver in Pyodide under Node, beside CPython: python3 -m bench.solver_wasm PYODIDE_FOLDER

Checks that both find the same lines in the same nodes, and measures the time and the worst memory.
The folder holds the files of the npm package pyodide.
"""

import json
import sys
from hashlib import sha256
from math import inf
from pathlib import Path
from time import process_time

from game import deal
from game.rules.variants import VARIANTS
from game.solver.search import Search, solve
from game.solver.walk import MOST_POSITIONS, Walk

ROOT = Path(__file__).resolve().parents[1]
NUMBERS = range(700_001, 700_061)
# Of the first 2,000 deals with two decks, one that stays undecided, so that the planner learns all it can.
HARD_VARIANT, HARD_DEAL, HARD_NODES = "double", 0, 200_000

_SCRIPT = """
const [folder, root] = process.argv.slice(1);
const { loadPyodide } = await import(folder + "/pyodide.mjs");
const pyodide = await loadPyodide();
pyodide.FS.mkdir("/checkout");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/checkout");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/checkout')");
const bench = pyodide.pyimport("bench.solver_wasm");
const megabytes = () => Math.round(pyodide._module.HEAP8.length / 2 ** 20);
bench.answers();
const before = process.cpuUsage();
const digest = bench.answers();
const { user, system } = process.cpuUsage(before);
const usual = megabytes();
bench.fill_memory();
console.log(JSON.stringify({ digest, seconds: (user + system) / 1e6, usual, worst: megabytes() }));
"""


def answers() -> str:
    found = [solve(deal(number, variant), inf, 5000)[:3] for variant in VARIANTS for number in NUMBERS]
    return sha256(repr(found).encode()).hexdigest()


def fill_memory() -> None:
    """Hold a long search and a full walk at once, on the largest table."""
    position = deal(HARD_DEAL, HARD_VARIANT)
    search, walk = Search(position), Walk(position)
    decided = search.advance(inf, HARD_NODES)
    for _ in walk.run(MOST_POSITIONS):
        pass
    if decided or not walk.is_full:
        raise RuntimeError("this deal no longer fills the memory: choose another")


def main() -> None:
    import subprocess  # Not for Pyodide, which imports this module too.

    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    start = process_time()
    digest = answers()
    seconds = process_time() - start
    command = ["node", "--input-type=module", "-e", _SCRIPT, str(Path(sys.argv[1]).resolve()), str(ROOT)]
    wasm = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    if wasm["digest"] != digest:
        raise SystemExit("Pyodide and CPython searched differently")
    print(f"the same verdicts, lines and nodes on {len(NUMBERS)} deals of each variant")
    print(f"CPython {seconds:.1f} s, Pyodide {wasm['seconds']:.1f} s: {wasm['seconds'] / seconds:.2f} times")
    print(f"WebAssembly memory: {wasm['usual']} MB after those deals, {wasm['worst']} MB at worst")


if __name__ == "__main__":
    main()
