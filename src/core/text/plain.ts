// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with Escape
const COLOUR = /\u001b\[[\d;]*[mK]/g;
/** The lines with which Markdown, forums and Python open and close a block. */
export const FENCE = /^[ \t]*(?:```\w*|~~~|"""|\[\/?code\]|<\/?pre>|={3,})[ \t]*$/gim;
/** A line of dashes, with the lines above and below it. */
const RULE = /^(.*\r?\n)(-{3,})(?=\r?\n(.*))/gm;
/** A paragraph that the command line prints under a board: its facts, or the picture of a game ID. */
const REPORT = /(?<=\n\r?\n)(?:(?:File|Status|Position|Hint) {2}|(?<=\dw?:\w+\s+) {4}0\b).*(?:\r?\n.+)*/g;

/** Dashes as many as a neighbouring line's marks are a row of empty cells. */
const isRow = (dashes: string, ...neighbours: string[]): boolean =>
  neighbours.some((line) => line.trim().length === dashes.length);

/** A text without what a terminal, a forum or a mail puts around it. Every line keeps its number. */
export function plainText(given: string): string {
  const text = given.replace(/^\ufeff/, '').replace(COLOUR, '');
  const unquoted = /^[^>\r\n]/m.test(text) ? text : text.replace(/^>+/gm, (quotes) => ' '.repeat(quotes.length));
  return (/^game: /m.test(text) ? unquoted.replace(REPORT, (report) => report.replace(/.+/g, '')) : unquoted)
    .replace(FENCE, '')
    .replace(RULE, (whole, above: string, dashes: string, below: string) =>
      isRow(dashes, above, below) ? whole : above,
    );
}

/** A text with plain characters for those of a Chinese or Japanese keyboard, and for the minus sign. Its columns stay. */
export const narrowed = (text: string): string =>
  text.replace(/[\uff01-\uff0b\uff0d-\uff19\uff1b-\uff5e−]/g, (wide) => (wide === '−' ? '-' : wide.normalize('NFKC')));
