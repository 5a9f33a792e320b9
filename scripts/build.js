// npm run build [-- --library | --if-changed]
import { build, buildIfChanged, buildLibrary } from './compile.js';
import { ensureDependencies } from './dependencies.js';

ensureDependencies();
if (process.argv.includes('--library')) await buildLibrary();
else if (process.argv.includes('--if-changed')) await buildIfChanged();
else await build();
