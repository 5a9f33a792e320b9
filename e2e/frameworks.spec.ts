import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, npm } from '../test/support/install.ts';
import { expect, test } from './support/app.ts';
import { actionIn, serveFolder } from './support/box.ts';

test.skip(!process.env.TILEBOX_INSTALL, 'It needs the registry, so it runs only by `npm test -- install`.');

for (const [framework, source] of Object.entries({ react: 'main.tsx', vue: 'App.vue' })) {
  test(`the packed package works in ${framework}, in strict TypeScript`, async ({ page }, { outputDir }) => {
    test.setTimeout(900_000);
    const project = join(outputDir, 'project');
    cpSync(join('examples', framework), project, { recursive: true });
    install('a tarball', project);
    npm(project, 'run', 'build');
    await serveFolder(page, join(project, 'dist'));

    const [link, samegame] = [0, 1].map((index) => page.locator('tile-box').nth(index));
    await expect(link.getByRole('row')).toHaveCount(2);
    for (let pair = 0; pair < 4; pair++) {
      await actionIn(link, 'hint').click();
      await actionIn(link, 'play-hint').dispatchEvent('click');
    }
    await expect(page.locator('output')).toHaveText('1 stars');
    await expect(samegame.getByRole('gridcell')).toHaveCount(4);
    await page.getByRole('button', { name: 'Daily puzzle' }).click();
    await expect.poll(() => samegame.getByRole('gridcell').count()).toBeGreaterThan(40);

    const file = join(project, source);
    writeFileSync(file, readFileSync(file, 'utf8').replace('game="link"', 'game="link" theme="sepia"'));
    expect(() => npm(project, 'run', 'build')).toThrow(/"sepia"' is not assignable/);
  });
}
