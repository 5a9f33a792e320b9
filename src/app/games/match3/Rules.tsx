import type { ComponentType } from 'preact';
import { readPair } from '../../../core/grid.ts';
import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import type { GameView } from '../../../play/view.ts';
import { Stars } from '../../../ui/Stars.tsx';
import { swapArrow } from '../../../views/match3/tiles.ts';
import { venue } from '../../ui/venue.ts';
import { Figure } from '../../widgets/Figure.tsx';
import { t } from './messages/index.ts';

const SIZE = { width: 5, height: 4 };

const FIGURES = [
  { topic: 'lines', rows: 'y b g p k/g p r b y/b r y r g/k g p y b', move: '2,1-2,2' },
  { topic: 'goals', rows: 'goal: biscuits/y b g p k/g p r b y/b r y r g/k # # # b', move: '2,1-2,2' },
  {
    topic: 'finale',
    rows: 'moves: 3/goal: score 30/finale: yes/y b g p k/g p r b y/b r y r g/k g p y b',
    move: '2,1-2,2',
  },
  { topic: 'clearers', rows: 'y r g p k/g p b r y/b b y b g/k g p y r', move: '2,1-2,2' },
  { topic: 'bombs', rows: 'y r g p k/b p g r y/r g y g g/k b p y r', move: '1,2-2,2' },
  { topic: 'rainbows', rows: 'y r g b k/g b p r y/p p y p p/k g b y r', move: '2,1-2,2' },
  { topic: 'pairs', rows: 'y r g p k/g p b r y/b r- y| b g/k g p y r', move: '1,2-2,2' },
  { topic: 'biscuits', rows: 'y b g p k/g p r b y/b r y r g/k # #2 #3 b', move: '2,1-2,2' },
  { topic: 'jelly', rows: 'y b g p k/g p r b y/b~ r~ y~ r~~ g~/k g p y b', move: '2,1-2,2' },
  { topic: 'locks', rows: 'y b g p k/g p r b y/b r! y r g/k g p y! b', move: '2,1-2,2' },
  { topic: 'chocolate', rows: 'y b g p k/g p r b y/b r y r g/% % p y %', move: '2,1-2,2' },
  { topic: 'ingredients', rows: 'y b g p k/g & r b y/b r y r g/k g p y b', move: '2,1-2,2' },
  { topic: 'propellers', rows: 'square: propeller/y b g p k/g r r b y/b r y r g/k g p y #', move: '3,2-2,2' },
  {
    topic: 'gifts',
    rows: 'blocker: gift hit r/blocker: box hit b/y b g p k/g p r b y/b r y r g/k gift p box b',
    move: '2,1-2,2',
  },
  {
    topic: 'stones',
    rows: 'blocker: stone hit blast/y b g p k/g p r b y/stone r- y r stone/k stone p y b',
    move: '2,1-2,2',
  },
  {
    topic: 'coconuts',
    rows: 'blocker: nut layers 2 falls/y nut g p k/g nut r b y/b r y r g/k g p y b',
    move: '2,1-2,2',
  },
  {
    topic: 'foam',
    rows: 'blocker: foam layers 2 spreads/y b r p k/g r y r y/b p g y g/k foam foam foam b',
    move: '2,0-2,1',
  },
  { topic: 'boosters', rows: 'boosters: swap 1/y b g p k/g p r b y/b r y k g/k g p y b', move: 'swap:2,1-2,2' },
] as const;

/** So many figures come before the stars. */
const BASICS = 2;

/** The other topics are told by the lesson of the level that brings them in. */
const OWN_TEXTS = ['lines', 'goals', 'finale', 'pairs', 'boosters'] as const;

const hasOwnText = (topic: string): topic is (typeof OWN_TEXTS)[number] => OWN_TEXTS.some((own) => own === topic);

export const rulesOf = (view: GameView<Match3State, Match3Event>): ComponentType =>
  function Rules() {
    const figures = FIGURES.map(({ topic, rows, move }) => (
      <Figure
        key={topic}
        view={view}
        title={t(`rules.${topic}`)}
        board={`refill: none\n${rows.replaceAll('/', '\n')}`}
        moves={[move]}
        over={swapArrow(...readPair(SIZE, move.replace('swap:', '')))}
      >
        {t(hasOwnText(topic) ? `rules.${topic}-text` : `lesson.${topic}`)}
      </Figure>
    ));
    return (
      <>
        {figures.slice(0, BASICS)}
        <section class="card figure">
          <h2>{t('rules.stars')}</h2>
          <div class="figure-stars">
            <Stars count={3} venue={venue} />
          </div>
          <p>{t('rules.stars-text')}</p>
        </section>
        {figures.slice(BASICS)}
      </>
    );
  };
