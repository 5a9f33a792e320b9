import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import { defineMessages } from './catalogue.ts';
import { Speaker } from './speaker.ts';

const everywhere = (table) =>
  Object.fromEntries(['zh', 'ru', 'it'].map((code) => [code, async () => ({ default: table })]));

it('takes no message that needs parameters for a label', () => {
  const english = { 'preset.puzzle': 'Puzzle {size}', 'preset.free': 'Free play' };
  const { label } = defineMessages(english, everywhere(english))(new Speaker(() => 'en'));
  expect(['free', 'puzzle', 'none'].map((name) => label(`preset.${name}`, name))).toEqual([
    'Free play',
    'puzzle',
    'none',
  ]);
});

it('speaks two languages at once, each with its own numbers, also from the catalogue that it adds to', async () => {
  const base = defineMessages({ score: 'Score {score}' }, everywhere({ score: 'Punti {score}' }));
  const messages = defineMessages({ menu: 'Menu' }, everywhere({ menu: 'Menù' }), base);
  const asked = signal('it-CH');
  const speakers = [new Speaker(() => 'en'), new Speaker(() => asked.value)];
  await speakers[1].messagesReady();
  const said = () => speakers.map(messages).map((t) => `${t('menu')}: ${t('score', { score: 12345 })}`);
  expect(said()).toEqual(['Menu: Score 12,345', 'Menù: Punti 12.345']);
  asked.value = 'en';
  expect(said()).toEqual(['Menu: Score 12,345', 'Menu: Score 12,345']);
});
