import { signal } from '@preact/signals';

/** The part of the address after `#`. */
export interface Route {
  /** `#/link/level/3` is `['link', 'level', '3']`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Whether the page was loaded at this route, came to it later, or opened it again while there. */
  readonly arrival: 'load' | 'change' | 'again';
  /** The `href` of the route that led here, if one did. */
  readonly previous?: string;
}

export type Query = Readonly<Record<string, string | undefined>>;

function readRoute(arrival: Route['arrival']): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')), arrival };
}

export const route = signal(readRoute('load'));

addEventListener('hashchange', ({ oldURL }) => {
  route.value = { ...readRoute('change'), previous: new URL(oldURL).hash || '#/' };
});

/** The `href` of a route: `hrefOf('link/edit', { board })`. */
export function hrefOf(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\ufffd'))}`,
  );
  return `#/${path}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`;
}

/** Goes to a route, and opens it afresh if it is the current one. */
export function go(href: string): void {
  if (location.hash === href) route.value = readRoute('again');
  else location.hash = href;
}

/** Changes the address to match what is already shown. */
export function renameRoute(href: string): void {
  history.replaceState(null, '', href);
}

/** The whole address of a route, for sharing. */
export const urlOf = (href: string): string => new URL(href, location.href).href;
