import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSvg } from './picture.ts';

const picture = { colour: () => undefined, draw: () => '<circle r="1"/>', background: '#000000' };
const partsOf = (name) =>
  parseXml(writeSvg(picture, { width: 1, height: 1, seed: '0', score: 0, name })).root.children.filter(
    (node) => node.type === 'element',
  );

test('a name stays text in an SVG', () => {
  const name = `</title><script>alert("1 & '2'")</script>`;
  expect(partsOf(name)[0].text).toBe(name);
});

test('no name makes the SVG malformed or adds to it', () => {
  const unit = fc.oneof(fc.constantFrom(...'<>&"\0\u001b\uffff', '\ud800', ']]>'), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(partsOf(`x${text}`).map(({ name }) => name)).toEqual(['title', 'rect', 'g']);
    }),
  );
});
