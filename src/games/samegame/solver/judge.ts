import { advance } from '../../../core/game.ts';
import { cellAt, readCell, writeCell } from '../../../core/grid.ts';
import type { Judge, Slip } from '../../../core/judge.ts';
import { estimated, type Reason } from '../../../core/reason.ts';
import type { Goal, Hint } from '../../../core/solver.ts';
import { samegame } from '../index.ts';
import { colourCounts, groupAt } from '../rules.ts';
import { groupPoints } from '../scoring.ts';
import type { PlacedBall, SameGameState } from '../state.ts';
import { lastMarbles, whyLost } from './dead-end.ts';
import { cellsOf, idsOf, reason } from './reasons.ts';

type Group = readonly PlacedBall[];

const groupOf = (state: SameGameState, move: string): Group => groupAt(state, readCell(state, move));
const ids = (group: Group): number[] => group.map(({ id }) => id);
const largest = (groups: readonly Group[]): Group => groups.reduce((a, b) => (b.length > a.length ? b : a), []);

/** The groups that a line takes, and where it ends. */
function follow(start: SameGameState, line: readonly string[]): { groups: Group[]; end: SameGameState } {
  let end = start;
  const groups = line.map((move) => {
    const group = groupOf(end, move);
    end = advance(samegame, end, move);
    return group;
  });
  return { groups, end };
}

/** Takes the same marbles in the same order, as far as they still make groups, and then whatever is left. */
function carry(before: SameGameState, move: string, line: readonly string[]): string[] {
  const moves: string[] = [];
  let state = advance(samegame, before, move);
  const play = (next: string): void => {
    moves.push(next);
    state = advance(samegame, state, next);
  };
  for (const group of follow(before, line).groups) {
    const wanted = new Set(ids(group));
    const at = state.balls.findIndex(
      (ball, index) => ball && wanted.has(ball.id) && groupAt(state, cellAt(state, index)).length > 0,
    );
    if (at >= 0) play(writeCell(cellAt(state, at)));
  }
  while (samegame.status(state) === 'playing') play(samegame.legalMoves(state)[0]);
  return moves;
}

const factsOf = (state: SameGameState, group: Group): Record<'colour' | 'count' | 'points', number> => ({
  colour: group[0].colour,
  count: group.length,
  points: groupPoints(state, group.length),
});

/** A group that the move makes out of marbles that were apart: by choice one that a lone marble joins, or the largest. */
function whatJoins(state: SameGameState, move: string, goal: Goal): Reason | undefined {
  const after = advance(samegame, state, move);
  const sizeBefore = new Map(
    samegame.legalMoves(state).flatMap((each) => groupOf(state, each).map(({ id }, _, all) => [id, all.length])),
  );
  const grown = samegame
    .legalMoves(after)
    .map((each) => groupOf(after, each))
    .filter((group) => group.every(({ id }) => (sizeBefore.get(id) ?? 1) < group.length));
  const lone = goal === 'clear' && grown.flat().find(({ id }) => !sizeBefore.has(id));
  if (lone) return reason('samegame.rescues', cellsOf(state, [lone.id]), { colour: lone.colour });
  const group = largest(grown);
  return group[0] && reason('samegame.joins', cellsOf(state, ids(group)), factsOf(state, group));
}

/** A group this large is what a line is about. */
const LARGE_GROUP = 6;

function whyGood(state: SameGameState, line: readonly string[], goal: Goal): Reason | undefined {
  const { groups } = follow(state, line);
  const [taken] = groups;
  const about = (code: 'whole-colour' | 'takes-largest' | 'saves', group: Group): Reason =>
    reason(`samegame.${code}`, cellsOf(state, ids(group)), factsOf(state, group));
  if (taken.length === colourCounts(state)[taken[0].colour]) return about('whole-colour', taken);
  const joins = whatJoins(state, line[0], goal);
  const prize = largest(groups);
  if (goal === 'clear' || prize.length < LARGE_GROUP) return joins;
  if (prize === taken) return about('takes-largest', taken);
  return joins?.params.colour === prize[0].colour ? joins : about('saves', prize);
}

function whyCostly({ state, grade, better, rest }: Slip<SameGameState>): Reason | undefined {
  const best = follow(state, better);
  const played = follow(state, [grade.move, ...rest]);
  const [prize, instead] = [largest(best.groups), largest(played.groups)];
  const lost = groupPoints(state, prize.length) - groupPoints(state, instead.length);
  const missesBonus = idsOf(best.end).length === 0 && idsOf(played.end).length > 0;
  const mark = (found: Reason): Reason => estimated(found, grade.exact);
  if (missesBonus && state.bonus > Math.max(lost, 0)) {
    return mark(reason('samegame.missed-bonus', cellsOf(state, idsOf(played.end)), { points: state.bonus }));
  }
  // A group explains a cost only if it is a good part of it.
  if (lost * 3 < grade.cost) return undefined;
  const cells = cellsOf(state, ids(prize));
  const isBroken = ids(played.groups[0]).some((id) => ids(prize).includes(id));
  const facts = { ...factsOf(state, prize), instead: instead.length };
  return mark(reason(isBroken ? 'samegame.broke-up' : 'samegame.missed-group', cells, facts));
}

/** The columns that the move's group stands in. */
function columnsOf(state: SameGameState, move: string): string[] {
  const columns = new Set(groupOf(state, move).map(({ x }) => x));
  return cellsOf(
    state,
    state.balls.flatMap((ball, index) => (ball && columns.has(index % state.width) ? ball.id : [])),
  );
}

export const judge: Judge<SameGameState> = {
  carry,
  whyLost,
  whyCostly,
  *explain(state, hint, goal): Generator<undefined, Hint, void> {
    yield;
    // Someone who has not said that they play for points wants to know first that the board cannot be cleared.
    const obstacle = goal === 'score' ? undefined : lastMarbles(state);
    const found = obstacle ?? whyGood(state, hint.moves, goal ?? 'score');
    return { ...hint, reason: found, look: columnsOf(state, hint.moves[0]) };
  },
};
