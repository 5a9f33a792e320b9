import type { ComponentType } from 'preact';
import type { LoopsEvent, LoopsState } from '../../../games/loops/state.ts';
import type { GameView } from '../../../play/view.ts';
import { Figure } from '../../widgets/Figure.tsx';
import { t } from './messages/index.ts';

/** Rings a row of a board three cells wide, with an arrow to the right. */
const rowMark = (y: number): string =>
  `<g transform="translate(0 ${y * 100})" fill="none" stroke="#ffe066" stroke-width="6" stroke-linejoin="round">` +
  '<rect width="300" height="100" rx="16"/><path d="M296 32l22 18-22 18z" fill="#ffe066"/></g>';

interface Example {
  readonly name: 'shift' | 'shapes' | 'puzzle' | 'arcade' | 'netslide';
  readonly board: string;
  readonly moves?: readonly string[];
  readonly over?: string;
}

const EXAMPLES: readonly Example[] = [
  { name: 'shift', board: '444\n55f\n111', moves: ['R1'], over: rowMark(1) },
  { name: 'shapes', board: '6c6ac\n3954d\n28b9a' },
  { name: 'puzzle', board: 'mode: puzzle\n6ec\n395\n3a8', moves: ['R1'], over: rowMark(1) },
  { name: 'arcade', board: 'mode: arcade\n6ac46\n56d15\n3b96a' },
  { name: 'netslide', board: '3x3:2v8hebd12vcv2', moves: ['R2', 'U2', 'L0', 'U2'] },
];

export const rulesOf =
  (view: GameView<LoopsState, LoopsEvent>): ComponentType =>
  () => (
    <>
      {EXAMPLES.map(({ name, ...picture }) => (
        <Figure key={name} view={view} title={t(`rules.${name}.title`)} {...picture}>
          {t(`rules.${name}`)}
        </Figure>
      ))}
    </>
  );
