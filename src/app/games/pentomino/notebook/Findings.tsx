import type { JSX } from 'preact';
import { labelKey } from '../../../../games/pentomino/notebook/label.ts';
import { storageStatus } from '../../../storage/status.ts';
import { formatNumber } from '../../../ui/format.ts';
import { errorText } from '../../../ui/venue.ts';
import type { Book } from './book.ts';
import { numbersOf } from './entry.ts';
import type { Imported, Report } from './importing.ts';
import { hrefOfBook } from './links.ts';
import { t } from './messages/index.ts';
import { nameOfBook } from './names.ts';
import { clashesAmong, hasNumber } from './numbers.ts';
import { entriesOf, mentionOf, nameOf } from './verdict.tsx';

const MOST_LISTED = 500;
const TALLIES = ['new', 'mirror', 'repeat', 'invalid'] as const;

/** A place in a text must not pass for a number on paper. */
const subjectOf = ({ label, place }: Imported): string =>
  label === undefined ? t('import.entry', { place }) : nameOf({ numbers: [label] });

function echoOf(book: Book, imported: Imported): string[] {
  const { label, recorded, before } = imported;
  const earlier = recorded && entriesOf(book, recorded)?.earlier;
  const subject = subjectOf(imported);
  if (!earlier) return recorded?.kind === 'repeat' ? [t('import.deleted', { subject })] : [];
  if (recorded.kind === 'mirror') return [t('import.mirror', { subject, name: mentionOf(earlier) })];
  const numbers = before ? numbersOf(before) : [];
  if (label !== undefined && hasNumber(numbers, label)) return [t('import.again', { subject })];
  if (label !== undefined && !hasNumber(earlier.numbers, label))
    return [t('import.corrected', { subject, name: mentionOf(earlier) })];
  const name = mentionOf({ ...earlier, numbers });
  // A first sheet of a solution that was played or imported is no duplicate on paper.
  return [t(label !== undefined && numbers.length === 0 ? 'import.same' : 'import.repeat', { subject, name })];
}

/** What an import did. `shown` is the notebook on the page. */
export function Findings({ report, shown }: { report: Report; shown: Book }): JSX.Element {
  const { name, book, refusal, entries } = report;
  const labels = new Set(entries.flatMap(({ label, recorded }) => (label && recorded ? labelKey(label) : [])));
  const faults = [
    ...entries.flatMap((one) =>
      one.error ? t('import.invalid', { subject: subjectOf(one), reason: errorText(one.error) }) : [],
    ),
    ...clashesAmong(book.contents.value?.kept ?? [])
      .filter(({ number, isSerial }) => !isSerial && labels.has(labelKey(number)))
      .map(({ number }) => t('import.clash', { number })),
  ];
  const lines = [...faults, ...entries.flatMap((one) => echoOf(book, one))];
  return (
    <section class="pentomino-report" role="status">
      {name && <h3>{name}</h3>}
      {refusal ? (
        <p class="problem">
          {errorText(refusal)} {t('import.unchanged')}
        </p>
      ) : (
        <dl>
          {TALLIES.map((kind) => (
            <div key={kind} data-tally={kind}>
              <dt>{t(`tally.${kind}`)}</dt>
              <dd>{formatNumber(entries.filter(({ recorded }) => (recorded?.kind ?? 'invalid') === kind).length)}</dd>
            </div>
          ))}
        </dl>
      )}
      {!refusal && storageStatus.value !== 'saved' && <p class="problem">{t('not-stored')}</p>}
      {book.id !== shown.id && <a href={hrefOfBook(book)}>{t('import.went-to', { name: nameOfBook(book.id) })}</a>}
      <ul>
        {lines.slice(0, MOST_LISTED).map((line, at) => (
          <li key={at} class={at < faults.length ? 'problem' : ''}>
            {line}
          </li>
        ))}
        {lines.length > MOST_LISTED && <li>{t('import.more', { count: lines.length - MOST_LISTED })}</li>}
      </ul>
    </section>
  );
}
