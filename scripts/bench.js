// npm run bench [-- SUITE… --quick]
import { bundleCli } from './bundle-cli.js';
import { ensureDependencies } from './dependencies.js';
import { attempt, runTool } from './shell.js';

ensureDependencies();
await bundleCli();
runTool('typescript', ['-p', 'tsconfig.tools.json', '--noCheck'], { stdio: ['ignore', 2, 2] });
if (!attempt(process.execPath, ['.build/bench/main.js', ...process.argv.slice(2)])) process.exitCode = 1;
