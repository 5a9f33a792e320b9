import { createChance } from '../src/core/chance.ts';
import { readBoard, writeBoard } from '../src/core/game.ts';

export const grid = (chance, width, height, cells, gap = '') => {
  const shuffled = chance.shuffle(Array.from({ length: width * height }, (_, i) => cells[i % cells.length]));
  return Array.from({ length: height }, (_, y) => shuffled.slice(y * width, (y + 1) * width).join(gap)).join('\n');
};

/** A small board for each game that a move can lose. */
const SMALL_BOARDS = {
  samegame: (chance) => grid(chance, 4, 4, '012'),
  link: (chance) =>
    `margin: no\ngravity: ${chance.pick(['none', 'down', 'left'])}\n\n${grid(chance, 4, 3, '123', ' ')}`,
  pentomino: (chance) => `pieces: ${chance.pick(['LNPUV', 'FPTUY', 'ILPUWY'])}\n\n#####\n#####\n#####`,
  match3: (chance) =>
    `colours: 4\nmoves: 3\ngoal: collect r ${6 + chance.below(12)}\nseed: ${chance.below(1e6)}\n\n${grid(chance, 4, 4, '?', ' ')}`,
};

export const LOSABLE_GAMES = Object.keys(SMALL_BOARDS);

/** The legal moves, without those that lift a pentomino. */
export const forwardMoves = (game, state) =>
  game.legalMoves(state).filter((move) => game.apply(state, move).events[0]?.type !== 'lifted');

/** Whether a position can be won, by trying every line through the plain rules. */
export function canWin(game, state, known = new Map()) {
  if (game.status(state) !== 'playing') return game.status(state) === 'won';
  const text = writeBoard(game, state);
  if (!known.has(text)) {
    known.set(
      text,
      forwardMoves(game, state).some((move) => canWin(game, game.apply(state, move).state, known)),
    );
  }
  return known.get(text);
}

/** A small board played at random, mostly to its end, with the review that exhaustive search gives it. */
export function smallGame(game, seed, makeBoard = SMALL_BOARDS[game.id]) {
  const chance = createChance(seed);
  const board = makeBoard(chance);
  const states = [readBoard(game, board)];
  const moves = [];
  while (game.status(states.at(-1)) === 'playing' && chance.below(10) > 0) {
    const options = forwardMoves(game, states.at(-1));
    if (options.length === 0) break;
    moves.push(chance.pick(options));
    states.push(game.apply(states.at(-1), moves.at(-1)).state);
  }
  const known = new Map();
  const firstDead = states.findIndex((state) => !canWin(game, state, known));
  const verdict = firstDead < 0 ? 'kept' : firstDead === 0 ? 'hopeless' : 'lost';
  return { board, moves, states, verdict, lostAt: verdict === 'lost' ? firstDead : null };
}
