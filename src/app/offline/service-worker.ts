// Holds one release of the app in a cache of its own. It is built alone, so it imports nothing but types.

import type { OfflineState, PageMessage, Release, SharedCache } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { scope } = self.registration;
/** Copies of the app in other folders of this host have caches of their own. */
const FAMILY = `tilebox ${scope} `;
const CACHE = FAMILY + RELEASE.version;
const PAGE = `${scope}index.html`;
/** The names in this folder hold a hash of the content, so a copy from any release is good. */
const ASSETS = `${scope}assets/`;

/** A file that takes longer has failed, and is asked for again later. */
const PATIENCE_MS = 60_000;

let filling: Promise<void> | undefined;

async function download(url: string): Promise<Response> {
  const isAsset = url.startsWith(ASSETS);
  const held = isAsset && (await caches.match(url, { ignoreVary: true }));
  if (held) return held;
  const response = await fetch(url, {
    cache: isAsset ? 'default' : 'reload',
    priority: 'low',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  // In the middle of a deployment a host may serve the old page, or its page in place of a missing file.
  const isRight =
    url === PAGE
      ? (await response.clone().text()).includes(RELEASE.entry)
      : !response.headers.get('content-type')?.includes('text/html');
  if (!response.ok || !isRight) throw new Error(`${url} is not part of release ${RELEASE.version}.`);
  // A browser refuses a redirected response as a page, and some hosts redirect index.html to its folder.
  return response.redirected ? new Response(response.body, response) : response;
}

async function missingFiles(): Promise<string[]> {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return RELEASE.files.map((file) => scope + file).filter((url) => !held.has(url));
}

/** Keeps every file that arrives, so that a second try needs only the others. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.allSettled((await missingFiles()).map(async (url) => cache.put(url, await download(url))));
  const [missing] = await missingFiles();
  if (missing) throw new Error(`${missing} could not be held.`);
}

/** Anything else on this origin may clear its caches, so this is done again whenever a file is found to be gone. */
function holdRelease(): Promise<void> {
  filling ??= fill().finally(() => {
    filling = undefined;
  });
  return filling;
}

async function refill(page: MessagePort | undefined): Promise<void> {
  const tell = (state: OfflineState): void => page?.postMessage(state);
  try {
    if ((await missingFiles()).length > 0) {
      tell('waiting');
      await holdRelease();
    }
    tell('ready');
  } catch {
    tell('failed');
  }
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

async function answer(event: FetchEvent, url: string): Promise<Response> {
  const cacheName = url.startsWith(ASSETS) ? undefined : CACHE;
  const held = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (!held) event.waitUntil(refill(undefined));
  return held ?? fetch(event.request);
}

/** Keeps what was shared to the installed app for its page, so that it never reaches the host. */
async function holdShared(request: Request): Promise<Response> {
  const name: SharedCache = 'tilebox-shared';
  await (await caches.open(name)).put(name, new Response(await request.formData()));
  return Response.redirect(`${scope}?shared`, 303);
}

self.addEventListener('install', (event) => event.waitUntil(holdRelease()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'activate') event.waitUntil(self.skipWaiting());
  if (message.type === 'started') event.waitUntil(refill(event.ports[0]).then(() => dropOtherReleases(message.entry)));
});

self.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? PAGE : address;
  const isOurs = url.startsWith(ASSETS) || RELEASE.files.some((file) => scope + file === url);
  if (url === `${scope}share` && event.request.method === 'POST') event.respondWith(holdShared(event.request));
  if (isOurs && event.request.method === 'GET') event.respondWith(answer(event, url));
});
