// Runs the Python on standard input under Pyodide. The argument is JSON: `{runtime, wheels, mounts}`.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { runtime, wheels, mounts } = JSON.parse(process.argv[2]);
const code = readFileSync(0, "utf8");
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const wheel of wheels) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: pyodide.sitePackages });
}
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.pyimport("sys").path.append("/src");
try {
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
