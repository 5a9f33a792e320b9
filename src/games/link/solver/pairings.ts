import type { Table, TilePair } from '../table.ts';

/** What is decided about who pairs with whom: pairs that are ruled out, in a stack that can be unwound. */
export class Pairings {
  /** A square matrix for each kind: `row[a] + column[b]` is 1 where a and b may not pair. */
  readonly #ruledOut: Uint8Array;
  readonly #row: Int32Array;
  readonly #column: Int32Array;
  readonly #trail: TilePair[] = [];
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.#row = new Int32Array(table.kindOf.length);
    this.#column = new Int32Array(table.kindOf.length);
    let size = 0;
    for (const peers of table.tilesOfKind) {
      peers.forEach((tile, place) => {
        this.#row[tile] = size;
        this.#column[tile] = place;
        size += peers.length;
      });
    }
    this.#ruledOut = new Uint8Array(size);
  }

  /** A mark to unwind to. */
  get mark(): number {
    return this.#trail.length;
  }

  allows(a: number, b: number): boolean {
    return a !== b && this.#ruledOut[this.#row[a] + this.#column[b]] === 0 && this.#table.mayPair(a, b);
  }

  /** Decides that two tiles leave together. */
  join([a, b]: TilePair): void {
    for (const other of this.#othersOf(a, b)) {
      this.#ruleOut(a, other);
      this.#ruleOut(b, other);
    }
  }

  /** Decides that two tiles do not leave together. Of four tiles, the other two then cannot either. */
  part([a, b]: TilePair): void {
    this.#ruleOut(a, b);
    const others = this.#othersOf(a, b);
    if (others.length === 2) this.#ruleOut(others[0], others[1]);
  }

  unwind(mark: number): void {
    for (const [a, b] of this.#trail.splice(mark)) this.#set(a, b, 0);
  }

  #othersOf(a: number, b: number): number[] {
    return this.#table.tilesOfKind[this.#table.kindOf[a]].filter((tile) => tile !== a && tile !== b);
  }

  #ruleOut(a: number, b: number): void {
    if (!this.allows(a, b)) return;
    this.#set(a, b, 1);
    this.#trail.push([a, b]);
  }

  #set(a: number, b: number, value: number): void {
    this.#ruledOut[this.#row[a] + this.#column[b]] = value;
    this.#ruledOut[this.#row[b] + this.#column[a]] = value;
  }
}
