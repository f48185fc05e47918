// Packs are gzipped by the build and unpacked here, so they are small from any host, whatever its settings.
const plainFetch = globalThis.fetch.bind(globalThis);
const waiting = new Map();

/** Starts a pack downloading. `body` streams its content, and `arrived` settles once its last byte is here. */
export async function download(pack, site, count = () => {}) {
  const trouble = (why) => new Error(`Could not fetch ${pack.url}: ${why}. Check the connection.`);
  const response = await plainFetch(new URL(pack.url, site)).catch(() => Promise.reject(trouble("no answer")));
  if (!response.ok) throw trouble(`the server answered ${response.status}`);
  const [packed, counted] = response.body.tee();
  let size = 0;
  const counter = new WritableStream({ write: ({ length }) => count(length, (size += length)) });
  const arrived = counted.pipeTo(counter).then(
    () => size === pack.size || Promise.reject(trouble("it arrived damaged")),
    () => Promise.reject(trouble("it was cut off")),
  );
  return { body: packed.pipeThrough(new DecompressionStream("gzip")), arrived };
}

export async function bytesOf(downloading) {
  const { body, arrived } = await downloading;
  const [buffer] = await Promise.all([new Response(body).arrayBuffer(), arrived]);
  return new Uint8Array(buffer);
}

export async function responseOf(downloading) {
  return new Response((await downloading).body, { headers: { "Content-Type": "application/wasm" } });
}

/** Pyodide fetches its files by name, late and one after another. This has the response waiting. */
export function serveAsFetched(name, response) {
  waiting.set(name, response);
}

globalThis.fetch = async (resource, options) => {
  const name = String(resource.url ?? resource).split("/").pop();
  const response = waiting.get(name);
  waiting.delete(name);
  return response ?? plainFetch(resource, options);
};
