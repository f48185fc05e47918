// Packs are gzipped by the build and unpacked here, so they are small from any host, whatever its settings.
const plainFetch = globalThis.fetch.bind(globalThis);
const expected = new Map();

/** Starts a pack downloading. `body` streams its content, and `finished` settles once it has all arrived. */
export async function download(pack, count = () => {}) {
  const trouble = (why) => new Error(`Could not fetch ${pack.url}: ${why}. Check the connection.`);
  const response = await plainFetch(pack.url).catch(() => Promise.reject(trouble("no answer")));
  if (!response.ok) throw trouble(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const [body, drain] = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")).tee();
  const finished = drain.pipeTo(new WritableStream()).catch(() => Promise.reject(trouble("it arrived damaged")));
  return { body, finished };
}

/** Pyodide and PyScript fetch files by name, late and one after another. This has the answer waiting. */
export function serveAsFetched(name, downloading) {
  expected.set(name, downloading);
  return downloading;
}

globalThis.fetch = async (resource, options) => {
  const name = String(resource.url ?? resource).split("/").pop();
  const downloading = expected.get(name);
  if (!downloading) return plainFetch(resource, options);
  expected.delete(name);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response((await downloading).body, { headers: { "Content-Type": type } });
};
