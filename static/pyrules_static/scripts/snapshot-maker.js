// The worker that makes the snapshot.
import { bytesOf, download, serveAsFetched } from "./downloads.js";
import { boot, CORE, install, installSecond, STDLIB, WASM } from "./engine.js";
import { MEMORY } from "./snapshot.js";

async function make({ build, site }) {
  const packs = [build.wasm, build.stdlib, ...build.second, build.rest];
  const contents = new Map(await Promise.all(packs.map(async (pack) => [pack.path, await bytesOf(download(pack, site))])));
  const blob = (bytes) => new Blob([bytes], { type: "application/wasm" });
  const response = (path) => new Response(blob(contents.get(path)));
  // Unpacked copies are kept beside the memory, so that a restore has nothing to unpack.
  const kept = { [WASM]: blob(contents.get(WASM)), [CORE]: blob(contents.get(build.core)) };
  serveAsFetched(WASM, response(WASM));
  serveAsFetched(STDLIB, response(STDLIB));
  serveAsFetched(CORE, response(build.core));
  const pyodide = await boot(build, site, { _makeSnapshot: true }, true);
  installSecond(pyodide, build, build.second.map(({ path }) => contents.get(path)));
  install(pyodide, build.rest.path, contents.get(build.rest.path));
  pyodide.runPython("from pyrules_web.browser import archives; archives.add(archives.REST)");
  pyodide.runPython("from pyrules_web.browser import warm_up; warm_up.everything()");
  return { ...kept, [MEMORY]: blob(pyodide.makeMemorySnapshot()) };
}

onmessage = ({ data }) =>
  make(data).then(
    (parts) => postMessage(parts),
    (error) => {
      console.warn("No snapshot was made:", error);
      postMessage(null);
    },
  );
