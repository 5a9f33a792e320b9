import type { ComponentType } from 'preact';
import { readBoard } from '../../../core/game.ts';
import { readCell } from '../../../core/grid.ts';
import { groupAt, type SameGameEvent, type SameGameState, samegame } from '../../../games/samegame/index.ts';
import type { GameView } from '../../../play/view.ts';
import { Figure } from '../../widgets/Figure.tsx';
import { t } from './messages/index.ts';

const FIGURES = [
  { topic: 'groups', board: '2310\n1002\n3021\n2133', move: '1,1' },
  { topic: 'columns', board: '..3.\n2.10\n0123\n3102', move: '1,2' },
  { topic: 'points', board: '00..\n2200\n0220\n0020', move: '1,2' },
  { topic: 'end', board: '....\n0...\n101.\n0102' },
] as const;

/** Rings the group that a move takes. */
function rings(board: string, move: string): string {
  const state = readBoard(samegame, board);
  const ring = 'r="47" fill="none" stroke="#fff" stroke-width="7"';
  return groupAt(state, readCell(state, move))
    .map(({ x, y }) => `<circle cx="${x * 100 + 50}" cy="${y * 100 + 50}" ${ring}/>`)
    .join('');
}

export const rulesOf = (view: GameView<SameGameState, SameGameEvent>): ComponentType =>
  function Rules() {
    return (
      <>
        {FIGURES.map((figure) => {
          const { topic, board } = figure;
          const played = 'move' in figure ? { moves: [figure.move], over: rings(board, figure.move) } : {};
          return (
            <Figure key={topic} view={view} title={t(`rules.${topic}`)} board={board} {...played}>
              {t(`rules.${topic}-text`)}
            </Figure>
          );
        })}
      </>
    );
  };
