// The service worker, which keeps the whole site for use offline.
// `scripts/site` writes one line above this one, which sets `RELEASE`.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, files: string[]}} */
const release = Reflect.get(self, "RELEASE");
// Other sites may share this host, under other paths.
const OURS = `mechconvert ${worker.registration.scope} `;

worker.addEventListener("install", (event) => {
  const keep = async () => {
    // Every other file's address changes with its release.
    const fresh = (/** @type {string} */ file) =>
      new Request(file, { cache: file.startsWith(release.name) ? "default" : "reload" });
    // While a host is being updated, it may still give the page of the release before.
    const page = await fetch(fresh("./"));
    if (!(await page.clone().text()).includes(release.name)) throw new Error("not yet published");
    const isNew = !(await caches.has(OURS + release.name));
    const cache = await caches.open(OURS + release.name);
    await cache.addAll(release.files.map(fresh)).catch(async (error) => {
      if (isNew) await caches.delete(OURS + release.name);
      throw error;
    });
    await cache.put("./", page);
    await worker.skipWaiting();
  };
  event.waitUntil(keep());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(OURS) && name !== OURS + release.name,
    );
    // The release before this one stays, for a tab that is still open on it.
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const find = async () => {
    const url = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
    const kept = await caches.match(url, { cacheName: OURS + release.name });
    return kept ?? (await caches.match(url)) ?? fetch(event.request);
  };
  event.respondWith(find());
});
