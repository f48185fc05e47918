// Starts the app: shows a shared roll at once, fetches Python, and hands the page over to it.
const root = document.documentElement;
const build = JSON.parse(document.getElementById("build").textContent);
const STALLED_AFTER_MS = 120_000;

function fail(reason) {
  if (root.dataset.engine !== "loading") return;
  root.dataset.engine = "failed";
  document.getElementById("reason").textContent = reason?.message ?? String(reason);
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

try {
  const { preview } = await import("./preview.js");
  preview();
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("This browser is too old, or has WebAssembly turned off.");
  }
  const { download, serveAsFetched } = await import("./downloads.js");
  const total = build.waves.flat().reduce((sum, pack) => sum + pack.size, 0);
  let received = 0;
  const count = (bytes) => progress((0.9 * (received += bytes)) / total, "Fetching the rules engine…");

  // Python boots from the first wave while the second is still arriving.
  let wave = Promise.resolve();
  for (const packs of build.waves) {
    const earlier = wave;
    const streams = packs.map((pack) => serveAsFetched(pack.name, earlier.then(() => download(pack, count))));
    wave = Promise.all(streams.map(async (stream) => (await stream).finished));
  }
  wave.then(() => {
    progress(0.92, "Starting Python…");
    setTimeout(fail, STALLED_AFTER_MS, "Python did not start. The device may be short of memory.");
  }, fail);

  const [{ patch, scrollToTop }, { keepOffline }] = await Promise.all([import("./patch.js"), import("./offline.js")]);
  let rest;
  globalThis.pyrules = {
    patch,
    scrollToTop,
    fail,
    fault,
    async fetchRest() {
      rest ??= download(build.rest).then(({ body }) => new Response(body).arrayBuffer());
      try {
        const archive = new Uint8Array(await rest);
        keepOffline();
        return archive;
      } catch (error) {
        rest = undefined;
        throw error;
      }
    },
    ready() {
      root.dataset.engine = "ready";
      if (rollWanted) document.querySelector(`#dock [data-tap='["roll"]']`)?.click();
    },
  };

  const { hooks } = await import(new URL(build.pyscript, location.href));
  // PyScript calls Function() only for worker hooks. Without any, the page needs no 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
} catch (error) {
  fail(error);
}
