import './worksheet.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { LONGEST_TITLE, SHEET_STYLE, writeSheet } from '../../../../games/pentomino/sheet/document.ts';
import { type SheetOptions, writePages } from '../../../../games/pentomino/sheet/pages.ts';
import type { Puzzle } from '../../../../games/pentomino/sheet/puzzle.ts';
import type { Say } from '../../../../games/pentomino/sheet/words.ts';
import { GRADE_NAMES } from '../../../../games/pentomino/unique/grades.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { AppView, GamePageProps } from '../../../contract/view.ts';
import { loadPack } from '../../../progress/packs.ts';
import { hrefOf, renameRoute } from '../../../router/route.ts';
import { downloadText } from '../../../storage/files.ts';
import { randomId } from '../../../storage/ids.ts';
import { Field, Switch } from '../../../ui/fields.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { errorText, locale } from '../../../ui/venue.ts';
import { Page } from '../../../widgets/Page.tsx';
import { t as game } from '../messages/index.ts';
import { presetName } from '../names.ts';
import { t } from './messages/index.ts';
import { gatherPuzzles, isCounted, type Wish } from './puzzles.ts';

const COUNTS = [1, 2, 4, 6, 8, 12, 24, 48];

/** The address holds the wish, so that the same puzzles can be printed again. */
function wishIn(query: URLSearchParams): Wish {
  const sources = ['played', 'course', ...Object.keys(pentomino.presets)];
  const pack = query.get('pack') ?? undefined;
  return {
    pack,
    source: sources.find((source) => source === query.get('source')) ?? (pack ? 'pack' : 'played'),
    grade: GRADE_NAMES.find((grade) => grade === query.get('grade')) ?? '',
    count: COUNTS.find((count) => String(count) === query.get('count')) ?? 4,
    seed: query.get('seed') ?? randomId(),
  };
}

/** `undefined` while they are being made. */
function usePuzzles(view: AppView, wish: Wish): { puzzles: Puzzle[]; error?: unknown } | undefined {
  const [made, setMade] = useState<{ wish: Wish; puzzles: Puzzle[]; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    gatherPuzzles(view, wish, () => isWanted).then(
      (puzzles) => isWanted && setMade({ wish, puzzles }),
      (error: unknown) => isWanted && setMade({ wish, puzzles: [], error }),
    );
    return () => {
      isWanted = false;
    };
  }, [wish]);
  return made?.wish === wish ? made : undefined;
}

/** The page's policy forbids style elements, but not a sheet that is made by a script. */
function adoptStyle(): () => void {
  const style = new CSSStyleSheet();
  style.replaceSync(SHEET_STYLE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== style);
  };
}

interface SelectProps {
  readonly name: 'source' | 'grade' | 'count';
  readonly value: string | number;
  readonly options: readonly (readonly [value: string | number, label: string])[];
  onChange(value: string): void;
}

const Select = ({ name, value, options, onChange }: SelectProps): JSX.Element => (
  <Field label={t(`wish.${name}`)}>
    <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  </Field>
);

function WishFields({ wish, onChange }: { wish: Wish; onChange(change: Partial<Wish>): void }): JSX.Element {
  const presets = Object.keys(pentomino.presets).map((preset) => [preset, presetName(preset)] as const);
  return (
    <>
      <Select
        name="source"
        value={wish.source}
        options={[
          ...(wish.pack ? [['pack', t('wish.pack')] as const] : []),
          ['played', t('wish.played')],
          ['course', t('wish.course')],
          ...presets,
        ]}
        onChange={(source) => onChange({ source })}
      />
      {isCounted(wish) && (
        <Select
          name="count"
          value={wish.count}
          options={COUNTS.map((count) => [count, String(count)])}
          onChange={(count) => onChange({ count: Number(count) })}
        />
      )}
      {isCounted(wish) && wish.source !== 'calendar' && (
        <Select
          name="grade"
          value={wish.grade}
          options={[['', t('wish.any')], ...GRADE_NAMES.map((grade) => [grade, t(`grade.${grade}`)] as const)]}
          onChange={(grade) => onChange({ grade })}
        />
      )}
    </>
  );
}

/** Pages to hand out, shown as they will print. */
export function WorksheetPage({ view, route }: GamePageProps): JSX.Element {
  const [wish, setWish] = useState(() => wishIn(route.query));
  const [typed, setTitle] = useState('');
  const pack = useLoaded(async () => (wish.source === 'pack' ? loadPack(wish.pack ?? '') : undefined), [wish]);
  const title = typed || (pack?.title ?? '').slice(0, LONGEST_TITLE);
  const [cutOuts, answers] = [useSignal(true), useSignal(true)];
  const made = usePuzzles(view, wish);
  useLayoutEffect(adoptStyle, []);
  useLayoutEffect(() => renameRoute(hrefOf(`${pentomino.id}/print`, { ...wish, count: String(wish.count) })), [wish]);

  const options: SheetOptions = {
    title,
    cutOuts: cutOuts.value,
    answers: answers.value,
    say: t as Say,
    locale: locale(),
  };
  const pages = useMemo(
    () => (made?.puzzles.length ? writePages(made.puzzles, options) : []),
    [made, ...Object.values(options)],
  );
  const save = (): void => downloadText('worksheet.html', writeSheet(made?.puzzles ?? [], options).html, 'text/html');
  const isDealt = wish.source in pentomino.presets && wish.source !== 'calendar';
  const isShort = made && isCounted(wish) && made.puzzles.length < wish.count;

  return (
    <Page title={game('print')} back={hrefOf(pentomino.id)} size="wide" class="worksheet">
      <section class="card stack worksheet-form">
        <div class="worksheet-fields">
          <WishFields wish={wish} onChange={(change) => setWish({ ...wish, ...change })} />
          <Field label={t('wish.title')}>
            <input
              name="title"
              maxLength={LONGEST_TITLE}
              placeholder={pack?.title ?? t('sheet.title')}
              onChange={(event) => setTitle(event.currentTarget.value)}
            />
          </Field>
        </div>
        <Switch label={t('sheet.cut-outs')} on={cutOuts} />
        <Switch label={t('sheet.answers')} on={answers} />
        <div class="row">
          <Button kind="primary" icon="print" data-action="print" disabled={pages.length === 0} onClick={() => print()}>
            {game('print')}
          </Button>
          <Button icon="download" data-action="save" disabled={pages.length === 0} onClick={save}>
            {t('save')}
          </Button>
          {isDealt && (
            <Button icon="restart" data-action="others" onClick={() => setWish({ ...wish, seed: randomId() })}>
              {t('others')}
            </Button>
          )}
        </div>
        <p class={made?.error ? 'problem' : 'soft'} role="status">
          {!made ? t('making') : made.error ? errorText(made.error) : t(isShort ? 'fewer' : 'about')}
        </p>
      </section>
      <div class="worksheet-pages" dangerouslySetInnerHTML={{ __html: pages.join('') }} />
    </Page>
  );
}
