import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { readJson } from '../scripts/shell.js';
import { commands } from '../src/cli/commands/index.ts';
import { readBoard } from '../src/core/game.ts';
import { games } from '../src/games/index.ts';
import { OFFLINE, root, scratch, tilebox } from './cli.ts';
import { CommandLine } from './support/command-line.ts';

const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).map((file) => join('docs', file));
const pages = [...readdirSync(root), ...docs].filter((file) => file.endsWith('.md'));

// Samples import the package by its name, as a user's program does.
mkdirSync(join(scratch, 'node_modules'));
symlinkSync(root, join(scratch, 'node_modules/tilebox'), 'junction');

const withoutTimes = (text: string) => text.replace(/"ms":[\d.]+| +[\d.]+ m?s\b/g, ' TIME').trim();

/** Runs a module. What follows each `// →` must be printed, in that order. */
async function runModule(shell: CommandLine, language: string, code: string) {
  shell.write('sample.mjs', language === 'ts' ? (await transformWithOxc(code, 'sample.ts')).code : code);
  const output = execFileSync(process.execPath, ['sample.mjs'], {
    cwd: shell.folder,
    encoding: 'utf8',
    env: { ...process.env, ...OFFLINE, FORCE_COLOR: '0' },
  });
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, text]) => text);
  expect(output.split('\n').filter((line) => promised.includes(line))).toEqual(promised);
}

function runLines(shell: CommandLine, code: string) {
  for (const line of code.replace(/\\\n/g, '').split('\n')) {
    const script = /\bnpm run ([\w:-]+)/.exec(line)?.[1];
    if (script) expect(readJson('package.json').scripts).toHaveProperty([script]);
    if (/^(npx )?tilebox |^(echo|cat) /.test(line)) shell.run(line);
  }
}

function runTranscript(shell: CommandLine, code: string) {
  for (const part of code.split(/^\$ /m).slice(1)) {
    const [line, ...shown] = part.split('\n');
    expect(withoutTimes(shell.run(line, { capped: false }))).toBe(withoutTimes(shown.join('\n')));
  }
}

describe.each(pages)('%s', (page) => {
  const text = readFileSync(join(root, page), 'utf8');
  const shell = new CommandLine(page);

  for (const { 1: language, 2: file, 3: code, index } of text.matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```/gms)) {
    const title = `the sample at line ${text.slice(0, index).split('\n').length}`;
    const game = games.find(({ id }) => id === /^game: (\w+)/m.exec(code)?.[1]);
    if (file) shell.write(file, code);
    if (language === 'js' || language === 'ts') test(`${title} runs`, () => runModule(shell, language, code));
    else if (language === 'sh') test(`${title} runs`, () => runLines(shell, code));
    else if (language === 'console') test(`${title} prints what it shows`, () => runTranscript(shell, code));
    else if (game) test(`${title} is a board`, () => void readBoard(game, code));
  }

  test('its links lead somewhere', () => {
    const links = [...text.matchAll(/(?:\]\(|<img[^>]* src=")(?!https?:|#)([^)"#\s]+)/g)].map(([, path]) => path);
    expect(links.filter((path) => !existsSync(join(root, dirname(page), path)))).toEqual([]);
  });
});

describe.each(Object.keys(commands))('the help of %s', (name) => {
  const help = tilebox([name, '--help']).stdout;

  test('has examples that run', () => {
    const shell = new CommandLine(`help ${name}`);
    const examples = [...help.matchAll(/^ +\$ (.*)/gm)].map(([, line]) => line);
    expect(examples.join()).toContain(`tilebox ${name}`);
    for (const line of examples) shell.run(line);
  });

  test('has no flag that the manual leaves out', () => {
    const manual = ['cli', 'playtesting', 'level-factory', 'packs', 'words']
      .map((page) => readFileSync(join(root, `docs/${page}.md`)))
      .join();
    const flags = [...help.matchAll(/^ {2}(--[\w-]+)/gm)].map(([, flag]) => flag);
    expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
  });
});
