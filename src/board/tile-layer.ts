import type { Cell } from '../core/grid.ts';
import { createSprite, paint, type Sprite, type Tile, type TileId } from './tile.ts';

export interface ShownTile {
  tile: Tile;
  /** The classes that highlight it. */
  marks: readonly string[];
  readonly element: HTMLElement;
}

/** Cells by the class that their tiles get. */
export type Highlights = Readonly<Record<string, readonly Cell[] | undefined>>;

const NO_MARKS: readonly string[] = [];

/** The tiles on a board, by identity. They are kept outside Preact, since a cascade moves hundreds at once. */
export class TileLayer {
  readonly #shown = new Map<TileId, ShownTile>();

  readonly #allowsImages: boolean;

  constructor(
    readonly element: HTMLElement,
    allowsImages: boolean,
  ) {
    this.#allowsImages = allowsImages;
  }

  get(id: TileId): ShownTile | undefined {
    return this.#shown.get(id);
  }

  /** Adds a tile, or updates the one with its identity. */
  put(tile: Tile): HTMLElement {
    const shown = this.#shown.get(tile.id);
    if (shown) {
      this.#repaint(shown, { tile });
      return shown.element;
    }
    const element = this.element.appendChild(createSprite(this.#spriteOf(tile, NO_MARKS), 'tile'));
    this.#shown.set(tile.id, { tile, marks: NO_MARKS, element });
    return element;
  }

  /** Puts tiles inside a new, empty tile at 0,0, so that they move with it. Removing that one lets them out. */
  gather(id: TileId, members: readonly TileId[]): void {
    // Two cells wide, so that it is never taken for the tile on a cell.
    const carrier = this.put({ id, x: 0, y: 0, width: 2, art: '', className: 'carrier' });
    carrier.append(...members.flatMap((member) => this.#shown.get(member)?.element ?? []));
  }

  remove(id: TileId): void {
    const element = this.#shown.get(id)?.element;
    element?.replaceWith(...element.querySelectorAll('.tile'));
    this.#shown.delete(id);
  }

  /** Shows exactly these tiles. */
  sync(tiles: readonly Tile[]): void {
    const wanted = new Set(tiles.map(({ id }) => id));
    for (const id of this.#shown.keys()) if (!wanted.has(id)) this.remove(id);
    for (const tile of tiles) this.put(tile);
  }

  /** The one-cell tiles that stand on these cells. */
  at(cells: readonly Cell[]): ShownTile[] {
    if (cells.length === 0) return [];
    const keys = new Set(cells.map(({ x, y }) => `${x},${y}`));
    return [...this.#shown.values()].filter(
      ({ tile }) => (tile.width ?? 1) * (tile.height ?? 1) === 1 && keys.has(`${tile.x},${tile.y}`),
    );
  }

  highlight(highlights: Highlights): void {
    const wanted = new Map<ShownTile, string[]>();
    for (const [name, cells = []] of Object.entries(highlights)) {
      for (const shown of this.at(cells)) wanted.set(shown, [...(wanted.get(shown) ?? []), name]);
    }
    for (const shown of this.#shown.values()) {
      const marks = wanted.get(shown) ?? NO_MARKS;
      if (marks !== shown.marks) this.#repaint(shown, { marks });
    }
  }

  /** A highlighted tile is drawn as elements, which a style sheet can reach. */
  #spriteOf(tile: Tile, marks: readonly string[]): Sprite {
    if (marks.length > 0) return { ...tile, image: undefined, className: [tile.className, ...marks].join(' ') };
    return this.#allowsImages ? tile : { ...tile, image: undefined };
  }

  #repaint(shown: ShownTile, change: Partial<ShownTile>): void {
    const before = this.#spriteOf(shown.tile, shown.marks);
    Object.assign(shown, change);
    paint(shown.element, this.#spriteOf(shown.tile, shown.marks), before);
  }
}
