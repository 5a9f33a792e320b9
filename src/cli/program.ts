import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { registry } from '../games/registry.ts';
import { commands } from './commands/index.ts';
import { encodingOption, setEncoding } from './common/encoding.ts';
import { EXIT, printable, reportFailure } from './common/failure.ts';
import { addExamples } from './common/help.ts';
import { originOption, setOrigin } from './common/origin.ts';
import { watchOutput } from './common/output.ts';
import { packagePath } from './common/package.ts';
import { addPictureOptions } from './common/picture.ts';
import { forceOption, setForce } from './common/target.ts';

async function createProgram(named: string | undefined): Promise<Command> {
  const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('tilebox')
    .description(`Tile puzzles with a solver behind each: ${Object.keys(registry).join(', ')}.`)
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the help of a command, with examples')
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error:/, 'tilebox:').replace(/.+/g, printable)),
    })
    .exitOverride();
  addExamples(program, {
    'Play in a browser': 'tilebox play',
    'Deal a board and solve it': 'tilebox new link --seed 7 | tilebox solve link -',
    'See what a command can do': 'tilebox solve --help',
  });
  for (const [name, { summary, readsPictures, load }] of Object.entries(commands)) {
    const command = program.command(name).summary(summary).description(`${summary}.`);
    command.showHelpAfterError(`Try “tilebox ${name} --help”.`);
    if (name !== named) continue;
    (await load()).define(command);
    if (readsPictures) addPictureOptions(command);
    command.addOption(forceOption()).addOption(encodingOption()).addOption(originOption());
    command.hook('preAction', () => {
      setForce(command.getOptionValue('force'));
      setEncoding(command.getOptionValue('encoding'));
      setOrigin(command.getOptionValue('origin'));
    });
  }
  return program;
}

/** `help X` is `X` with a flag, so that a mistyped X gets its suggestion. */
function plainWords(args: readonly string[]): string[] {
  const [first, second] = args;
  if (first !== 'help') return [...args];
  if (second === undefined || second === 'help') return ['--help'];
  return Object.hasOwn(commands, second) ? [second, '--help'] : [second];
}

/** Runs the command line, and sets the exit status. */
export async function runProgram(args: readonly string[]): Promise<void> {
  watchOutput();
  try {
    const words = plainWords(args);
    await (await createProgram(words.find((word) => !word.startsWith('-')))).parseAsync(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
  }
}
