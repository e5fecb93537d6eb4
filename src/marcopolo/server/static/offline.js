// The service worker of a site with no server: it keeps one whole release, and serves the page from that.
// The site's builder puts RELEASE before this: its version, and the checksum of each file.

const HOME = new URL(".", location);
const CACHE = `marcopolo ${HOME.pathname} ${RELEASE.version}`;

async function fetchWhole(path, options) {
  const answer = await fetch(path, { cache: "no-cache", ...options });
  if (!answer.ok) throw new Error(`${path} is missing`);
  return answer;
}

/** It fails unless every file is of this release, and the browser then stays with the release before. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(RELEASE.files)) {
    if (await cache.match(path)) continue;
    // A pack's name is its digest, so that of an earlier release is as good.
    const earlier = path.startsWith("packs/") && (await caches.match(path));
    await cache.put(path, earlier || (await fetchWhole(path, { integrity })));
  }
  // Some hosts add to a page, so it has no checksum.
  const page = await (await fetchWhole("index.html")).text();
  if (!page.includes(RELEASE.version)) throw new Error("the page is of another release");
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** A page of the release before, which is still open, finds its own files in its own cache. */
async function answer(request, address) {
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.source.postMessage(RELEASE.version));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname.slice(HOME.pathname.length);
  if (origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return;
  if (/^(index\.html)?$/.test(path)) event.respondWith(answer(event.request, HOME));
  else if (/^(static|packs|v-\w+)\//.test(path)) event.respondWith(answer(event.request, pathname));
});
