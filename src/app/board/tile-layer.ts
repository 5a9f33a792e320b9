import type { Cell } from '../../core/grid.ts';
import { createSprite, paint, type Tile, type TileId } from './tile.ts';

export interface ShownTile {
  tile: Tile;
  readonly element: HTMLElement;
}

/** Cells by the class that their tiles get. */
export type Highlights = Readonly<Record<string, readonly Cell[] | undefined>>;

/** The tiles on a board, by identity. They are kept outside Preact, since a cascade moves hundreds at once. */
export class TileLayer {
  readonly #shown = new Map<TileId, ShownTile>();
  #highlighted: [HTMLElement, string][] = [];

  constructor(readonly element: HTMLElement) {}

  get(id: TileId): ShownTile | undefined {
    return this.#shown.get(id);
  }

  /** Adds a tile, or updates the one with its identity. */
  put(tile: Tile): HTMLElement {
    const shown = this.#shown.get(tile.id);
    if (shown) {
      paint(shown.element, tile, shown.tile);
      shown.tile = tile;
      return shown.element;
    }
    const element = this.element.appendChild(createSprite(tile, 'tile'));
    this.#shown.set(tile.id, { tile, element });
    return element;
  }

  remove(id: TileId): void {
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  /** Shows exactly these tiles. */
  sync(tiles: readonly Tile[]): void {
    const wanted = new Set(tiles.map(({ id }) => id));
    for (const id of this.#shown.keys()) if (!wanted.has(id)) this.remove(id);
    for (const tile of tiles) this.put(tile);
  }

  /** The elements of the one-cell tiles that stand on these cells. */
  at(cells: readonly Cell[]): HTMLElement[] {
    if (cells.length === 0) return [];
    const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
    return [...this.#shown.values()]
      .filter(({ tile }) => (tile.width ?? 1) * (tile.height ?? 1) === 1 && keys.has(`${tile.x},${tile.y}`))
      .map(({ element }) => element);
  }

  highlight(highlights: Highlights): void {
    for (const [element, name] of this.#highlighted) element.classList.remove(name);
    this.#highlighted = Object.entries(highlights).flatMap(([name, cells = []]) =>
      this.at(cells).map((element): [HTMLElement, string] => [element, name]),
    );
    for (const [element, name] of this.#highlighted) element.classList.add(name);
  }
}
