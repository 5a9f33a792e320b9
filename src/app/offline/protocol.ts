/** What the build tells the service worker. Paths are relative to the app's folder. */
export interface Release {
  readonly version: string;
  /** The script that holds the app's shell. Its name changes with any other asset's. */
  readonly entry: string;
  readonly files: readonly string[];
}

/** From a page to a service worker. */
export type PageMessage =
  /** The player wants the waiting release now. */
  | { readonly type: 'activate' }
  /** The page runs the script at `entry`. The worker fetches what it lacks, and tells the message's port how it stands. */
  | { readonly type: 'started'; readonly entry: string };

export type OfflineState = 'waiting' | 'ready' | 'failed' | 'impossible';

/** The cache, and the key in it, that holds shared files until the page takes them. */
export type SharedCache = 'tilebox-shared';
