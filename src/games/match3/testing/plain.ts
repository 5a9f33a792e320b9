// The rules once more, as plainly as possible and sharing no code with the engine: a grid of strings and sets of
// `x,y`. It has no chance, so refills come from a script, and it neither shuffles nor spreads chocolate.

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const key = (x, y) => `${x},${y}`;
const place = (cell) => cell.split(',').map(Number);
const colourOf = (tile) => (/^[yprbgk]/.test(tile ?? '') ? tile[0] : undefined);
const isSweet = (tile) => /^[yprbgk@]/.test(tile);
const isSpecial = (tile) => /[-|*@]/.test(tile);
const canMove = (tile) => tile === '&' || (isSweet(tile) && !tile.endsWith('!'));

export class PlainGame {
  tiles = new Map();
  jelly = new Map();
  collected = { y: 0, p: 0, r: 0, b: 0, g: 0, k: 0, ingredients: 0 };

  constructor({ cells, width, height, script, rules, score }) {
    Object.assign(this, { width, height, rules, score, script: script.map((tiles) => [...tiles]) });
    cells.forEach((cell, i) => {
      this.tiles.set(key(i % width, Math.floor(i / width)), cell.replace(/~/g, ''));
      this.jelly.set(key(i % width, Math.floor(i / width)), cell.split('~').length - 1);
    });
  }

  get cells() {
    return [...this.tiles].map(([cell, tile]) => tile + '~'.repeat(this.jelly.get(cell)));
  }

  at(x, y) {
    return this.tiles.get(key(x, y));
  }

  where(test) {
    return [...this.tiles.keys()].filter((cell) => test(this.tiles.get(cell), ...place(cell)));
  }

  lines() {
    const lines = [];
    for (const [cell, tile] of this.tiles) {
      const [x, y] = place(cell);
      for (const [dx, dy] of [SIDES[0], SIDES[2]]) {
        if (!colourOf(tile) || colourOf(this.at(x - dx, y - dy)) === tile[0]) continue;
        const cells = [];
        for (let i = 0; colourOf(this.at(x + i * dx, y + i * dy)) === tile[0]; i++)
          cells.push(key(x + i * dx, y + i * dy));
        if (cells.length >= 3) lines.push({ cells, across: dx === 1 });
      }
    }
    return lines;
  }

  matches() {
    let matches = [];
    for (const line of this.lines()) {
      const joined = matches.filter((match) =>
        match.some(({ cells }) => cells.some((cell) => line.cells.includes(cell))),
      );
      matches = [...matches.filter((match) => !joined.includes(match)), [...joined.flat(), line]];
    }
    return matches;
  }

  trade(a, b) {
    const tile = this.tiles.get(a);
    this.tiles.set(a, this.tiles.get(b)).set(b, tile);
  }

  legalMoves() {
    const moves = [];
    for (const [a, first] of this.tiles) {
      for (const [dx, dy] of [SIDES[0], SIDES[2]]) {
        const b = key(place(a)[0] + dx, place(a)[1] + dy);
        const second = this.tiles.get(b);
        if (!second || !canMove(first) || !canMove(second)) continue;
        this.trade(a, b);
        const makesLine = this.lines().length > 0;
        this.trade(a, b);
        const hasRainbow = [first, second].includes('@') && isSweet(first) && isSweet(second);
        if (isSpecial(first) && isSpecial(second)) moves.push(`${a}-${b}`, `${b}-${a}`);
        else if (makesLine || hasRainbow) moves.push(`${a}-${b}`);
      }
    }
    return moves;
  }

  around(cell, test) {
    const [cx, cy] = place(cell);
    return this.where((_, x, y) => test(Math.abs(x - cx), Math.abs(y - cy)));
  }

  blastOf(tile, cell) {
    if (tile.includes('-')) return this.around(cell, (_, dy) => dy === 0);
    if (tile.includes('|')) return this.around(cell, (dx) => dx === 0);
    if (tile.includes('*')) return this.around(cell, (dx, dy) => dx <= 1 && dy <= 1);
    const byColour = [...'yprbgk'].map((colour) => this.where((each) => colourOf(each) === colour));
    return byColour.reduce((most, cells) => (cells.length > most.length ? cells : most));
  }

  /** What a swapped pair covers, or undefined if these two are no pair. */
  pairBlast(from, to) {
    const pair = [this.tiles.get(from), this.tiles.get(to)];
    const others = pair.filter((tile) => tile !== '@');
    if (!pair.every(isSweet) || (others.length === 2 && !pair.every(isSpecial))) return undefined;
    if (others.length === 0) return this.where(() => true);
    if (others.length === 1) {
      const cells = this.where((tile) => colourOf(tile) === others[0][0]);
      if (!isSpecial(others[0])) return cells;
      for (const cell of cells) if (canMove(this.tiles.get(cell))) this.tiles.set(cell, others[0]);
      return [...cells, ...this.blastOf(others[0], to)];
    }
    const bombs = pair.filter((tile) => tile.includes('*')).length;
    return this.around(to, (dx, dy) => (bombs === 2 ? dx <= 2 && dy <= 2 : dx <= bombs || dy <= bombs));
  }

  specialOf(match, swapped) {
    const cells = [...this.tiles.keys()].filter((cell) => match.some((line) => line.cells.includes(cell)));
    const longest = Math.max(...match.map((line) => line.cells.length));
    const colour = this.tiles.get(cells[0])[0];
    const tile = longest >= 5 ? '@' : match.length > 1 ? `${colour}*` : colour + (match[0].across ? '|' : '-');
    const crossing = cells.find((cell) => match.filter((line) => line.cells.includes(cell)).length > 1);
    const wanted = cells.find((cell) => swapped.includes(cell)) ?? crossing ?? cells[Math.floor(cells.length / 2)];
    const spot = [wanted, ...cells].find((cell) => canMove(this.tiles.get(cell)));
    return cells.length > 3 && spot ? [[spot, tile]] : [];
  }

  strike(cell, wave) {
    const tile = this.tiles.get(cell);
    const worn = { '#3': '#2', '#2': '#', '#': '.', '%': '.' }[tile] ?? (tile.endsWith('!') && tile.slice(0, -1));
    if (tile === '_' || tile === '&') return;
    this.tiles.set(cell, worn || '.');
    if (worn) {
      this.score += 20;
      return;
    }
    if (isSweet(tile)) this.score += 10 * wave;
    if (colourOf(tile)) this.collected[tile[0]]++;
    if (this.jelly.get(cell) > 0) this.score += 20;
    this.jelly.set(cell, Math.max(0, this.jelly.get(cell) - 1));
  }

  wave(number, swapped) {
    const matches = this.matches();
    const pair = swapped.length > 0 && this.pairBlast(...swapped);
    if (matches.length === 0 && !pair) return false;
    const matched = matches.flat().flatMap(({ cells }) => cells);
    const beside = matched.flatMap((cell) => SIDES.map(([dx, dy]) => key(place(cell)[0] + dx, place(cell)[1] + dy)));
    const blocks = beside.filter((cell) => /^[#%]/.test(this.tiles.get(cell) ?? ''));
    const hit = new Set([...matched, ...blocks, ...(pair ? [...pair, ...swapped] : [])]);
    for (const cell of hit) {
      const tile = this.tiles.get(cell);
      if (!isSpecial(tile) || !canMove(tile) || (pair && swapped.includes(cell))) continue;
      for (const covered of this.blastOf(tile, cell)) hit.add(covered);
    }
    const made = matches.flatMap((match) => this.specialOf(match, swapped));
    for (const cell of hit) this.strike(cell, number);
    for (const [cell, tile] of made) this.tiles.set(cell, tile);
    return true;
  }

  /** The row of the nearest cell up or down that is none of `skipped`; it may be off the board. */
  nextRow(x, y, way, skipped = '_') {
    let row = y + way;
    while (skipped.includes(this.at(x, row))) row += way;
    return row;
  }

  spawns(x) {
    return this.rules.refill && (this.rules.spawn ?? [x]).includes(x);
  }

  step() {
    const moved = new Set();
    const move = (from, to) => {
      this.trade(from, to);
      moved.add(to);
    };
    for (let x = 0; x < this.width; x++) {
      for (let y = this.height - 1; y >= 0; y--) {
        const under = this.nextRow(x, y, 1);
        if (canMove(this.at(x, y)) && this.at(x, under) === '.') move(key(x, y), key(x, under));
      }
      const top = this.nextRow(x, -1, 1);
      if (this.at(x, top) === '.' && this.spawns(x)) {
        this.hasRunDry ||= this.script[x].length === 0;
        this.tiles.set(key(x, top), this.script[x].shift() ?? '%');
        moved.add(key(x, top));
      }
    }
    for (let y = this.height - 1; y >= 0; y--) {
      for (let x = 0; x < this.width; x++) {
        if (!canMove(this.at(x, y)) || moved.has(key(x, y)) || this.at(x, this.nextRow(x, y, 1)) === '.') continue;
        const side = [x - 1, x + 1].find((column) => {
          const roof = this.at(column, this.nextRow(column, y + 1, -1, '_.'));
          return this.at(column, y + 1) === '.' && (roof ? !canMove(roof) : this.rules.refill && !this.spawns(column));
        });
        if (side !== undefined) move(key(x, y), key(side, y + 1));
      }
    }
    return moved.size > 0;
  }

  fill() {
    while (this.step());
    const arrived = this.where((tile, x, y) => tile === '&' && this.nextRow(x, y, 1) === this.height);
    for (const cell of arrived) this.tiles.set(cell, '.');
    this.collected.ingredients += arrived.length;
    this.score += 100 * arrived.length;
    if (arrived.length > 0) this.fill();
  }

  play(move) {
    const swapped = move.split('-');
    this.trade(...swapped);
    for (let number = 1; this.wave(number, number === 1 ? swapped : []); number++) this.fill();
  }
}
