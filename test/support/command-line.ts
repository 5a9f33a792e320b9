// Just enough of a shell to run the commands in the docs on any system: quotes, pipes, `echo`, `cat` and `>`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { games } from '../../src/games/index.ts';
import { scratch, tilebox } from '../cli.ts';

/** Budgets are cut down: a sample has to work, not to reach its record. */
const CAPS = { '--time': 0.3, '--runs': 8, '--count': 3 };
const GAME_OF = {
  notebook: 'pentomino',
  pack: 'pentomino',
  count: 'pentomino',
  solutions: 'pentomino',
  sheet: 'pentomino',
  playtest: 'match3',
  tune: 'match3',
};
const STAND_INS = {
  pentomino: 'game: pentomino\n\n#####\n#####\n#####\n',
  match3: `game: match3\nmoves: 3\ngoal: score 150\n\n${'? ? ? ? ?\n'.repeat(5)}`,
  notebook: 'UUFFP\nUFFPP\nUUFPP\n',
  xml: '<Solutions></Solutions>',
  csv: 'cat,gatto\ndog,cane\nowl,gufo\nfox,volpe\n',
};

const wordsOf = (line: string) =>
  [...line.matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);

/** Runs lines in a folder of their own, so that one page's files do not reach another's. */
export class CommandLine {
  readonly folder: string;
  readonly #standIns = new Set<string>();

  constructor(name: string) {
    this.folder = join(scratch, name.replace(/\W/g, '-'));
    mkdirSync(this.folder, { recursive: true });
  }

  write(file: string, content: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), content);
    this.#standIns.delete(file);
  }

  /** Gives the output of a line. A command that finds bad input or usage throws. */
  run(line: string, { capped = true } = {}): string {
    const [, pipeline, target] = /^(.*?)(?: > (\S+))?(?: +# .*)?$/.exec(line);
    const output = pipeline.split(' | ').reduce((input, stage) => this.#runStage(wordsOf(stage), input, capped), '');
    if (target) this.write(target, output);
    return target ? '' : output;
  }

  #runStage(words: string[], input: string, capped: boolean): string {
    const [program, ...given] = words[0] === 'npx' ? words.slice(1) : words;
    if (program === 'echo') return `${given.join(' ')}\n`;
    if (program === 'cat') return given.map((file) => readFileSync(join(this.folder, file), 'utf8')).join('');
    if (program !== 'tilebox') return input;
    const args = given.map((word, at) => {
      const cap = capped && CAPS[given[at - 1]];
      return cap ? String(Math.min(cap, Number(word))) : word.replace(/\*(?=\.\w+$)/, 'one');
    });
    if (capped && /^(solve|review)$/.test(args[0]) && !args.includes('--time'))
      args.push('--time', String(CAPS['--time']));
    // A server never ends by itself, and a level takes seconds to make. With --help their flags are still checked.
    if (args[0] === 'play' || args[0] === 'generate') args.push('--help');
    // So few runs cannot tell a win rate, and `tune` would refuse to write.
    if (args.includes('--write')) args.push('--force');
    this.#provideFiles(args);
    const { status, stdout, stderr } = tilebox(args, { input, cwd: this.folder });
    if (status !== 0 && status !== 1) throw new Error(`tilebox ${args.join(' ')} exits with ${status}: ${stderr}`);
    return stdout;
  }

  /** Makes up the files that a sample supposes the reader to have. */
  #provideFiles(args: string[]): void {
    const game = games.find(({ id }) => id === (GAME_OF[args[0]] ?? args[1]));
    for (const [at, file] of args.entries()) {
      if (args[at - 1] === '--out' || args[at - 1] === '--csv') continue;
      if (!/\.(txt|xml|csv)$/.test(file) || (existsSync(join(this.folder, file)) && !this.#standIns.has(file)))
        continue;
      if (args[at - 1] === '--moves') this.write(file, '');
      else this.write(file, STAND_INS[file.slice(-3)] ?? STAND_INS[args[0]] ?? STAND_INS[game.id] ?? game.deal().board);
      this.#standIns.add(file);
    }
  }
}
