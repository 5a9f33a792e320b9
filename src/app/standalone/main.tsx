// One pack as a finished game, in one page. It has none of the app's pages, routes or database.
import '../../ui/styles/tokens.css';
import '../../ui/styles/base.css';
import '../../ui/ui.css';
import '../ui/app.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { Playthrough } from '../../course/playthrough.ts';
import { registry } from '../../games/registry.ts';
import { runHere } from '../../host/here.ts';
import type { SearchHost } from '../../host/host.ts';
import { gamesOf, type Pack } from '../../pack/pack.ts';
import { PACK_ELEMENT } from '../../pack/page.ts';
import { type GameView, withArt } from '../../play/view.ts';
import { guardDoubleTaps } from '../../ui/double-tap.ts';
import { followPreferences } from '../shell/appearance.ts';
import { showPresses } from '../ui/press.ts';
import { messagesReady, venue } from '../ui/venue.ts';
import { Standalone } from './Standalone.tsx';

const loaders = import.meta.glob<GameView>('../../views/*/view.ts', { import: 'view' });

const search: SearchHost['run'] = async (job, { ms, signal } = {}) =>
  runHere(await registry[job.game].solver(), job, { ms, signal }) as never;

async function viewOf(game: string, { art }: Pack): Promise<GameView> {
  const { words, ...view } = await loaders[`../../views/${game}/view.ts`]();
  // A level's stars say what to aim for.
  const stats: typeof words.stats = (play) => words.stats(play).filter(({ isPar }) => !isPar);
  return withArt({ ...view, words: { ...words, stats } }, art);
}

/** The switch for sound is the one setting here. */
function keepSound(key: string): void {
  const { soundOn, vibrationOn } = venue.preferences;
  try {
    soundOn.value = localStorage.getItem(key) === null;
    effect(() => (soundOn.value ? localStorage.removeItem(key) : localStorage.setItem(key, 'yes')));
  } catch {
    // It then lasts as long as the page.
  }
  effect(() => {
    vibrationOn.value = soundOn.value;
  });
}

async function start(root: HTMLElement): Promise<void> {
  const pack: Pack = JSON.parse(document.getElementById(PACK_ELEMENT)?.textContent ?? '');
  const key = `tilebox-pack:${pack.id}`;
  const views = Object.fromEntries(
    await Promise.all(gamesOf(pack).map(async (game) => [game, await viewOf(game, pack)])),
  );
  followPreferences();
  showPresses();
  guardDoubleTaps(window);
  keepSound(`${key}/silent`);
  await messagesReady();
  render(<Standalone pack={pack} views={views} search={search} progress={new Playthrough(pack, search, key)} />, root);
}

// A browser that is too old has a message in its place.
const root = document.getElementById('app');
if (root) start(root);
