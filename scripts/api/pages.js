// Turns what API Extractor found into the manual's reference pages.

const NOTICE = '<!-- Generated from the doc comments by `npm run api`. Edit those, not this page. -->';

export const isType = ({ kind }) => kind === 'Interface' || kind === 'TypeAlias';

function textOf(node) {
  if (node.kind === 'CodeSpan') return `\`${node.code}\``;
  if (node.kind === 'SoftBreak') return ' ';
  if (node.kind === 'Paragraph') return `${node.nodes.map(textOf).join('').trim()}\n\n`;
  return node.text?.replaceAll('<', '\\<') ?? node.decodedText ?? node.getChildNodes().map(textOf).join('');
}

/** An item's doc comment, as Markdown. */
export const docOf = (item) => (item.tsdocComment ? textOf(item.tsdocComment.summarySection).trim() : '');

const signatureOf = (item) =>
  item.excerpt.text
    .replace(/\/\*\*.*?\*\/\s*/gs, '')
    .replace(/^export (declare )?/, '')
    .replace(/\breadonly (?=\w+\??:)/g, '')
    .replace(/[;\s]+$/, '');

const row = (...cells) => `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

const table = (head, rows) =>
  [row(...head), row(...head.map(() => '---')), ...rows.map((cells) => row(...cells))].join('\n');

const memberTable = (heading, members) =>
  members.length > 0 &&
  table(
    [heading, 'Meaning'],
    members.map((member) => [`\`${signatureOf(member)}\``, docOf(member)]),
  );

const page = (...parts) => `${[NOTICE, ...parts.flat(2).filter(Boolean)].join('\n\n')}\n`;

function section(item) {
  const code = `\`\`\`typescript\n${item.kind === 'Variable' ? 'const ' : ''}${signatureOf(item)}\n\`\`\``;
  return [
    `### ${item.displayName}`,
    docOf(item),
    code,
    memberTable(
      'Member',
      item.members.filter(({ displayName }) => !displayName.startsWith('[')),
    ),
  ];
}

function entryPage({ name, items, mentioned, byDefault }, api) {
  const isPublic = (item) => api.some((other) => other.items.some((each) => signatureOf(each) === signatureOf(item)));
  const groups = {
    Values: items.filter((item) => !isType(item)),
    Types: items.filter(isType),
    'Mentioned above, but not exported': mentioned.filter((item) => !isPublic(item)),
  };
  return page(
    `# \`${name}\``,
    `Part of the [API reference](README.md).${byDefault ? ` The default export is \`${byDefault}\`.` : ''}`,
    Object.entries(groups).flatMap(([title, group]) =>
      group.length > 0 ? [`## ${title}`, ...group.map(section)] : [],
    ),
  );
}

function indexPage(api) {
  const link = ({ slug }, { displayName }) => `[${displayName}](${slug}.md#${displayName.toLowerCase()})`;
  const values = (entry) => entry.items.filter((item) => !isType(item)).map((item) => link(entry, item));
  return page(
    '# API reference',
    'Every export of the package, by the module that it is imported from. For a guided start, read [the library](../library.md). What a move causes in each game is under [events](events.md).',
    table(
      ['Import', 'Functions, classes and constants'],
      api.map((entry) => [`[\`${entry.name}\`](${entry.slug}.md)`, values(entry).join(', ')]),
    ),
  );
}

/** The interfaces in the union of events that a game's entry exports. */
export function eventsOf({ items }, id) {
  const union = items.find(({ displayName }) => displayName.toLowerCase() === `${id}event`);
  const named = (text) => items.filter(({ displayName }) => new RegExp(`\\b${displayName}\\b`).test(text));
  const open = (item) => (item.kind === 'TypeAlias' ? named(item.typeExcerpt.text).flatMap(open) : [item]);
  return open(union);
}

/** An interface's members, with those of the exported interfaces that it extends. */
function fieldsOf(item, items) {
  const bases = item.extendsTypes.flatMap(({ excerpt }) =>
    items.filter((other) => other.displayName === excerpt.text.trim()),
  );
  return [...bases.flatMap((base) => fieldsOf(base, items)), ...item.members];
}

function eventsPage(api, gameIds) {
  const eventSection = (event, items) => {
    const fields = fieldsOf(event, items);
    const type = fields.find(({ name }) => name === 'type');
    const types = type?.propertyTypeExcerpt.text.replaceAll("'", '`').replaceAll('|', 'and');
    return [
      `### ${types}`,
      `\`${event.displayName}\`: ${docOf(event)}`,
      memberTable(
        'Field',
        fields.filter((field) => field !== type),
      ),
    ];
  };
  return page(
    '# Events',
    '`game.apply` and `session.play` return the events that a move caused, in the order in which they happened. Each has a `type`. A tile keeps its `id` for as long as it is on the board, so a view can animate a move from the events alone. A later release may add kinds of event, so pass over any that you do not know.',
    gameIds.flatMap((id) => {
      const entry = api.find(({ slug }) => slug === id);
      return [
        `## [\`${entry.name}\`](${id}.md)`,
        ...eventsOf(entry, id).map((event) => eventSection(event, entry.items)),
      ];
    }),
  );
}

/** The content of every generated file, by its path from the root. */
export function generatedFiles(api, gameIds) {
  return {
    'docs/api/README.md': indexPage(api),
    'docs/api/events.md': eventsPage(api, gameIds),
    ...Object.fromEntries(api.map((entry) => [`docs/api/${entry.slug}.md`, entryPage(entry, api)])),
  };
}
