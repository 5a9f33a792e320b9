import { terms } from '../../games/samegame/terms.ts';
import type { Venue } from '../../ui/venue.ts';
import './samegame.css';
import type { Params } from '../../core/errors.ts';
import { cellAt, readCell } from '../../core/grid.ts';
import type { Hint } from '../../core/solver.ts';
import { groupAt, type SameGameEvent, type SameGameState, samegame } from '../../games/samegame/index.ts';
import { colourCounts } from '../../games/samegame/rules.ts';
import { endPoints } from '../../games/samegame/scoring.ts';
import { cellsOf } from '../../play/reasons.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { Advice, Ending, GameView, Stat } from '../../play/view.ts';
import { animate } from './animate.ts';
import { defs, marbleDrawing } from './art.ts';
import { messages } from './messages/index.ts';
import { aim } from './preferences.ts';
import { type SameGamePlay, Table } from './Table.tsx';
import { cellName, colourName, marblesText, pointsText } from './words.ts';

const ballsLeft = ({ balls }: SameGameState): number => balls.filter(Boolean).length;

function stats(play: SameGamePlay): Stat[] {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  const par = play.par.value;
  return [
    { ...scoreStat(state, venue), tone: par !== undefined && state.score > Math.max(par, 0) ? 'good' : undefined },
    { label: t('stat.par'), isPar: true, value: par === undefined ? '…' : venue.number(par) },
    { label: t('stat.left'), value: venue.number(ballsLeft(state)) },
  ];
}

/** Points at a group of about four, which is easy to take in. */
function teach(state: SameGameState, _: unknown, venue: Venue): Advice {
  const t = messages(venue);
  const groups = samegame.legalMoves(state).map((move) => groupAt(state, readCell(state, move)));
  const [cells] = groups.sort((a, b) => Math.abs(a.length - 4) - Math.abs(b.length - 4));
  return { text: t(state.group ? 'teach-three' : 'teach'), cells };
}

function announce(events: readonly SameGameEvent[], _: SameGameState, { score }: SameGameState, venue: Venue): string {
  const t = messages(venue);
  const sentences = events.flatMap((event) => {
    if (event.type !== 'removed') return event.type === 'closed' ? t('closed') : [];
    return t('removed', {
      marbles: marblesText(event.balls.length, venue),
      points: pointsText(event.points, venue),
      score,
    });
  });
  return sentences.join(' ');
}

function ending(play: SameGamePlay): Ending {
  const t = messages(play.venue);
  const state = play.state.value;
  const { score } = state;
  // A board that was opened at its end has had no last move to add a bonus or a penalty.
  const points = play.turns.value > 0 ? endPoints(state, colourCounts(state)) : 0;
  const sum = { before: score - points, points: Math.abs(points), score };
  const total = points === 0 ? t('end.plain', sum) : t(points > 0 ? 'end.bonus' : 'end.penalty', sum);
  const beatsPar = score > (play.par.value ?? score);
  return {
    title: t(play.status.value === 'won' ? 'end.won' : 'end.over'),
    isOnlyFigures: points === 0 && !beatsPar,
    detail: beatsPar ? `${total} · ${t('end.par')}` : total,
  };
}

function showHint({ kind, moves: [move], note }: Hint, state: SameGameState, venue: Venue): Advice {
  const t = messages(venue);
  if (move === undefined) return { text: t('hint.lost') };
  const cells = groupAt(state, readCell(state, move));
  const marbles = marblesText(cells.length, venue);
  const score = note?.params?.score;
  if (typeof score === 'number') return { text: t('hint.score', { marbles, points: pointsText(score, venue) }), cells };
  return { text: t(kind === 'winning' ? 'hint.clear' : 'hint.plain', { marbles }), cells };
}

export const view: GameView<SameGameState, SameGameEvent> = {
  game: samegame,
  terms,
  look: {
    defs,
    tiles: (state, { art }) =>
      state.balls.flatMap((ball, index) =>
        ball ? { id: ball.id, ...cellAt(state, index), ...marbleDrawing(ball.colour, art) } : [],
      ),
    cellName,
    animate,
  },
  controls: { Table },
  words: {
    stats,
    teach,
    announce,
    ending,
    showHint,
    where: ({ look }, _, venue) =>
      messages(venue)('hint.where', { count: new Set(cellsOf(look).map(({ x }) => x)).size }),
    nameParams: ({ params }, _, venue): Params =>
      'colour' in params ? { colour: colourName(Number(params.colour), venue) } : {},
    nameMove(move, state, venue) {
      const group = groupAt(state, readCell(state, move));
      return `${colourName(group[0].colour, venue)} ×${venue.number(group.length)}`;
    },
  },
  coaching: { hintWishes: ({ venue }) => ({ goal: aim(venue).peek() }), hasLight: true },
};
