import { beforeEach, expect, it, vi } from 'vitest';
import { link } from '../../../games/link/index.ts';
import { terms } from '../../../games/link/terms.ts';
import { samegame } from '../../../games/samegame/index.ts';
import { canUndo, undo } from '../../../play/commands.ts';
import { freshBrowser } from '../../storage/testing/browser.ts';

const { runJob } = vi.hoisted(() => ({ runJob: vi.fn() }));
vi.mock('../../search/jobs.ts', () => ({ runJob }));

const BOARD = '1122';
const LEVEL = { id: '1', game: 'link', board: 'margin: no\nshuffles: 1\n\n1 2 3 3\n2 1 4 4' };
const look = { tiles: () => [], animate: async () => {} };
const words = { announce: () => '', ending: () => ({ title: '' }) };
const views = {
  samegame: { game: samegame, terms: {}, look, words, dealing: {} },
  link: { game: link, terms, look, words, course: async () => ({ levels: [LEVEL] }) },
};
const CUSTOM = { kind: 'free', preset: 'easy', settings: { size: '4x1' } };

/** As much of a page as opening games needs, with a history that moves at once. */
function stubPage() {
  const page = new EventTarget();
  const entries = [{ state: null, hash: '#/' }];
  let at = 0;
  const entryOf = (state, href) => ({ state, hash: href ? new URL(href, 'file:///').hash : entries[at].hash });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('requestAnimationFrame', () => {});
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('history', {
    get state() {
      return entries[at].state;
    },
    replaceState: (state, _title, href) => entries.splice(at, 1, entryOf(state, href)),
    pushState: (state, _title, href) => entries.splice(at + 1, Infinity, entryOf(state, href)) && at++,
    go(steps) {
      at += steps;
      page.dispatchEvent(new Event('popstate'));
    },
    back: () => history.go(-1),
  });
  vi.stubGlobal('location', {
    get hash() {
      return entries[at].hash;
    },
    get href() {
      return `file:///${this.hash}`;
    },
  });
}

let app = {};

/** Loads the app anew, at the same address. */
async function reload() {
  vi.resetModules();
  const paths = ['./open.ts', './stored-play.ts', './actions.ts', '../../router/route.ts', '../../contract/cards.ts'];
  app = Object.assign({}, await import('../../ui/Sheet.tsx'));
  for (const path of paths) Object.assign(app, await import(path));
  app.offerGames([{ id: 'samegame', daily: async () => ({ board: BOARD }) }]);
  app.followHistory();
}

beforeEach(() => {
  freshBrowser();
  stubPage();
  return reload();
});

async function shown() {
  const view = views[app.route.value.path[0]];
  return app.playStored(view, await app.openAttempt(view, app.route.value));
}

function visit(href) {
  app.go(href);
  return shown();
}

const idOf = ({ play }) => play.record.value.id;

it.each([
  ['free play', '#/samegame'],
  ['a daily puzzle', '#/samegame/daily/2030-01-02'],
  ['a link', `#/samegame?board=${BOARD}`],
])('restarts %s that was reopened from Recent, and undo brings it back', async (_kind, href) => {
  const id = idOf(await visit(href));
  await app.playAgain(await visit(`#/samegame/game/${id}`));
  const fresh = await shown();
  expect(idOf(fresh)).not.toBe(id);
  undo(fresh.play, app.commandsOf(fresh));
  expect(idOf(await shown())).toBe(id);
});

it('offers to undo a new game in that game alone, after a second one and a reload too', async () => {
  const played = await visit('#/samegame');
  played.play.move(samegame.legalMoves(played.play.state.value)[0]);
  await app.dealAnother(played);
  await app.dealAnother(await shown());
  const daily = await visit('#/samegame/daily/2030-01-02');
  expect(canUndo(daily.play, app.commandsOf(daily))).toBe(false);
  app.go('#/samegame');
  await reload();
  const dealt = await shown();
  undo(dealt.play, app.commandsOf(dealt));
  expect(idOf(await shown())).toBe(idOf(played));
});

it('drops a slow deal once the player has gone elsewhere', async () => {
  const game = await visit('#/samegame');
  runJob.mockImplementation(async () => {
    app.go('#/settings');
    return { board: BOARD };
  });
  await app.dealChosen(game, CUSTOM);
  expect(location.hash).toBe('#/settings');
  expect(idOf(await visit('#/samegame'))).toBe(idOf(game));
});

it('keeps a level that is stuck with a shuffle left, however it is come to', async () => {
  const stuck = await visit('#/link/level/1');
  for (const move of ['2,0-3,0', '2,1-3,1']) stuck.play.move(move);
  expect(stuck.play.status.value).toBe('over');
  app.go('#/settings');
  expect(idOf(await visit('#/link/level/1'))).toBe(idOf(stuck));
});

it('shows an ended board on a return and a new one on a visit, which remembers the help', async () => {
  const href = '#/samegame?board=11';
  const won = await visit(href);
  won.play.act((attempt) => attempt.seeSolver());
  won.play.move('0,0');
  app.go('#/samegame/rules');
  app.goBack('#/');
  expect(idOf(await shown())).toBe(idOf(won));
  app.go('#/');
  expect((await visit(href)).play.record.value).toMatchObject({ status: 'playing', help: ['known'] });
});

it('tests a level from its start at each press of the editor’s Play, and goes on after a reload', async () => {
  const href = `#/samegame?board=${BOARD}&from=edit`;
  (await visit(href)).play.move('0,0');
  await reload();
  expect((await shown()).play.turns.value).toBe(1);
  app.go('#/samegame/edit');
  expect((await visit(href)).play.turns.value).toBe(0);
});

it('goes back to where the player came from, or else to the page’s own fallback', () => {
  for (const href of ['#/match3/levels', '#/match3/level/1']) app.go(href);
  app.goInstead('#/match3/level/2');
  app.goUp('#/match3/levels');
  app.goBack('#/match3');
  expect(location.hash).toBe('#/');
  app.goBack('#/match3');
  expect(location.hash).toBe('#/match3');
});

it('closes a sheet with the browser’s Back, and leaves no step behind when it closes otherwise', () => {
  const close = () => {
    app.openSheets.value = [];
  };
  const open = () => {
    app.openSheets.value = [{ close }];
  };
  app.go('#/link');
  const route = app.route.value;
  open();
  history.back();
  expect([app.openSheets.value.length, app.route.value]).toEqual([0, route]);
  open();
  app.go('#/link/rules');
  close();
  history.back();
  expect(location.hash).toBe('#/link');
  open();
  close();
  history.back();
  expect(location.hash).toBe('#/');
});
