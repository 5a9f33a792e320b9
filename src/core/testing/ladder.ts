// A third party's game, written against the public contract alone: take the digits in rising order.
import {
  type CommonState,
  commonState,
  createChance,
  type Game,
  integerSetting,
  levelOf,
  type Solver,
  settingValue,
  TileboxError,
  writeLevel,
} from '../index.ts';

interface State extends CommonState {
  readonly cells: readonly string[];
  readonly floor: number;
}

const floorSetting = integerSetting(0, 9);
const canTake = (state: State, index: number): boolean => Number(state.cells[index]) >= state.floor;

export const ladder: Game<State, { type: 'taken'; index: number }> = {
  id: 'ladder',
  format: {
    game: 'ladder',
    spaced: false,
    empty: '.',
    expected: '0-9 .',
    settings: { floor: floorSetting },
    cell: (text) => (/^[\d.]$/.test(text) ? text : undefined),
  },
  presets: { plain: {} },
  dealSettings: {},
  deal({ seed = 0 } = {}) {
    const cells = createChance(seed).shuffle([...'123456']);
    const solution = [...'123456'].map((digit) => String(cells.indexOf(digit)));
    return { board: writeLevel(ladder.format, { width: 3, height: 2, cells, settings: [] }), solution };
  },
  start: (level) => ({
    ...commonState(level),
    cells: level.cells,
    floor: settingValue(level.settings, 'floor', floorSetting) ?? 0,
  }),
  snapshot: (state) => levelOf(state, state.cells, { floor: state.floor || undefined }),
  legalMoves: (state) => state.cells.flatMap((_, index) => (canTake(state, index) ? String(index) : [])),
  apply(state, move) {
    if (move.startsWith('t:')) return { state, events: [] };
    const index = Number(move);
    if (!canTake(state, index)) throw new TileboxError('ladder.too-low', 'That digit cannot be taken.');
    const chance = createChance(state.seed);
    const score = state.score + 1 + chance.below(1000);
    const next = { cells: state.cells.with(index, '.'), floor: Number(state.cells[index]), seed: chance.seed(), score };
    return { state: { ...state, ...next }, events: [{ type: 'taken', index }] };
  },
  status(state) {
    if (state.cells.every((cell) => cell === '.')) return 'won';
    return ladder.legalMoves(state).length > 0 ? 'playing' : 'over';
  },
};

export const ladderSolver: Solver<State> = {
  game: ladder,
  defaultGoal: () => 'clear',
  *solve(start, _, context) {
    const moves: string[] = [];
    let state = start;
    while (ladder.status(state) === 'playing') {
      if (context.spent() >= 1) return { result: 'unknown', moves: [], score: start.score, optimal: false };
      const { cells } = state;
      const [lowest] = ladder.legalMoves(state).sort((a, b) => Number(cells[Number(a)]) - Number(cells[Number(b)]));
      moves.push(lowest);
      state = ladder.apply(state, lowest).state;
      yield;
    }
    return ladder.status(state) === 'won'
      ? { result: 'solved', moves, score: state.score, optimal: true }
      : { result: 'unsolvable', moves: [], score: start.score, optimal: false };
  },
};
