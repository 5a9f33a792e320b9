import { beforeEach, expect, it, vi } from 'vitest';
import { samegame } from '../../games/samegame/index.ts';
import { freshBrowser } from '../storage/testing/browser.ts';

const { runJob } = vi.hoisted(() => ({ runJob: vi.fn() }));
vi.mock('../search/jobs.ts', () => ({ runJob }));

const BOARD = '1122';
const view = { game: samegame, daily: async () => ({ board: BOARD }) };
const CUSTOM = { kind: 'free', preset: 'easy', settings: { size: '4x1' } };

/** As much of a page as opening games needs. Its address tells of a change at once. */
function stubPage() {
  const page = new EventTarget();
  let hash = '#/';
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('history', {
    replaceState(_state, _title, href) {
      hash = href;
    },
  });
  vi.stubGlobal('location', {
    get hash() {
      return hash;
    },
    set hash(href) {
      const oldURL = `file:///${hash}`;
      hash = href;
      page.dispatchEvent(Object.assign(new Event('hashchange'), { oldURL }));
    },
  });
}

let actions = {};
let shown = async () => undefined;

beforeEach(async () => {
  vi.resetModules();
  freshBrowser();
  stubPage();
  const [{ openPlay }, { route }] = await Promise.all([import('./open.ts'), import('../shell/route.ts')]);
  actions = await import('./actions.ts');
  shown = () => openPlay(view, route.value);
});

function visit(href) {
  location.hash = href;
  return shown();
}

const idOf = (play) => play.saved.value.id;

it.each([
  ['free play', '#/samegame'],
  ['a daily puzzle', '#/samegame/daily/2030-01-02'],
  ['a link', `#/samegame?board=${BOARD}`],
])('restarts %s that was reopened from Recent, and undo brings it back', async (_kind, href) => {
  const id = idOf(await visit(href));
  await actions.playAgain(await visit(`#/samegame/game/${id}`));
  const fresh = await shown();
  expect(idOf(fresh)).not.toBe(id);
  actions.undo(fresh);
  expect(idOf(await shown())).toBe(id);
});

it('offers to undo a new game in that game alone', async () => {
  await actions.dealAnother(await visit('#/samegame'));
  expect(actions.canUndo(await shown())).toBe(true);
  expect(actions.canUndo(await visit('#/samegame/daily/2030-01-02'))).toBe(false);
});

it('drops a slow deal once the player has gone elsewhere', async () => {
  const play = await visit('#/samegame');
  runJob.mockImplementation(async () => {
    location.hash = '#/settings';
    return { board: BOARD };
  });
  await actions.dealChosen(play, CUSTOM);
  expect(location.hash).toBe('#/settings');
  expect(idOf(await visit('#/samegame'))).toBe(idOf(play));
});
