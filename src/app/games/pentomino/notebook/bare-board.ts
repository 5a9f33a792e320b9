import type { PentominoState } from '../../../../games/pentomino/state.ts';

let latest: { key: string; board: PentominoState } | undefined;

/** A position without its pieces or its name: what a notebook is about. It is one object until another board is asked for. */
export function bareBoardOf(state: PentominoState): PentominoState {
  const { width, outline, optional, pieces, flip, rotate, gaps } = state;
  const key = JSON.stringify([width, outline, optional, pieces, flip, rotate, gaps]);
  if (latest?.key !== key) {
    const board = {
      ...state,
      name: undefined,
      seed: '0',
      score: 0,
      designerData: undefined,
      placed: [],
      ids: undefined,
    };
    latest = { key, board };
  }
  return latest.board;
}

export const latestBoard = (): PentominoState | undefined => latest?.board;
