// A copy of Python's memory with everything imported, so that a return visit skips the importing.
// It is made on the device, in a worker that never sees a record or a real roll, because browsers differ in
// how they lay memory out. So it is keyed to the build and to the browser.
import { download, responseOf, serveAsFetched } from "./downloads.js";
import { boot, CORE, STDLIB, WASM } from "./engine.js";

const MEMORY = "memory";
const REFUSED = "refused";
// How long a browser may take to store the machine code that it compiled while the worker ran.
const CODE_CACHED_AFTER_MS = 4000;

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
    const memory = await caches.match(this.url(MEMORY), { cacheName: this.name });
    if (!memory) return undefined;
    const _loadSnapshot = memory.arrayBuffer();
    for (const part of [WASM, CORE]) serveAsFetched(part, fetch(this.url(part)));
    serveAsFetched(STDLIB, new Response(""));
    return () => boot(this.build, this.site, { _loadSnapshot }, true);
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
    const worker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
    try {
      worker.postMessage({ build, site, urls: { [WASM]: this.url(WASM), [CORE]: this.url(CORE) } });
      const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
      if (!data) return false;
      await this.keep(MEMORY, new Response(data));
      await new Promise((resolve) => setTimeout(resolve, CODE_CACHED_AFTER_MS));
      return true;
    } finally {
      worker.terminate();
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
