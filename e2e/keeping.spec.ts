import { scriptGame } from '../tools/browser/scripted-game.ts';
import { action, expect, expectScore, expectStatus, table, test } from './support/app.ts';
import { button, downloadFrom, notice, playTurns, restore, storedRecords } from './support/keeping.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

const [one, two] = await Promise.all(
  [1, 2].map((seed) => scriptGame('samegame', { seed, settings: { size: '6x5', colours: 3 } }, 4)),
);
const scoreOf = ({ turns }) => turns.at(-1).score;

async function play(page, { hash, turns }) {
  await page.goto('about:blank');
  await page.goto(`./${hash}`);
  await playTurns(page, turns);
}

async function expectKept(page, game) {
  await page.goto('about:blank');
  await page.goto(`./${game.hash}`);
  await expectScore(page, scoreOf(game));
}

test('a backup from one browser merges into another', async ({ page, browser }) => {
  const elsewhere = await browser.newPage();
  await play(elsewhere, one);
  await elsewhere.goto('./#/settings');
  await elsewhere.getByLabel('Dark').check();
  const backup = await downloadFrom(elsewhere, button(elsewhere, 'Back up'));
  await expect(elsewhere.getByText('Last backup:')).toBeVisible();
  await elsewhere.close();

  await play(page, two);
  await page.goto('./#/settings');
  const outcome = page.locator('.outcomes');
  await restore(page, backup.slice(0, -40));
  await expect(outcome).toHaveText('This backup is damaged or cut short.');
  await restore(page, backup);
  await expect(outcome).toHaveText(/^Restored \d records?\.$/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await restore(page, backup);
  await expect(outcome).toHaveText('Everything in this backup is already here.');
  await expectKept(page, one);
  await expectKept(page, two);
});

test('on an iPhone, installing begins with a shared backup, which the installed app offers to restore', async ({
  page,
  browser,
}) => {
  function beIphone(standalone) {
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
    Object.assign(navigator, { standalone, canShare: () => true });
    navigator.share = async ({ files }) => {
      window.shared = await files[0].text();
      window.sharings = (window.sharings ?? 0) + 1;
      if (window.sharings === 1) throw new DOMException('', 'AbortError');
    };
  }
  const safari = await browser.newPage();
  await safari.addInitScript(beIphone, false);
  await play(safari, one);
  await safari.goto('./#/settings');
  await button(safari, 'Back up first').click();
  await safari.waitForFunction(() => window.sharings);
  await expect(safari.getByText('No backup yet.')).toBeVisible();
  await button(safari, 'Back up first').click();
  await expect(safari.getByText('You have a backup.')).toBeVisible();
  await expect(safari.getByLabel('Vibration')).toBeHidden();
  const backup = await safari.evaluate('shared');
  await safari.close();

  await page.addInitScript(beIphone, true);
  await page.goto('./');
  await notice(page, 'welcome').waitFor();
  await page.reload();
  await restore(page, backup);
  await expect(page.locator('.toast')).toContainText('Restored');
  await expectKept(page, one);
  await expect(notice(page, 'welcome')).toBeHidden();
});

test('a chosen file is kept up to date, in later visits too', async ({ page }) => {
  // A real file handle, in place of the one that the system's dialog would give.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('mine.json', { create: true });
  });
  const scoresInFile = () =>
    page
      .evaluate(async () => {
        const text = await (await (await showSaveFilePicker()).getFile()).text();
        return JSON.parse(text).records.flatMap(({ collection, value }) => (collection === 'saves' ? value.score : []));
      })
      .catch(() => 'being written');
  await page.clock.install();
  await page.goto('./#/settings');
  await button(page, 'Start a new file').click();
  await expect(page.getByText('Keeping “mine.json” up to date.')).toBeVisible();
  expect(await scoresInFile()).toEqual([]);

  await play(page, one);
  await expect.poll(() => page.clock.fastForward(30_000).then(scoresInFile)).toEqual([scoreOf(one)]);

  await page.goto('./#/settings');
  await page.getByLabel('Dark').check();
  const fileText = () => page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text()).catch(String);
  await expect.poll(() => page.clock.fastForward(30_000).then(fileText)).toContain('"value":"dark"');
  await button(page, 'Turn off').click();
  await expect(page.getByText('Choose a file once')).toBeVisible();
});

test('an old backup is reconnected whole, and a lapsed permission brings an offer to resume', async ({
  page,
  browser,
}) => {
  const elsewhere = await browser.newPage();
  await play(elsewhere, one);
  await elsewhere.goto('./#/settings');
  const backup = await downloadFrom(elsewhere, button(elsewhere, 'Back up'));
  await elsewhere.close();
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    window.handle = async () => (await navigator.storage.getDirectory()).getFileHandle('old.json', { create: true });
    window.showOpenFilePicker = async () => [await handle()];
    // As in a browser, permission lasts for one visit.
    let permission = 'prompt';
    FileSystemHandle.prototype.queryPermission = async () => permission;
    FileSystemHandle.prototype.requestPermission = async () => {
      permission = 'granted';
      return permission;
    };
  });
  await page.goto('./#/settings');
  await page.evaluate(
    async (text) => new Blob([text]).stream().pipeTo(await (await handle()).createWritable()),
    backup,
  );
  await button(page, 'Use an existing backup').click();
  await expect(page.getByText('Keeping “old.json” up to date.')).toBeVisible();
  await expectKept(page, one);

  await play(page, two);
  await button(notice(page, 'resume'), 'Resume').click();
  await expect(notice(page, 'resume')).toBeHidden();
  const { records } = JSON.parse(await page.evaluate(async () => (await (await handle()).getFile()).text()));
  const scores = records.flatMap(({ collection, value }) => (collection === 'saves' ? value.score : []));
  expect(scores.sort()).toEqual([scoreOf(one), scoreOf(two)].sort());
});

test('a backup that is dropped on a game is restored, and the longer line is shown', async ({ page }) => {
  await play(page, one);
  await page.goto('./#/settings');
  const backup = await downloadFrom(page, button(page, 'Back up'));
  await page.goto(`./${one.hash}`);
  for (const _ of one.turns) await action(page, 'undo').click();
  await playTurns(page, one.turns.slice(0, 1));
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'mine.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, backup);
  await expect(page.locator('.toast')).toContainText('Restored 1 record.');
  await expectScore(page, scoreOf(one));
});

test('it asks for persistent storage once there is something to keep', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
  });
  await play(page, one);
  expect(await page.evaluate('asked')).toBe(1);
});

for (const [reason, record] of [
  ['damaged', { version: 1, stamp: 1, value: { save: '<b>' } }],
  ['newer', { version: 99, stamp: 1, value: 'from the future' }],
]) {
  test(`a ${reason} record is set aside and can be exported`, async ({ page }) => {
    await play(page, one);
    await page.goto('./#/settings');
    await expect.poll(async () => (await storedRecords(page, 'saves'))[0].value.score).toBe(scoreOf(one));
    await storedRecords(page, 'saves', record);
    await play(page, one);
    await expect(notice(page, 'set-aside')).toBeVisible();
    await page.goto('./#/settings');
    await page.reload();
    await expect(page.getByText('1 record is damaged or from a newer version.')).toBeVisible();
    const { setAside } = JSON.parse(await downloadFrom(page, button(page, 'Export')));
    expect(setAside).toEqual([{ collection: 'saves', key: expect.stringContaining('samegame/'), reason, record }]);
  });
}

const BREAKAGES = {
  unavailable: () => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    const refuse = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  },
};

for (const [status, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${status}, play goes on, says so, and can be backed up`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 480 });
    await page.addInitScript(breakage);
    await page.goto(`./${one.hash}`);
    await expect(notice(page, status)).toContainText('not being saved');
    await playTurns(page, one.turns);
    await expect(page.locator('.toolbar')).toBeInViewport({ ratio: 1 });
    const { records } = JSON.parse(await downloadFrom(page, button(notice(page, status), 'Back up')));
    expect(records.find(({ collection }) => collection === 'saves').value.score).toBe(scoreOf(one));
  });
}

test('a connection that the browser drops is reopened', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const made = transaction.apply(this, args);
      this.close();
      return made;
    };
  });
  await play(page, one);
  await expect.poll(async () => (await storedRecords(page, 'saves'))[0].value.score).toBe(scoreOf(one));
  await expect(page.locator('[data-notice]')).toBeHidden();
});

test('two tabs follow one game and one theme, and keep two games apart', async ({ page, context }) => {
  await play(page, { ...one, turns: one.turns.slice(0, 2) });
  const other = await context.newPage();
  await other.goto(`./${one.hash}`);
  await table(other).waitFor();
  await playTurns(other, one.turns.slice(2));
  await expectScore(page, scoreOf(one));

  await play(other, two);
  await other.goto('./#/settings');
  await other.getByLabel('High contrast').check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
  await other.close();
  await expectKept(page, one);
  await expectKept(page, two);
});

test('solutions found in two tabs at once both enter the notebook, and the tenth brings a reminder', async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  for (const [seed, tab] of tabs.entries()) {
    const { hash, turns } = await scriptGame('pentomino', { seed }, 12);
    await tab.goto(
      `./${hash}&moves=${encodeURIComponent(
        turns
          .slice(0, -1)
          .map(({ move }) => move)
          .join(' '),
      )}`,
    );
    await action(tab, 'hint').click();
    await action(tab, 'play-hint').waitFor();
  }
  await page.evaluate(() => localStorage.setItem('tilebox:solutions-since-backup', '9'));
  await Promise.all(tabs.map((tab) => action(tab, 'play-hint').click()));
  for (const tab of tabs) await expectStatus(tab, 'won');
  const numbers = async () =>
    (await storedRecords(page, 'pentomino-solutions')).map(({ value }) => value.serial).sort();
  await expect.poll(numbers).toEqual(['1', '2']);

  const { records } = JSON.parse(await downloadFrom(page, button(notice(page, 'backup'), 'Back up')));
  expect(records.filter(({ collection }) => collection === 'pentomino-solutions')).toHaveLength(2);
  for (const tab of tabs) await expect(notice(tab, 'backup')).toBeHidden();
});
