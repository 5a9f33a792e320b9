import { readBoard } from '../../src/core/game.ts';
import { Session } from '../../src/core/session.ts';
import { link } from '../../src/games/link/index.ts';
import { loops } from '../../src/games/loops/index.ts';
import { henrysBoard, readHenryXml, writeHenryXml } from '../../src/games/pentomino/notebook/index.ts';
import { solutions } from '../../src/games/pentomino/solver/index.ts';

export interface ScaleCost {
  readonly ms: number;
  readonly kB: number;
}

interface Scale {
  /** `N` stands for the size. */
  readonly name: string;
  readonly usual: number;
  /** Makes an input of that size, and gives the work of reading it. */
  prepare(size: number): () => unknown;
}

export const SCALES: readonly Scale[] = [
  {
    name: 'Reading a board of N cells',
    usual: 400,
    prepare(cells) {
      const width = cells > 400 ? 64 : 20;
      const text = `${'12 '.repeat(width)}\n`.repeat(Math.round(cells / width));
      return () => readBoard(link, text);
    },
  },
  {
    name: 'Replaying N moves into a session',
    usual: 1000,
    prepare(count) {
      const board = `mode: free\n${'6c2a5\n'.repeat(5)}`;
      return () => {
        const session = new Session(loops, board);
        for (let move = 0; move < count; move++) session.play(`${'RD'[move % 2]}${move % 5}`);
        return session;
      };
    },
  },
  {
    name: 'Reading notebook XML of N solutions',
    usual: 444,
    prepare(count) {
      const all = [...solutions(henrysBoard)];
      const xml = writeHenryXml(Array.from({ length: count }, (_, index) => all[index % all.length]));
      return () => readHenryXml(xml);
    },
  },
];
