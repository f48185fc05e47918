// A copy of Python's memory with everything imported, so that a return visit skips the importing.
// It is made on the device, in a worker that never sees a record or a real roll, because browsers differ in
// how they lay memory out. So it is keyed to the build and to the browser.
import { download, responseOf, serveAsFetched } from "./downloads.js";
import { boot, CORE, STDLIB, WASM } from "./engine.js";

const HEADER = "header";
const MEMORY = "memory";
const REFUSED = "refused";
// How long a browser may take to store the machine code that it compiled while the worker ran.
const CODE_CACHED_AFTER_MS = 4000;

/** Has a worker answer one message. */
async function ask(script, message, lingerMs = 0) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  try {
    worker.postMessage(message);
    return (await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }))).data;
  } finally {
    setTimeout(() => worker.terminate(), lingerMs);
  }
}

export class Snapshots {
  constructor(build, site) {
    Object.assign(this, { build, site, family: `pyrules-snapshot ${site} ` });
    this.name = `${this.family}${build.id} ${navigator.userAgent}`;
  }

  /** The service worker serves these addresses. A browser keeps compiled code only for wasm that it fetched. */
  url(part) {
    return new URL(`snapshot/${this.build.id}/${part}`, this.site).href;
  }

  /** A function that restores the snapshot, or nothing if there is none. */
  async find() {
    if (!navigator.serviceWorker.controller) return undefined;
    const header = await caches.match(this.url(HEADER), { cacheName: this.name });
    if (!header) return undefined;
    const reading = ask("snapshot-reader.js", this.url(MEMORY));
    for (const part of [WASM, CORE]) serveAsFetched(part, fetch(this.url(part)));
    serveAsFetched(STDLIB, new Response(""));
    // Pyodide is given only the header, so that it need not wait for the memory before it compiles.
    const fill = async (module) => {
      const memory = new Uint8Array(await reading);
      if (String(memory.length) !== header.headers.get("Used")) throw new Error("The snapshot is cut short.");
      module.growMemory(Number(header.headers.get("Heap")));
      module.HEAPU8.set(memory);
    };
    return () => boot(this.build, this.site, { _loadSnapshot: header.arrayBuffer() }, { fill });
  }

  /** Makes a snapshot, unless one has already failed here. Resolves to whether it did. */
  async make() {
    const { build, site } = this;
    const older = (await caches.keys()).filter((name) => name.startsWith(this.family) && name !== this.name);
    await Promise.all(older.map((name) => caches.delete(name)));
    if (await caches.match(this.url(REFUSED), { cacheName: this.name })) return false;
    // The page does all the storing, since WebKit drops what a worker has put in a cache.
    const packs = { [WASM]: build.wasm, [CORE]: build.second.find(({ path }) => path === build.core) };
    for (const [part, pack] of Object.entries(packs)) await this.keep(part, await responseOf(download(pack, site)));
    const urls = { [WASM]: this.url(WASM), [CORE]: this.url(CORE) };
    const made = await ask("snapshot-maker.js", { build, site, urls }, CODE_CACHED_AFTER_MS);
    if (!made) return false;
    await this.keep(MEMORY, new Response(made.memory));
    await this.keep(HEADER, new Response(made.header, { headers: { Heap: made.size, Used: made.memory.size } }));
    await new Promise((resolve) => setTimeout(resolve, CODE_CACHED_AFTER_MS));
    return true;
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
