// Starts the app: shows a shared roll at once, gets Python going, and hands the page over to it.
const root = document.documentElement;
const build = JSON.parse(document.getElementById("build").textContent);
const site = new URL(".", location.href).href;
const STALLED_AFTER_MS = { restored: 20_000, fresh: 120_000 };
const IDLE_AFTER_MS = 3000;

let abandonSnapshot;

function fail(reason) {
  if (root.dataset.engine !== "loading") return;
  const giveUp = () => {
    root.dataset.engine = "failed";
    document.getElementById("reason").textContent = reason?.message ?? String(reason);
  };
  if (abandonSnapshot) abandonSnapshot().then(() => location.reload(), giveUp);
  else giveUp();
}

function fault(message) {
  document.getElementById("fault-message").textContent = message;
  document.getElementById("fault").hidden = false;
}

function progress(fraction, stage) {
  if (root.dataset.engine !== "loading") return;
  document.getElementById("progress").value = fraction;
  document.getElementById("stage").textContent = stage;
}

function startingPython(how) {
  progress(0.92, "Starting Python…");
  setTimeout(fail, STALLED_AFTER_MS[how], "Python did not start. The device may be short of memory.");
}

/** Python boots from the first two packs while the others are still arriving. */
function fromPacks({ bytesOf, download, responseOf, serveAsFetched }, { boot, installSecond, STDLIB, WASM }) {
  const total = [build.wasm, build.stdlib, ...build.second].reduce((sum, pack) => sum + pack.size, 0);
  let received = 0;
  const count = (bytes) => progress((0.9 * (received += bytes)) / total, "Fetching the rules engine…");
  const first = [build.wasm, build.stdlib].map((pack) => download(pack, site, count));
  serveAsFetched(WASM, responseOf(first[0]));
  serveAsFetched(STDLIB, bytesOf(first[1]).then((bytes) => new Response(bytes)));
  const second = Promise.all(first.map(async (each) => (await each).arrived)).then(() =>
    Promise.all(build.second.map((pack) => bytesOf(download(pack, site, count)))),
  );
  second.then(() => startingPython("fresh"), fail);
  return async () => {
    const pyodide = await boot(build, site, {});
    installSecond(pyodide, build, await second);
    return pyodide;
  };
}

function canStore() {
  return new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("pyrules probe"), { onsuccess, onerror })).then(
    () => true,
    (error) => error.preventDefault?.() ?? false,
  );
}

addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));

// A tap on Roll while Python is still loading is kept, and answered when it is ready.
let rollWanted = false;
addEventListener("click", ({ target }) => {
  if (target.matches(".retry")) location.reload();
  if (target.id === "early-roll") {
    rollWanted = true;
    target.ariaBusy = "true";
  }
});

/** A worker takes a while to start, so on a return visit this one does before anything is known of a snapshot. */
async function snapshotReader() {
  if (!navigator.serviceWorker.controller) throw new Error("Nothing is stored yet.");
  return new Worker(new URL("snapshot-reader.js", import.meta.url));
}

try {
  const reader = snapshotReader().catch(() => undefined);
  const modules = ["preview", "snapshot", "downloads", "engine", "patch", "offline"].map((name) => import(`./${name}.js`));
  (await modules.shift()).preview();
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("This browser is too old, or has WebAssembly turned off.");
  }
  const [{ Snapshots }, downloads, engine, page, { keepOffline }] = await Promise.all(modules);
  const snapshots = new Snapshots(build, site);
  const restore = await snapshots.find(await reader).catch(() => undefined);
  if (restore) {
    abandonSnapshot = () => snapshots.refuse();
    startingPython("restored");
  }
  const booting = (restore ?? fromPacks(downloads, engine))();

  async function whileIdle() {
    const isOffline = await keepOffline();
    if (isOffline && !restore) await new Promise((resolve) => setTimeout(resolve, IDLE_AFTER_MS));
    const made = () => snapshots.make().catch(() => false);
    root.dataset.snapshot = restore ? "restored" : isOffline && (await made()) ? "made" : "none";
  }

  let pyodide;
  let rest;
  globalThis.pyrules = {
    ...page,
    fail,
    fault,
    isRestored: Boolean(restore),
    loadPyodide: async () => (pyodide = await booting),
    dropSnapshot: () => snapshots.refuse().catch(() => undefined),
    heapBytes: () => pyodide._module.HEAP8.length,
    fetchRest() {
      const install = (bytes) => engine.install(pyodide, build.rest.path, bytes);
      rest ??= downloads.bytesOf(downloads.download(build.rest, site)).then(install);
      return rest.catch((error) => {
        rest = undefined;
        throw error;
      });
    },
    ready() {
      root.dataset.engine = "ready";
      if (rollWanted) document.querySelector(`#dock [data-tap='["roll"]']`)?.click();
    },
    whileIdle,
  };

  if (restore || (await canStore())) {
    const { hooks } = await import(new URL(`${build.engine}/core.js`, site));
    // PyScript calls Function() only for worker hooks. Without any, the page needs no 'unsafe-eval'.
    hooks.worker.onBeforeRunAsync.clear();
    // Before a script, PyScript would write out, compile and import its `pyscript` package, which ours never uses.
    hooks.main.onReady.add((wrap) => (wrap.runAsync = (code) => wrap.interpreter.runPythonAsync(code)));
  } else {
    // PyScript will not start without IndexedDB, but a table must still be able to roll.
    await (await globalThis.pyrules.loadPyodide()).runPythonAsync(document.querySelector("script[type=py]").text);
  }
} catch (error) {
  fail(error);
}
