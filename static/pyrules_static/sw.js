// Serves one whole build from the cache. The build puts `BUILD`, its id and its files, above this line.
const scope = self.registration.scope;
const family = `pyrules ${scope} `;
const name = family + BUILD.id;
const urls = new Set(BUILD.files.map((file) => new URL(file, scope).href));

/** A file of this build. An asset's name holds its hash, so an older build's copy is as good as a new one. */
async function obtain(url) {
  const isAsset = url.startsWith(`${scope}assets/`);
  const response = (isAsset && (await caches.match(url))) || (await fetch(url, isAsset ? {} : { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (url.endsWith(".html") && !(await response.clone().text()).includes(BUILD.id)) {
    throw new Error(`${url} is from another build`);
  }
  // Some hosts redirect index.html to its folder, and a browser will not navigate to a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function fill() {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map((request) => request.url));
  await Promise.all([...urls].filter((url) => !held.has(url)).map(async (url) => cache.put(url, await obtain(url))));
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(older.map((key) => caches.delete(key)));
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => self.clients.claim())));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "fill") {
    const answer = (isWhole) => () => event.ports[0].postMessage(isWhole);
    event.waitUntil(fill().then(answer(true), answer(false)));
  }
});

self.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  const url = path === scope ? `${scope}index.html` : path;
  if (url.startsWith(`${scope}snapshot/`)) return event.respondWith(caches.match(url).then((hit) => hit ?? Response.error()));
  if (!urls.has(url)) return;
  event.respondWith(caches.match(url, { cacheName: name, ignoreVary: true }).then((hit) => hit ?? fetch(event.request)));
});
