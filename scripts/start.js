// npm start [-- --no-open --port N]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfChanged } from './compile.js';
import { ensureDependencies } from './dependencies.js';
import { readJson, root } from './shell.js';

ensureDependencies();
await buildIfChanged();
// The server runs in this process, so that whatever stops this one stops it too.
process.argv.splice(2, 0, 'play');
await import(pathToFileURL(join(root, readJson('package.json').bin.tilebox)).href);
