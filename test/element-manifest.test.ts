import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readJson } from '../scripts/shell.js';
import { ATTRIBUTES } from '../src/element/attributes.ts';

const [tag] = readJson(readJson('package.json').customElements).modules[0].declarations;
const namesOf = (list) => list.map(({ name }) => name).sort();
const foundIn = (file, pattern) => [...new Set(readFileSync(`src/element/${file}`, 'utf8').match(pattern))].sort();

test('the manifest, and so the manual, has every attribute, event and variable of the element', () => {
  expect(namesOf(tag.attributes)).toEqual(Object.keys(ATTRIBUTES).sort());
  expect(namesOf(tag.events)).toEqual(foundIn('api.ts', /tilebox-[a-z]+/g));
  expect(namesOf(tag.cssProperties)).toEqual(foundIn('element.css', /--tilebox-[a-z-]+/g));
});
