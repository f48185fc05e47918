// Runs a Python script in the site's own Pyodide, under Node: node python.mjs RUNTIME SCRIPT [NAME=FOLDER ...]
// Each folder is mounted at /mnt/NAME. The script's last expression, if it is a number, is the exit status.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error?.message ?? error);
  process.exit(1);
});

const [runtime, script, ...mounts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "node_modules/pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" } });
for (const mount of mounts) {
  const [, name, folder] = mount.match(/^(\w+)=(.*)$/s);
  pyodide.mountNodeFS(`/mnt/${name}`, folder);
}
process.exitCode = Number(pyodide.runPython(readFileSync(script, "utf8"))) || 0;
