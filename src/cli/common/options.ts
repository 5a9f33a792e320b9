import { availableParallelism, totalmem } from 'node:os';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { registry } from '../../games/registry.ts';
import { warn } from './failure.ts';
import { didYouMean } from './suggest.ts';
import { matchingFiles } from './wildcards.ts';

const MOST_THREADS = 64;
/** The most that one thread of a search takes. */
const BYTES_OF_A_THREAD = 500e6;
const MOST_SECONDS = 604_800;
/** Names by which players know the games, and which no spelling check would link to them. */
const OTHER_NAMES = new Map([
  ['sweets', 'match3'],
  ['netslide', 'loops'],
  ['lianliankan', 'link'],
  ['onet', 'link'],
  ['shisen-sho', 'link'],
]);

/** Reads a flag's value as a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** Reads a flag's value as one of a few words, in either letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((each) => each === text.toLowerCase());
    if (word) return word;
    throw new InvalidArgumentError(`Expected one of ${words.join(', ')}.${didYouMean(text, words)}`);
  };
}

export function seconds(text: string): number {
  if (/^(\d+|\d*\.\d+)$/.test(text) && Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected seconds above 0 and up to ${MOST_SECONDS}, such as 3 or 0.5.`);
}

export function gameArgument(): Argument {
  const games = Object.keys(registry);
  return new Argument('<game>', games.join(', ')).argParser((text) => {
    const meant = OTHER_NAMES.get(text.toLowerCase());
    if (meant) throw new InvalidArgumentError(`Did you mean “${meant}”?`);
    return oneOf(games)(text);
  });
}

export const fileArgument = (): Argument => new Argument('<file>', 'board text, or - for standard input');

export const filesArgument = (content = 'board text'): Argument =>
  new Argument('<file...>', `${content}, or - for standard input`).argParser<string[]>((name, earlier = []) => [
    ...earlier,
    ...matchingFiles(name),
  ]);

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line, and nothing else');

export const timeOption = (description: string, byDefault: number): Option =>
  new Option('--time <seconds>', description).argParser(seconds).default(byDefault);

/** More threads than the machine runs at once would only take turns, and spend the time on starting. */
function threadCount(text: string): number {
  const asked = wholeNumber(1, MOST_THREADS)(text);
  const most = availableParallelism();
  if (asked > most) warn(`Using --threads ${most}, not ${asked}: this machine runs no more at once.`);
  return Math.min(asked, most);
}

/** One thread a core, as far as they fit in half of the memory of the machine, or of its container. */
function threadsThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), MOST_THREADS, Math.floor(memory / 2 / BYTES_OF_A_THREAD)));
}

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'how many threads to use, at most one a core')
    .argParser(threadCount)
    .default(threadsThatFit(), 'one a core, within half of the memory');

/** The values of `--set`, by key. */
export type Settings = Readonly<Record<string, readonly string[]>>;

function addSetting(text: string, earlier: Settings = {}): Settings {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Expected KEY=VALUE, such as size=10x8.');
  const key = text.slice(0, at).trim().toLowerCase();
  return { ...earlier, [key]: [...(Object.hasOwn(earlier, key) ? earlier[key] : []), text.slice(at + 1).trim()] };
}

export const setOption = (description: string): Option =>
  new Option('--set <key=value>', description).argParser(addSetting);
