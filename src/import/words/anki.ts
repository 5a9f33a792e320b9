import type { Row } from './rows.ts';

/** What the `#KEY:VALUE` lines at the top of an Anki export say. */
export interface AnkiHeader {
  /** The text with those lines emptied. */
  readonly body: string;
  readonly separator?: string;
  /** A row without the columns that are no part of the note, and without markup. */
  clean(row: Row): Row;
}

const HEADER_LINE = /^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)$/gim;
const SEPARATORS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
/** All that Anki writes. */
const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

/** A field's text; or, if it holds only a picture, that picture's name. */
function withoutMarkup(field: string): string {
  const text = field.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  const shown = text.trim() || (/<img[^<>]* src="([^"]+)"/i.exec(field)?.[1] ?? '');
  return shown.replace(/&(nbsp|amp|lt|gt|quot|#x27);/g, (_, name: string) => ENTITIES[name]);
}

export function readAnkiHeader(text: string): AnkiHeader {
  const values = new Map<string, string>();
  const body = text.replace(HEADER_LINE, (_, key: string, value: string) => {
    values.set(key.toLowerCase(), value.trim().toLowerCase());
    return '';
  });
  const others = [...values].filter(([key]) => key.endsWith(' column')).map(([, column]) => Number(column) - 1);
  const cleanField = (field: string): string =>
    (values.get('html') === 'true' ? withoutMarkup(field) : field)
      .replace(/\[sound:[^[\]]*\]/g, '')
      .replace(/ +/g, ' ')
      .trim();
  const named = values.get('separator') ?? '';
  return {
    body,
    separator: Object.hasOwn(SEPARATORS, named) ? SEPARATORS[named] : undefined,
    clean: ({ line, fields }) => ({
      line,
      fields: fields.map((field, column) => (others.includes(column) ? '' : cleanField(field))),
    }),
  };
}
