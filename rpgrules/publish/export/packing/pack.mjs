// Runs pack.py on Pyodide, in the folder that holds the downloads.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs"));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/downloads", process.cwd());
pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
for (const name of ["python_stdlib", "packages"]) {
  pyodide.globals.get("pack")(`/downloads/${name}`, `/downloads/${name}.zip`);
}
