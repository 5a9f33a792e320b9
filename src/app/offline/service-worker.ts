// Holds one release of the app in a cache of its own. It is built alone, so it imports nothing but types.

import type { PageMessage, Release } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { scope } = self.registration;
/** Copies of the app in other folders of this host have caches of their own. */
const FAMILY = `tilebox ${scope} `;
const CACHE = FAMILY + RELEASE.version;
const PAGE = `${scope}index.html`;
/** The names in this folder hold a hash of the content, so a copy from any release is good. */
const ASSETS = `${scope}assets/`;

async function download(url: string): Promise<Response> {
  const isAsset = url.startsWith(ASSETS);
  const held = isAsset && (await caches.match(url, { ignoreVary: true }));
  if (held) return held;
  const response = await fetch(url, { cache: isAsset ? 'default' : 'reload', priority: 'low' });
  // In the middle of a deployment a host may serve the old page, or its page in place of a missing file.
  const isRight =
    url === PAGE
      ? (await response.clone().text()).includes(RELEASE.entry)
      : !response.headers.get('content-type')?.includes('text/html');
  if (!response.ok || !isRight) throw new Error(`${url} is not part of release ${RELEASE.version}.`);
  // A browser refuses a redirected response as a page, and some hosts redirect index.html to its folder.
  return response.redirected ? new Response(response.body, response) : response;
}

async function holdRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map(async (file) => cache.put(scope + file, await download(scope + file))));
}

/** Earlier releases stay for as long as a tab might still load part of one. */
async function dropOtherReleases(entry: string): Promise<void> {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll({ type: 'window' });
  const { installing, waiting } = self.registration;
  if (entry !== scope + RELEASE.entry || tabs.length > 1 || installing || waiting) return;
  await Promise.all(
    names.filter((name) => name.startsWith(FAMILY) && name !== CACHE).map((name) => caches.delete(name)),
  );
}

async function answer(request: Request, url: string): Promise<Response> {
  const cacheName = url.startsWith(ASSETS) ? undefined : CACHE;
  const held = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return held ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(holdRelease()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'activate') event.waitUntil(self.skipWaiting());
  if (message.type === 'started') event.waitUntil(dropOtherReleases(message.entry));
});

self.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? PAGE : address;
  const isOurs = url.startsWith(ASSETS) || RELEASE.files.some((file) => scope + file === url);
  if (isOurs && event.request.method === 'GET') event.respondWith(answer(event.request, url));
});
