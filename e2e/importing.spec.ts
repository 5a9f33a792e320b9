import type { Page } from '@playwright/test';
import { action, expect, openGame, table, test } from './support/app.ts';

test.use({ reducedMotion: 'reduce' });

const TWO = 'One\n1 2\n2 1\n\nTwo\n3 3 4 4\n5 5 6 6\n\nThree\n1 q\n1 1';
const opened = (page: Page) => new URLSearchParams(page.url().split('?')[1]).get('board');

async function paste(page: Page, text: string) {
  await page.locator('textarea').fill(text);
  await action(page, 'open-text').click();
}

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a game’s box shows its own example, names unreadable text, and takes another game’s drawing', async ({
  page,
}) => {
  await openGame(page, 'link');
  await action(page, 'menu').click();
  await action(page, 'open').click();
  await expect(page.locator('textarea')).toHaveAttribute('placeholder', /^game: link/);
  await paste(page, '3x3b1#42');
  await expect(page.getByRole('alert')).toContainText('copy the Game ID');
  await paste(page, TWO);
  await expect(action(page, 'open-choice')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toContainText('Line 10, column 3');
  await paste(page, '  #####\n #####\n#####');
  await expect(page.locator('.toast')).toContainText('read by its columns');
  expect(opened(page)).toBe('game: pentomino\n\n..#####\n.#####.\n#####..\n');
});

test('a dropped file offers its games and then its boards', async ({ page }) => {
  await page.goto('./#/');
  await action(page, 'open').waitFor();
  await drop(page, 'two.txt', '1 2\n2 1\n\n3 3\n4 4');
  await page.getByRole('dialog').getByRole('button', { name: 'Link', exact: true }).click();
  await action(page, 'open-choice').nth(1).click();
  await table(page).waitFor();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(opened(page)).toBe('game: link\n\n3 3\n4 4\n');
});

test('the editor offers to convert a typed drawing', async ({ page }) => {
  await page.goto('./#/pentomino/edit');
  const text = page.locator('.editor-text textarea');
  await text.fill('  #####\n #####\n#####');
  await action(page, 'convert').click();
  await expect(text).toHaveValue('game: pentomino\n\n..#####\n.#####.\n#####..\n');
  await expect(action(page, 'convert')).toHaveCount(0);
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru' });

  test('unreadable text is called so, and the editor says what it assumed', async ({ page }) => {
    await page.goto('./#/');
    await action(page, 'open').click();
    await paste(page, 'Dear Ann, how are you?');
    await expect(page.getByRole('alert')).toHaveText('Этот текст не читается как поле ни одной из игр.');
    await page.goto('./#/pentomino/edit');
    await action(page, 'open-file').waitFor();
    await drop(page, 'box.txt', 'XXXXX\nXXXXX');
    await expect(page.locator('.toast')).toContainText('Знаки прочитаны так: X=#.');
    await expect(page.locator('.editor-text textarea')).toHaveValue('game: pentomino\n\n#####\n#####\n');
  });
});
