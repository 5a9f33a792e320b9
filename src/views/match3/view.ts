import { terms } from '../../games/match3/terms.ts';
import type { Venue } from '../../ui/venue.ts';
import './match3.css';
import { readPair } from '../../core/grid.ts';
import type { Hint } from '../../core/solver.ts';
import { LOOKS } from '../../games/match3/art.ts';
import type { Match3Event, Match3Goal, Match3State } from '../../games/match3/index.ts';
import { starsOfWin, starsReached } from '../../games/match3/terms.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { Advice, Ending, GameView, Stat } from '../../play/view.ts';
import { game } from './game.ts';
import { look } from './look.ts';
import { messages } from './messages/index.ts';
import { nameParams } from './reasons.ts';
import { shownTotals } from './running-totals.ts';
import { type Match3Play, Table } from './Table.tsx';
import { goalArt } from './tiles.ts';
import { Tools } from './tools.tsx';
import { announce, goalName, goalsLeft } from './words.ts';

const FEW_MOVES = 3;
const HINT_REASONS = ['rainbow', 'bomb', 'clearer', 'propeller', 'blast'] as const;

function goalStat(goal: Match3Goal, { rules }: Match3State, venue: Venue): Stat {
  const { target, left } = goal;
  const shown = left > 0 ? { value: venue.number(left) } : ({ value: '✓', tone: 'good' } as const);
  return {
    label: goalName(goal, venue),
    art: target === 'score' ? undefined : goalArt(target, rules.blockers, venue.art),
    ...shown,
  };
}

/** The score, under the stars that it has reached where the level has any. A win has one at least. */
function starredScore(state: Match3State, venue: Venue): Stat {
  const t = messages(venue);
  const score = scoreStat(state, venue);
  if (!state.rules.stars) return score;
  const reached = game.status(state) === 'won' ? starsOfWin(state) : starsReached(state);
  const stars = [0, 1, 2].map(
    (i) =>
      `<path class="match3-star ${i < reached ? 'lit' : ''}" transform="translate(${i * 54 - 38} ${i === 1 ? 6 : 24}) scale(.68)" d="${LOOKS.y.outline}"/>`,
  );
  return { ...score, label: `${score.label}${t('comma')}${t('stars', { count: reached })}`, art: stars.join('') };
}

function stats(play: Match3Play): Stat[] {
  const { venue } = play;
  const t = messages(venue);
  const state = shownTotals(play.state.value);
  const { movesLeft, goals } = state;
  const isShort = movesLeft !== undefined && movesLeft <= FEW_MOVES && play.status.value !== 'won';
  const moves: Stat = {
    label: t(movesLeft === undefined ? 'stat.played' : 'stat.moves'),
    value: venue.number(movesLeft ?? play.turns.value),
    tone: isShort ? 'bad' : undefined,
  };
  return [
    ...(play.isTimed && movesLeft === undefined ? [] : [moves]),
    ...goals.map((goal) => goalStat(goal, state, venue)),
    starredScore(state, venue),
  ];
}

function ending(play: Match3Play): Ending {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  const points = t('said.points', { count: state.score });
  if (play.status.value === 'won') {
    const stars =
      state.rules.stars && play.record.value.origin.kind !== 'course'
        ? ` ${t('stars', { count: starsOfWin(state) })}`
        : '';
    return { title: t('end.won'), detail: points + stars, isOnlyFigures: !stars };
  }
  return {
    title: t(state.timeLeft === 0 ? 'end.time' : state.movesLeft === 0 ? 'end.moves' : 'end.stuck'),
    detail: state.goals.length > 0 ? t('still-wanted', { goals: goalsLeft(state, venue) }) : points,
    isOnlyFigures: state.goals.length === 0,
  };
}

function showHint({ kind, moves: [move], note }: Hint, state: Match3State, venue: Venue): Advice {
  const t = messages(venue);
  if (move === undefined) return { text: t('hint.lost') };
  const [from, to] = readPair(state, move);
  const way = to.x > from.x ? 'right' : to.x < from.x ? 'left' : to.y > from.y ? 'down' : 'up';
  const swap = t(`swap.${way}`, { row: from.y + 1, column: from.x + 1 });
  const reason = HINT_REASONS.find((each) => note?.code === `match3.hint.${each}`) ?? 'line';
  return { text: t(`hint.${kind === 'winning' ? 'wins' : reason}`, { swap }), cells: [from, to] };
}

function teach(state: Match3State, _: unknown, venue: Venue): Advice {
  const [example] = game.legalMoves(state);
  return { text: messages(venue)('teach'), cells: example ? readPair(state, example) : undefined };
}

export const view: GameView<Match3State, Match3Event> = {
  game,
  terms,
  look,
  controls: { Table, Tools },
  words: {
    stats,
    teach,
    announce,
    ending,
    showHint,
    where: (_hint, _state, venue) => messages(venue)('hint.where'),
    nameParams,
  },
};
