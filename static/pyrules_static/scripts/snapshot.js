// A copy of Python's memory with everything imported, so that a return visit skips the importing.
// It is made on the device, in a worker that never sees a record or a real roll, because browsers differ in
// how they lay memory out. So it is keyed to the build and to the browser.
import { bytesOf, download, responseOf, serveAsFetched } from "./downloads.js";
import { boot, STDLIB } from "./engine.js";

const PLAN = "plan";
const REFUSED = "refused";
const PARTS = ["python", "core", "memory"];
// All that the linker reads of pydantic-core's bytes, once it is compiled, is the section that they start with.
const CORE_HEAD_BYTES = 1024;
// How long a browser may take to store the machine code that it compiled while the worker ran.
const CODE_CACHED_AFTER_MS = 4000;

/** A promise of each part. The worker stays, since the browser stores newly compiled code through it. */
function read(worker, urls) {
  worker.postMessage(urls);
  const promised = (part) =>
    new Promise((resolve, reject) => {
      worker.addEventListener("error", reject);
      worker.addEventListener("message", function take({ data }) {
        if (data.part !== part) return;
        worker.removeEventListener("message", take);
        data.error ? reject(new Error(data.error)) : resolve(data.value);
      });
    });
  return Object.fromEntries(PARTS.map((part) => [part, promised(part)]));
}

function fill(module, { size, stretches }, memory) {
  module.growMemory(size);
  let at = 0;
  for (const [start, end] of stretches) module.HEAPU8.set(memory.subarray(at, (at += end - start)), start);
  if (at !== memory.length) throw new Error("The snapshot is cut short.");
}

export class Snapshots {
  constructor(build, site) {
    Object.assign(this, { build, site, family: `pyrules-snapshot ${site} ` });
    this.name = `${this.family}${build.id} ${navigator.userAgent}`;
    this.urls = Object.fromEntries(PARTS.map((part) => [part, this.url(part)]));
  }

  /** The service worker serves these addresses. A browser keeps compiled code only for wasm that it fetched. */
  url(part) {
    return new URL(`snapshot/${this.build.id}/${part}`, this.site).href;
  }

  /** A function that restores the snapshot, or nothing if there is none. */
  async find(reader) {
    if (!reader) return undefined;
    const plan = await (await caches.match(this.url(PLAN), { cacheName: this.name }))?.json();
    if (!plan) return reader.terminate();
    const { python, core, memory } = read(reader, this.urls);
    serveAsFetched(STDLIB, new Response(""));
    // Pyodide is given only the snapshot's header, so that it need not wait for the memory before it links.
    return () =>
      boot(this.build, this.site, { _loadSnapshot: Uint8Array.from(plan.header) }, {
        python,
        core,
        coreHead: Uint8Array.from(plan.coreHead),
        fill: async (module) => fill(module, plan, new Uint8Array(await memory)),
      });
  }

  /** Makes a snapshot, unless one has already failed here. Resolves to whether it did. */
  async make() {
    const { build, site } = this;
    const older = (await caches.keys()).filter((name) => name.startsWith(this.family) && name !== this.name);
    await Promise.all(older.map((name) => caches.delete(name)));
    if (await caches.match(this.url(REFUSED), { cacheName: this.name })) return false;
    // The page does all the storing, since WebKit drops what a worker has put in a cache.
    const core = await bytesOf(download(build.second.find(({ path }) => path === build.core), site));
    const coreHead = core.slice(0, CORE_HEAD_BYTES);
    await this.keep("core", new Response(core, { headers: { "Content-Type": "application/wasm" } }));
    await this.keep("python", await responseOf(download(build.wasm, site)));
    const maker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
    try {
      maker.postMessage({ build, site, urls: this.urls, coreHead });
      const { data: made } = await new Promise((onmessage, onerror) => Object.assign(maker, { onmessage, onerror }));
      if (!made) return false;
      await this.keep("memory", new Response(made.memory));
      await this.keep(PLAN, new Response(JSON.stringify({ ...made.plan, coreHead: [...coreHead] })));
      await new Promise((resolve) => setTimeout(resolve, CODE_CACHED_AFTER_MS));
      return true;
    } finally {
      maker.terminate();
    }
  }

  async keep(part, response) {
    await (await caches.open(this.name)).put(this.url(part), response);
  }

  /** Throws the snapshot away, and makes no other for this build and browser. */
  async refuse() {
    await caches.delete(this.name);
    await this.keep(REFUSED, new Response(""));
  }
}
