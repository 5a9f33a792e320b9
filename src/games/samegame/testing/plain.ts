// A second, deliberately plain SameGame. It shares nothing with the real one. A board is a list of rows of characters.

export const STANDARD = { scoring: 'n-2', group: 2, bonus: 1000, penalty: true };

/** Grows the set one pass over the board at a time, until a pass adds nothing. */
export function plainGroup(rows, x, y, least = 2) {
  const group = new Set([`${x},${y}`]);
  if (rows[y][x] === '.') return new Set();
  for (let before = 0; before !== group.size; ) {
    before = group.size;
    rows.forEach((row, v) => {
      [...row].forEach((cell, u) => {
        const beside = [`${u - 1},${v}`, `${u + 1},${v}`, `${u},${v - 1}`, `${u},${v + 1}`];
        if (cell === rows[y][x] && beside.some((key) => group.has(key))) group.add(`${u},${v}`);
      });
    });
  }
  return group.size >= least ? group : new Set();
}

export function plainSettle(rows) {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x].replace('.', '')).join(''));
  const kept = columns.filter((column) => column !== '').map((column) => column.padStart(rows.length, '.'));
  return rows.map((row, y) =>
    kept
      .map((column) => column[y])
      .join('')
      .padEnd(row.length, '.'),
  );
}

/** The first cell of each group. */
export function plainMoves(rows, least = 2) {
  const taken = new Set();
  return rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => {
      const group = taken.has(`${x},${y}`) ? [] : [...plainGroup(rows, x, y, least)];
      for (const key of group) taken.add(key);
      return group.slice(0, 1);
    }),
  );
}

export function plainPlay(rows, move, rules = STANDARD) {
  const [x, y] = move.split(',').map(Number);
  const group = plainGroup(rows, x, y);
  const next = plainSettle(
    rows.map((row, v) => [...row].map((cell, u) => (group.has(`${u},${v}`) ? '.' : cell)).join('')),
  );
  const left = next.join('').replaceAll('.', '');
  const status = left === '' ? 'won' : plainMoves(next, rules.group).length === 0 ? 'over' : 'playing';
  const n = group.size;
  const formulas = { 'n-2': n * n - 4 * n + 4, 'n-1': n * n - 2 * n + 1, 'n(n-1)': n * n - n, 'n^2': n * n };
  let points =
    (rules.scoring === 'popstar' ? 5 * n * n : formulas[rules.scoring]) + (status === 'won' ? rules.bonus : 0);
  if (status === 'over' && rules.scoring === 'popstar' && left.length <= 9) {
    points += Math.max(rules.bonus - 20 * left.length * left.length, 0);
  }
  if (status === 'over' && rules.penalty) {
    for (const colour of new Set(left)) points -= Math.max(left.split(colour).length - 3, 0) ** 2;
  }
  return { rows: next, points, status };
}

/** The best score and whether any line clears, by trying every line. */
export function plainBest(rows, rules = STANDARD, known = new Map()) {
  const key = rows.join();
  if (known.has(key)) return known.get(key);
  const results = plainMoves(rows, rules.group).map((move) => {
    const next = plainPlay(rows, move, rules);
    const rest = plainBest(next.rows, rules, known);
    return { points: next.points + rest.points, clears: rest.clears };
  });
  const best = {
    points: results.length > 0 ? Math.max(...results.map(({ points }) => points)) : 0,
    clears: /^[.,]*$/.test(key) || results.some(({ clears }) => clears),
  };
  known.set(key, best);
  return best;
}
