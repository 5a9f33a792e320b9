import { escapeMarkup } from '../core/picture.ts';
import { packError } from './errors.ts';
import { PACK_LIMITS, type Pack } from './pack.ts';

// A pack as one HTML file: the built page of src/app/standalone, with the pack's title and its JSON put in.

/** The id of the script element that holds the JSON. */
export const PACK_ELEMENT = 'tilebox-pack';

/** The largest pack as JSON, with the game around it. */
export const MOST_PAGE_BYTES = 1.5 * PACK_LIMITS.bytes + 2 * PACK_LIMITS.text;

const OPENING = `<script type="application/json" id="${PACK_ELEMENT}">`;

export function writePackPage(blank: string, pack: Pack): string {
  // Without a `<`, no text can end the element.
  const json = JSON.stringify(pack).replaceAll('<', '\\u003c');
  const at = blank.lastIndexOf(OPENING) + OPENING.length;
  const head = blank.slice(0, at).replace(/<title>.*?<\/title>/, () => `<title>${escapeMarkup(pack.title)}</title>`);
  return head + json + blank.slice(at);
}

/** The unchecked JSON in a pack's page. */
export function dataOfPage(html: string): unknown {
  const start = html.lastIndexOf(OPENING);
  try {
    if (start >= 0) return JSON.parse(html.slice(start + OPENING.length, html.indexOf('</script>', start)));
  } catch {
    // It is refused below.
  }
  throw packError('pack.bad-page');
}
