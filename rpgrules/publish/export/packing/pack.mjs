// Runs a function of pack.py on Pyodide, in the working folder: `node pack.mjs PYODIDE_FOLDER FUNCTION`.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, name] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/folder", process.cwd());
pyodide.FS.chdir("/folder");
pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
pyodide.globals.get(name)();
