import './rules.css';
import type { ComponentType } from 'preact';
import { readBoard } from '../../../../core/game.ts';
import { readPair } from '../../../../core/grid.ts';
import { type LinkEvent, type LinkState, link } from '../../../../games/link/index.ts';
import { findPath } from '../../../../games/link/paths.ts';
import type { GameView } from '../../../../play/view.ts';
import { pathArt } from '../../../../views/link/marks.ts';
import { defineMessages } from '../../../ui/catalogue.ts';
import { messagesReady } from '../../../ui/venue.ts';
import { Figure } from '../../../widgets/Figure.tsx';
import { en } from './en.ts';

const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});

interface Example {
  readonly topic: 'pair' | 'turns' | 'margin' | 'gravity' | 'stones' | 'stuck' | 'score' | 'credit';
  readonly board: string;
  /** The pairs whose paths are drawn. */
  readonly paths?: readonly string[];
  readonly moves?: readonly string[];
}

const EXAMPLES: readonly Example[] = [
  { topic: 'pair', board: '1 . . 1 . . .\n2 . . 5 3 4 3\n4 5 2 6 6 7 7', paths: ['0,0-3,0', '0,1-2,2', '4,1-6,1'] },
  { topic: 'turns', board: 'margin: no\n1 . 2 3 4\n3 . . . 2\n4 5 5 . 1', paths: ['0,0-4,2'] },
  { topic: 'margin', board: '2 3 4 2 5\n5 4 1 3 1', paths: ['0,0-3,0', '2,1-4,1'] },
  { topic: 'gravity', board: 'gravity: down\n2 3 .\n3 4 2\n1 1 4', paths: ['0,2-1,2'], moves: ['0,2-1,2'] },
  { topic: 'stones', board: '. . . 2 3\n1 # 1 # 2\n3 4 # 4 .', paths: ['0,1-2,1'] },
  { topic: 'stuck', board: '1 2\n2 1', moves: ['shuffle:1,1/2,2'] },
  { topic: 'score', board: '2 2 19 19 34 34', paths: ['0,0-1,0', '2,0-3,0', '4,0-5,0'] },
  { topic: 'credit', board: '15 22 26 29 35 41\n41 35 29 26 22 15' },
];

function drawPaths({ board, paths = [] }: Example): string {
  const state = readBoard(link, board);
  const art = paths.map((move) => {
    const path = findPath(state, ...readPair(state, move)) ?? [];
    return pathArt(state, path, path.length > 4 ? 'refused' : 'taken');
  });
  return art.join('');
}

export async function rulesFor(view: GameView<LinkState, LinkEvent>): Promise<ComponentType> {
  await messagesReady();
  return () => (
    <>
      {EXAMPLES.map((example) => (
        <Figure
          key={example.topic}
          view={view}
          title={t(`rules.${example.topic}`)}
          board={example.board}
          moves={example.moves}
          over={drawPaths(example)}
        >
          {t(`rules.${example.topic}.text`)}
        </Figure>
      ))}
    </>
  );
}
