import type { JSX } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { pickFiles } from '../../storage/files.ts';
import { Choice, Field } from '../../ui/fields.tsx';
import { formatNumber } from '../../ui/format.ts';
import { wordCode } from '../../ui/venue.ts';
import type { Draft } from './draft.ts';
import { t } from './messages/index.ts';
import type { Plan } from './plan.ts';

const PAIRS = [4, 6, 8, 12, 18];

interface Props {
  readonly draft: Draft;
  readonly plan?: Plan;
  readonly problem?: string;
  change(change: Partial<Draft>): void;
  onFiles(files: File[]): void;
}

/** The list of pairs, and how it is parted into levels. */
export function WordsForm({ draft, plan, problem, change, onFiles }: Props): JSX.Element {
  const { list, usualPairs = 0, levels = [] } = plan ?? {};
  const sizes = [...new Set([...PAIRS, usualPairs])].sort((a, b) => a - b);
  return (
    <>
      <Field label={t('words.label')}>
        <textarea
          name="words"
          rows={7}
          dir="auto"
          value={draft.words}
          placeholder={'cat, gatto\ndog, cane\n3×4, 12'}
          spellcheck={false}
          autoCapitalize="off"
          aria-invalid={problem !== undefined}
          onInput={(event) => change({ words: event.currentTarget.value })}
        />
      </Field>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="row art-lead">
        <Button icon="open" data-action="open-file" onClick={() => pickFiles('').then(onFiles)}>
          {t('words.open')}
        </Button>
        <p class="soft" role="status">
          {list ? t('words.found', { pairs: list.words.length, levels: levels.length }) : t('words.how')}{' '}
          {list?.notes.map(({ code, params, text }) => wordCode(code, params) ?? text).join(' ')}
        </p>
      </div>
      {list && list.words.length > 1 && (list.hasHeading || draft.heading !== undefined) && (
        <Button data-action="heading" onClick={() => change({ heading: !list.hasHeading })}>
          {t(list.hasHeading ? 'words.keep-first' : 'words.drop-first')}
        </Button>
      )}
      {list && list.words.length > PAIRS[0] && (
        <Choice
          label={t('words.pairs')}
          options={sizes.map((size) => [size, formatNumber(size)])}
          value={draft.pairs ?? usualPairs}
          onChange={(pairs) => change({ pairs: pairs === usualPairs ? undefined : pairs })}
        />
      )}
    </>
  );
}
