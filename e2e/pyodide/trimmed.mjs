// Boots Pyodide on nothing but a built site's packs, and runs Python from standard input.
// Usage: node trimmed.mjs RUNTIME SITE
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const [runtime, site] = process.argv.slice(2);
const build = JSON.parse(readFileSync(join(site, "index.html"), "utf8").match(/id="build"[^>]*>(.*?)<\/script>/)[1]);
const unpacked = (pack) => new Uint8Array(gunzipSync(readFileSync(join(site, pack.url))));

const stdLibURL = join(mkdtempSync(join(tmpdir(), "pyrules-")), "stdlib.zip");
writeFileSync(stdLibURL, unpacked(build.stdlib));
const { loadPyodide } = await import(pathToFileURL(join(runtime, "node_modules/pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ stdLibURL });
rmSync(dirname(stdLibURL), { recursive: true });
for (const pack of [...build.second, build.rest]) {
  pyodide.FS.mkdirTree(dirname(pack.path));
  pyodide.FS.writeFile(pack.path, unpacked(pack));
}
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
