// The worker that makes the snapshot.
import { bytesOf, download, responseOf, serveAsFetched } from "./downloads.js";
import { boot, install, installSecond, STDLIB } from "./engine.js";

const PAGE = 2 ** 16;

/** The stretches of memory that hold anything, as [start, end]. The stack and the end of the heap are empty. */
function stretchesIn(memory) {
  const stretches = [];
  for (let start = 0; start < memory.length; start += PAGE) {
    if (!memory.subarray(start, start + PAGE).some(Boolean)) continue;
    if (stretches.at(-1)?.[1] !== start) stretches.push([start]);
    stretches.at(-1)[1] = start + PAGE;
  }
  return stretches;
}

async function make({ build, site, urls, coreHead }) {
  const [python, core] = [urls.python, urls.core].map((url) => WebAssembly.compileStreaming(fetch(url)));
  serveAsFetched(STDLIB, await responseOf(download(build.stdlib, site)));
  const [rest, ...second] = await Promise.all([build.rest, ...build.second].map((pack) => bytesOf(download(pack, site))));
  const pyodide = await boot(build, site, { _makeSnapshot: true }, { python, core, coreHead });
  installSecond(pyodide, build, second);
  install(pyodide, build.rest.path, rest);
  pyodide.runPython("from pyrules_web.browser import archives; archives.add(archives.REST)");
  pyodide.runPython("from pyrules_web.browser import warm_up; warm_up.everything()");
  const snapshot = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAP8.length;
  const start = snapshot.length - size;
  const stretches = stretchesIn(snapshot.subarray(start));
  const memory = new Blob(stretches.map(([from, to]) => snapshot.subarray(start + from, start + to)));
  return { memory, plan: { size, stretches, header: [...snapshot.subarray(0, start)] } };
}

onmessage = ({ data }) =>
  make(data).then((parts) => postMessage(parts), (error) => {
    console.warn("No snapshot was made:", error);
    postMessage(null);
  });
