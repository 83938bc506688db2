// Runs the Python on standard input under Pyodide. The argument is a job from `pyodide.py`, as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

async function fromSource({ runtime, wheels, mounts }) {
  const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  for (const wheel of wheels) {
    pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: pyodide.sitePackages });
  }
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  pyodide.pyimport("sys").path.append("/src");
  return pyodide;
}

async function fromBundle({ bundle, manifest, parts }) {
  const { startPython } = await import(pathToFileURL(`${bundle}/${manifest.files.loader.name}`).href);
  const { pyodide, mount } = await startPython(manifest, async (url) => new Response(readFileSync(url)));
  await Promise.all(parts.map(mount));
  return pyodide;
}

const [job, code] = [JSON.parse(process.argv[2]), readFileSync(0, "utf8")];
try {
  const pyodide = await (job.bundle ? fromBundle : fromSource)(job);
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
