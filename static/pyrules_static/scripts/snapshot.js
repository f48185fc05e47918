// A copy of Python's memory with everything imported, so that a return visit skips the importing.
// It is made on the device, in a worker that never sees a record or rolls a die, because browsers differ in
// how they lay memory out. So it is keyed to the build and to the browser.
import { serveAsFetched } from "./downloads.js";
import { boot, CORE, STDLIB, WASM } from "./engine.js";

export const MEMORY = "memory";
const REFUSED = "refused";

export class Snapshots {
  constructor(build, site) {
    Object.assign(this, { build, site, family: `pyrules-snapshot ${site} ` });
    this.name = `${this.family}${build.id} ${navigator.userAgent}`;
  }

  url(part) {
    return new URL(`snapshot/${part}`, this.site);
  }

  /** A function that restores the snapshot, or nothing if there is none. */
  async find() {
    const match = (part) => caches.match(this.url(part), { cacheName: this.name });
    const [memory, wasm, core] = await Promise.all([MEMORY, WASM, CORE].map(match));
    if (!(memory && wasm && core)) return undefined;
    const _loadSnapshot = memory.arrayBuffer();
    serveAsFetched(WASM, wasm);
    serveAsFetched(CORE, core);
    serveAsFetched(STDLIB, new Response(""));
    return () => boot(this.build, this.site, { _loadSnapshot }, true);
  }

  /** Makes a snapshot in a worker, unless one has already failed here. Resolves to whether it did. */
  async make() {
    const older = (await caches.keys()).filter((name) => name.startsWith(this.family) && name !== this.name);
    await Promise.all(older.map((name) => caches.delete(name)));
    if (await caches.match(this.url(REFUSED), { cacheName: this.name })) return false;
    const worker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
    worker.postMessage({ build: this.build, site: this.site });
    try {
      const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
      // The page does the storing, since WebKit drops what a worker has put in a cache.
      for (const [part, blob] of Object.entries(data ?? {})) await this.keep(part, new Response(blob));
      return Boolean(data);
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
