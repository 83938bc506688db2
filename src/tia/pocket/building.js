// Runs `job.py` under Pyodide, with the current folder as `/job`. `building.py` lays that folder out.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

async function start() {
  if (!existsSync("manifest.json")) {
    // Bytecode is much smaller when it knows lines but not columns.
    return (await import("pyodide")).loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
  }
  const manifest = JSON.parse(readFileSync("manifest.json", "utf8"));
  const { startPython } = await import(pathToFileURL(manifest.files.loader.name).href);
  return (await startPython(manifest, async (url) => new Response(readFileSync(url)))).pyodide;
}

try {
  const pyodide = await start();
  pyodide.mountNodeFS("/job", ".");
  await pyodide.runPythonAsync(readFileSync("job.py", "utf8"));
  process.exit(0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
