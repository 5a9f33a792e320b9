// Runs the suites beside this file, each in its own process, and prints their figures as Markdown.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { quick, root } from './harness.ts';
import { formatRow, type Message, outcome, TABLE_HEAD } from './support/table.ts';

const suites = readdirSync(join(root, 'bench'))
  .flatMap((file) => /^(?!main\.|harness\.)([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
  .sort();
const names = process.argv.slice(2).filter((word) => word !== '--quick');
const unknown = names.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`“${unknown}” is not a suite.\nUsage: npm run bench -- [${suites.join('|')}]… [--quick]`);
  process.exit(2);
}

const tally = { met: 0, missed: 0, skipped: 0 };

async function runSuite(name: string): Promise<void> {
  console.log(`\n## ${name}\n\n${TABLE_HEAD}`);
  const methods: string[] = [];
  // What a suite prints goes to standard error, so standard output stays a Markdown page.
  const suite = fork(new URL(`./${name}.js`, import.meta.url), quick ? ['--quick'] : [], {
    cwd: root,
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  suite.on('message', (message: Message) => {
    if ('method' in message) return void methods.push(message.method);
    console.log(formatRow(message));
    const result = outcome(message);
    if (result) tally[result]++;
  });
  const [status] = await once(suite, 'close');
  for (const text of methods) console.log(`\n${text}`);
  if (status === 0) return;
  console.log('\n**This suite failed before its end.**');
  process.exitCode = 1;
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
const hardware = [cpus()[0]?.model.trim(), `${availableParallelism()} cores`, memory, `${type()} ${process.arch}`];
console.log(`Measured on ${hardware.join(', ')}, Node ${process.versions.node}.`);
if (quick) console.log('\nThis is a quick run: it takes fewer samples and shorter budgets than the targets assume.');
for (const name of names.length > 0 ? names : suites) await runSuite(name);
console.log(`\nTargets: ${tally.met} met, ${tally.missed} missed, ${tally.skipped} skipped.`);
