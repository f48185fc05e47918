// The worker that makes the snapshot.
import { bytesOf, download, responseOf, serveAsFetched } from "./downloads.js";
import { boot, install, installSecond, STDLIB } from "./engine.js";

async function make({ build, site, urls }) {
  for (const [name, url] of Object.entries(urls)) serveAsFetched(name, await fetch(url));
  serveAsFetched(STDLIB, await responseOf(download(build.stdlib, site)));
  const [rest, ...second] = await Promise.all([build.rest, ...build.second].map((pack) => bytesOf(download(pack, site))));
  const pyodide = await boot(build, site, { _makeSnapshot: true }, {});
  installSecond(pyodide, build, second);
  install(pyodide, build.rest.path, rest);
  pyodide.runPython("from pyrules_web.browser import archives; archives.add(archives.REST)");
  pyodide.runPython("from pyrules_web.browser import warm_up; warm_up.everything()");
  const snapshot = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAP8.length;
  const start = snapshot.length - size;
  const used = snapshot.subarray(start, snapshot.findLastIndex(Boolean) + 1);
  return { header: new Blob([snapshot.subarray(0, start)]), memory: new Blob([used]), size };
}

onmessage = ({ data }) =>
  make(data).then((parts) => postMessage(parts), (error) => {
    console.warn("No snapshot was made:", error);
    postMessage(null);
  });
