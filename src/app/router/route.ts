import { signal } from '@preact/signals';
import { openSheets } from '../ui/Sheet.tsx';

/** The part of the address after `#`, and how the player came to it. */
export interface Route {
  /** `#/link/level/3` is `['link', 'level', '3']`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** A `visit` was asked for, as by a link; a `return` is a load, Back or Forward; `again` opens it while there. */
  readonly arrival: 'visit' | 'return' | 'again';
  /** The `href` of the page of this app that lies before it in the history, without its query. */
  readonly from?: string;
}

export type Query = Readonly<Record<string, string | undefined>>;

/** What the browser's history keeps with each page. */
interface Entry {
  readonly id: number;
  readonly from?: string;
  /** A second entry for the same page, which an open sheet adds so that Back closes it. */
  readonly isSpare?: boolean;
}

const withoutQuery = (href: string): string => href.split('?')[0] || '#/';

let entry: Entry = history.state ?? { id: Math.random() };
let shownHref = location.hash;
let isGoingBack = false;
/** Each page's latest address. A change to that of its spare entry does not reach its own. */
const renamed = new Map<number, string>();
history.replaceState(entry, '');

function readRoute(arrival: Route['arrival']): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return {
    path: path.split('/').filter(Boolean),
    query: new URLSearchParams(query.join('?')),
    arrival,
    from: entry.from,
  };
}

export const route = signal(readRoute('return'));

function arrive(arrival: Route['arrival']): void {
  shownHref = location.hash;
  route.value = readRoute(arrival);
}

function write(next: Entry, href: string, replaces: boolean): void {
  entry = next;
  if (replaces) history.replaceState(entry, '', href);
  else history.pushState(entry, '', href);
}

const nextEntry = (): Entry => ({ id: Math.random(), from: withoutQuery(shownHref) });

/** The `href` of a route: `hrefOf('link/edit', { board })`. */
export function hrefOf(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\ufffd'))}`,
  );
  return `#/${path}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`;
}

/** The whole address of a route, for sharing. */
export const urlOf = (href: string): string => new URL(href, location.href).href;

/** Goes to a route, and opens it afresh if it is the current one. */
export function go(href: string): void {
  const isHere = urlOf(href) === location.href;
  if (!isHere) write(nextEntry(), href, entry.isSpare === true);
  arrive(isHere ? 'again' : 'visit');
}

/** Goes to a route in place of this one, so that Back leads where it would have led from here. */
export function goInstead(href: string): void {
  const isHere = urlOf(href) === location.href;
  renameRoute(href);
  arrive(isHere ? 'again' : 'visit');
}

/** Goes back to the page that led here, or to `fallback` if none did. */
export function goBack(fallback: string): void {
  if (entry.from === undefined) goInstead(fallback);
  else if (!isGoingBack) {
    isGoingBack = true;
    history.go(entry.isSpare ? -2 : -1);
  }
}

/** Goes to a page that stands above this one: back, if that is where the player came from. */
export function goUp(href: string): void {
  if (entry.from === href) goBack(href);
  else goInstead(href);
}

/** Changes the address to match what is already shown. */
export function renameRoute(href: string): void {
  write(entry, href, true);
  shownHref = location.hash;
  renamed.set(entry.id, href);
}

/** Makes a link's click act by one of the ways above. A click that opens another tab is left to the browser. */
export const byLink =
  (act: () => void) =>
  (event: MouseEvent): void => {
    if (event.defaultPrevented || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  };

function coverSheets(): void {
  if (openSheets.peek().length > 0 && !entry.isSpare) write({ ...entry, isSpare: true }, location.href, false);
}

function onHistoryMove(): void {
  const reached: Entry | null = history.state;
  const left = entry;
  isGoingBack = false;
  if (reached?.id !== left.id) {
    // An entry without a state is new: its address was typed, or set from outside.
    write(reached ?? nextEntry(), (reached && renamed.get(reached.id)) ?? location.href, true);
    arrive(reached ? 'return' : 'visit');
    return;
  }
  write(reached, shownHref || location.href, true);
  if (!left.isSpare || reached.isSpare) return;
  const sheets = openSheets.peek();
  // The spare entry of a sheet that was closed by other means is no step of the player's.
  if (sheets.length === 0) history.back();
  sheets.at(-1)?.close();
}

/** Follows links, Back and Forward from now on. */
export function followHistory(): void {
  addEventListener('popstate', onHistoryMove);
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest?.('a[href^="#/"]')?.getAttribute('href');
    if (href) byLink(() => go(href))(event);
  });
  openSheets.subscribe(coverSheets);
}
