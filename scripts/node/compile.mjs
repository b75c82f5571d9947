// Usage: node compile.mjs FOLDER. Runs compile.py under Pyodide, whose Python alone can make the
// bytecode that it will load.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/work", process.argv[2]);
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
