import type { StoredNetwork } from '../network.ts';
export const TILES: readonly StoredNetwork[] = [{ sizes: [1, 1], weights: '0 0' }];
