/** What the build tells the service worker. Paths are relative to the app's folder. */
export interface Release {
  readonly version: string;
  /** The script that holds the app's shell. Its name changes with any other asset's. */
  readonly entry: string;
  readonly files: readonly string[];
}

/** From a page: the player wants the waiting release now, or the page has started with the script at `entry`. */
export type PageMessage = { readonly type: 'activate' } | { readonly type: 'started'; readonly entry: string };
