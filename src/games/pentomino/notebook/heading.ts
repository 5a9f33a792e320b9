import { bareLabel, LONGEST_LABEL } from './label.ts';

/** A line that numbers a grid. */
export interface Heading {
  readonly label: string;
  /** What else the line says. */
  readonly remark: string;
  /** 3 for `No. 37`, 2 for `37`, 1 for `Blue book 37`. Of several lines above a grid, the surest has its number. */
  readonly sureness: 1 | 2 | 3;
}

const SIGN = String.raw`(?:n[or°º]?\.|n[or°º]:?(?!\p{L})|n[°º]|[#№＃]|第|номер|numero|number|solution|soluzione|решение|sheet)`;
/** Letters and digits, perhaps in parts: `37`, `12b`, `2-14`, `B-09`. */
const LABEL = String.raw`((?:[a-zа-я]{1,3}[-–/.]?)?\d+[a-zа-я]?(?:[-–/.](?:\d+[a-zа-я]?|[a-zа-я]))*)(?![a-zа-я\d])`;
const SIGNED = new RegExp(String.raw`^(?:${SIGN}[\s:,;]*)+${LABEL}号?(.*)$`, 'iu');
const SIGNED_LATER = new RegExp(String.raw`^(.*?[\s(])(?:no\.|nr\.|[#№])\s*${LABEL}(.*)$`, 'iu');
const BARE = new RegExp(String.raw`^[(\[]?${LABEL}(\s*(?:[^\p{L}\d\s].*)?|\s+\p{L}.*)$`, 'iu');
const AFTER_WORDS = new RegExp(String.raw`^(\D{1,40}?)\s*${LABEL}[^\p{L}\d]*$`, 'iu');
const SIGN_ALONE = new RegExp(String.raw`^(?:${SIGN}[\s:]*)+`, 'iu');

const MONTH = [
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?',
  'gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|(sett|nov|dic)embre|ottobre',
  '(январ|феврал|апрел|июн|июл|сентябр|октябр|ноябр|декабр)[ья]|(март|август)а?|ма[йя]',
].join('|');
/** A line that begins with a date or a time of day has no number of a sheet. */
const DATE = new RegExp(
  String.raw`^[(\[]?(\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{4}-\d\d?-\d|\d\d?[/.](19|20)\d\d|\d\d?:\d\d|\d+ ?[年月]|\d\d?(\.? \p{L}+ (19|20)\d\d)|(\d\d?(st|nd|rd|th)?( of)?[ -])?(${MONTH})(?!\p{L}))`,
  'iu',
);
const ENDS_IN_DATE = new RegExp(
  String.raw`((?<!\p{L})(${MONTH})\.?[ -]\d+|(?<!\d)(19|20)\d\d|\d+[-/.]\d+[-/.]\d+|\d[x×]\d+)\W*$`,
  'iu',
);

const MARKDOWN = /^#+ (?=\D)|^#+(?=#)|\*\*/g;

/** No heading is longer, and a longer line need not be searched. */
const LONGEST_HEADING = 2100;

/** A number whose thousands are set off, as in `1,024` or `1 024`. After a plain space, words make it two numbers. */
const GROUPED = /(?<![\d,.])[1-9]\d?(?:[,'’\u00a0\u202f\u2009]\d{3}(?![\d]|,\d)| \d{3}(?= *(?:$|[(:.–—-])))/;

export const withoutThousands = (text: string): string => text.replace(GROUPED, (number) => number.replace(/\D/, ''));

/** A remark without the brackets or the dash that set it off from the number. */
function plainRemark(text: string): string {
  const remark = text.replace(/^[\s:：.,，;)\]–—-]+/, '').trim();
  return /[\p{L}\d]/u.test(remark) ? remark.replace(/^[(（[]([^()（）[\]]*)[)）\]]:?$/, '$1') : '';
}

function headingOf(text: string): Heading | undefined {
  const signed = SIGNED.exec(text);
  if (signed) return { label: signed[1], remark: plainRemark(signed[2]), sureness: 3 };
  const later = SIGNED_LATER.exec(text);
  if (later) {
    const remark = [later[1].replace(/[\s,(]+$/, ''), plainRemark(later[3])].filter(Boolean).join(' ');
    return { label: later[2], remark, sureness: 3 };
  }
  if (DATE.test(text)) return undefined;
  const bare = BARE.exec(text);
  if (bare) return { label: bare[1], remark: plainRemark(bare[2]), sureness: /^\s+\p{L}/u.test(bare[2]) ? 1 : 2 };
  const last = ENDS_IN_DATE.test(text) ? null : AFTER_WORDS.exec(text);
  return last ? { label: last[2], remark: plainRemark(last[1]), sureness: 1 } : undefined;
}

/** The number on a line such as `37`, `No. 160 (3 March 2024)` or `164: kitchen`. A date is none. */
export function readHeading(text: string): Heading | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  const plain = text.replace(MARKDOWN, '').trim();
  // Only the number itself loses its commas, and not one in the remark.
  const [asTyped, joined] = [headingOf(plain), GROUPED.test(plain) ? headingOf(withoutThousands(plain)) : undefined];
  const heading = joined && joined.label !== asTyped?.label ? joined : asTyped;
  return heading && heading.label.length <= LONGEST_LABEL ? heading : undefined;
}

/** A number as it was typed, without a “No.” before it or a stop after it. */
export function plainLabel(text: string): string {
  const label = withoutThousands(text.trim());
  if (!/\d/.test(label)) return label;
  const number = label.replace(SIGN_ALONE, '');
  // The brackets of `2 (b)` are part of it.
  return /[([（]/.test(bareLabel(number)) ? number : bareLabel(number);
}
