// Editors and other tools learn the tag from a custom elements manifest. It is made from the tables of the manual.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const MANUAL = join(root, 'docs/embedding.md');

/** Each name in the first column of the table with this heading, and the text beside it. */
function tableOf(text, heading) {
  const rows = text.split(`\n| ${heading} |`)[1].split('\n\n')[0].split('\n').slice(2);
  return rows.flatMap((row) => {
    const [, names, meaning] = row.split('|');
    const description = meaning.trim().replace(/\[(.*?)\]\(.*?\)/g, '$1');
    return [...names.matchAll(/`(.*?)`/g)].map(([, name]) => ({ name, description }));
  });
}

export function writeElementManifest() {
  const text = readFileSync(MANUAL, 'utf8').replaceAll('\r', '');
  const attributes = tableOf(text, 'Attribute');
  const members = [...tableOf(text, 'Member'), ...attributes.filter(({ name }) => name !== 'board')];
  const declaration = {
    kind: 'class',
    name: 'TileBox',
    customElement: true,
    tagName: 'tile-box',
    description: 'A tile puzzle, with its art, input and hints.',
    attributes: attributes.map((each) => ({ ...each, fieldName: each.name })),
    members: members.map(({ name, description }) => ({
      kind: name.includes('(') ? 'method' : 'field',
      name: name.split('(')[0],
      description,
    })),
    events: tableOf(text, 'Event').map((each) => ({ ...each, type: { text: `BoxEventMap['${each.name}']` } })),
    cssProperties: tableOf(text, 'Variable'),
    cssParts: tableOf(text, 'Part'),
  };
  const definition = { kind: 'custom-element-definition', name: 'tile-box', declaration: { name: 'TileBox' } };
  const module = {
    kind: 'javascript-module',
    path: 'dist/embed/tile-box.js',
    declarations: [declaration],
    exports: [definition],
  };
  const manifest = { schemaVersion: '2.1.0', modules: [module] };
  writeFileSync(join(root, 'dist/embed/custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
