import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ART_KINDS, isPictureName } from '../../../core/art.ts';
import { packErrorText } from '../../../course/errors/index.ts';
import { PACK_LIMITS } from '../../../pack/pack.ts';
import { Button } from '../../../ui/Button.tsx';
import { hrefOfPack } from '../../contract/addresses.ts';
import { cardOf, gameName } from '../../contract/cards.ts';
import { takeDrops } from '../../importing/drop-handler.ts';
import { goInstead, type Route } from '../../router/route.ts';
import { readBoardFile } from '../../storage/files.ts';
import { Choice, Field } from '../../ui/fields.tsx';
import { formatPercent } from '../../ui/format.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { errorText, venue } from '../../ui/venue.ts';
import { ArtPicker } from '../../widgets/art/ArtPicker.tsx';
import { Preview } from '../../widgets/art/Preview.tsx';
import { Page } from '../../widgets/Page.tsx';
import type { Draft } from './draft.ts';
import { finish } from './finish.ts';
import { LevelsForm } from './LevelsForm.tsx';
import { t } from './messages/index.ts';
import { kindsPictured, type Plan, planOf } from './plan.ts';
import { useDraft } from './use-draft.ts';
import { WordsForm } from './WordsForm.tsx';

const TYPING_MS = 250;

/** The levels of a draft, or why it has none. They follow the typing at a little distance. */
function usePlan(draft: Draft): { plan?: Plan; error?: unknown } {
  const [found, setFound] = useState<{ plan?: Plan; error?: unknown }>();
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(
      () =>
        planOf(draft).then(
          (plan) => isCurrent && setFound({ plan }),
          (error: unknown) => isCurrent && setFound({ error }),
        ),
      found && draft.source === 'words' ? TYPING_MS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft.words, draft.pairs, draft.heading, draft.levels, kindsPictured(draft)]);
  return found ?? {};
}

function Heading({
  draft,
  name,
  change,
}: {
  draft: Draft;
  name: string;
  change(change: Partial<Draft>): void;
}): JSX.Element {
  return (
    <section class="card stack">
      <Field label={t('make.title')}>
        <input
          name="title"
          dir="auto"
          value={draft.title}
          placeholder={name}
          maxLength={PACK_LIMITS.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </Field>
      <Field label={t('make.about')}>
        <input
          name="about"
          dir="auto"
          value={draft.about}
          maxLength={PACK_LIMITS.lesson}
          onInput={(event) => change({ about: event.currentTarget.value })}
        />
      </Field>
      <Choice
        label={t('make.hints')}
        options={[
          [true, shell('yes')],
          [false, shell('no')],
        ]}
        value={draft.hints}
        onChange={(hints) => change({ hints })}
      />
    </section>
  );
}

/** Makes a pack, or corrects the stored one that `replaces` names. */
export function Maker({ first, replaces, route }: { first: Draft; replaces?: string; route: Route }): JSX.Element {
  const { draft, change, store } = useDraft(replaces ? `pack/${replaces}` : first.source, first);
  const { source } = draft;
  const { plan, error } = usePlan(draft);
  const levels = plan?.levels ?? [];
  const [work, setWork] = useState<{ done?: number; error?: unknown }>({});
  const stopper = useMemo(() => new AbortController(), []);
  useEffect(() => () => stopper.abort(), []);
  const isForArt = source in ART_KINDS;
  const shown = levels.at(isForArt ? 2 : 0);
  const view = useLoaded(async () => cardOf(shown?.game ?? '')?.load(), [shown?.game]);
  const name =
    plan?.list?.title ?? t(isForArt ? 'make.my-game' : source === 'words' ? 'make.my-words' : 'make.my-levels');

  const place = useRef<(files: File[]) => void>(undefined);
  const lendDrops = useRef((taker: (files: File[]) => void) => {
    place.current = taker;
    return () => {};
  }).current;
  async function takeFiles(files: File[]): Promise<void> {
    const list = source === 'words' ? files.find((file) => !isPictureName(file.name)) : undefined;
    place.current?.(files.filter((file) => file !== list));
    if (!list) return;
    const { words, title, heading } = draft;
    try {
      change({ words: await readBoardFile(list), heading: undefined, title: title || list.name.replace(/\.\w+$/, '') });
      if (words.trim())
        toast(t('words.replaced'), { label: shell('play.undo'), run: () => change({ words, title, heading }) });
    } catch (fault) {
      toast(errorText(fault));
    }
  }
  useEffect(() => takeDrops(takeFiles), [draft]);

  async function make(): Promise<void> {
    store();
    setWork({ done: 0 });
    try {
      const now = await planOf(draft);
      const onProgress = (done: number): void => setWork({ done });
      const made = await finish({
        draft,
        levels: now.levels,
        name: now.list?.title ?? name,
        replaces,
        signal: stopper.signal,
        onProgress,
      });
      if (!made) return;
      // An offer to undo a change of the draft would now do nothing.
      venue.dismissToast();
      goInstead(hrefOfPack(made.id));
      if (made.unproved.length > 0) toast(t('make.unproved', { levels: made.unproved.join(', ') }));
    } catch (fault) {
      setWork({ error: fault });
    }
  }

  const isBusy = work.done !== undefined;
  const picker = (
    <section class="card">
      <ArtPicker
        levels={isForArt ? [{ game: source, board: '' }] : levels}
        kinds={ART_KINDS[source]}
        art={draft.art}
        onChange={(art) => change({ art })}
        takeDrops={lendDrops}
      />
    </section>
  );
  return (
    <Page
      title={
        isForArt
          ? t('make.pictures-of', { game: gameName(source) })
          : t(source === 'words' ? 'make.words' : 'make.levels')
      }
      back={replaces ? hrefOfPack(replaces) : '#/make'}
      size="wide"
      class="maker"
    >
      <div class="making">
        <div class="stack" inert={isBusy}>
          {source === 'words' && (
            <section class="card stack">
              <WordsForm
                draft={draft}
                plan={plan}
                problem={error ? errorText(error) : undefined}
                change={change}
                onFiles={takeFiles}
              />
            </section>
          )}
          {source === 'levels' && (
            <section class="card stack">
              <LevelsForm
                levels={draft.levels}
                game={route.query.get('game') ?? ''}
                onChange={(chosen) => change({ levels: chosen })}
              />
            </section>
          )}
          {isForArt && picker}
          <Heading draft={draft} name={name} change={change} />
          {!isForArt && picker}
        </div>
        {shown && view?.game.id === shown.game && (
          <div class={`mood-${shown.game}`}>
            <Preview view={view} board={shown.board} art={draft.art} />
          </div>
        )}
        <div class="making-go stack">
          {work.error !== undefined && (
            <p class="card problem" role="alert">
              {packErrorText(venue, work.error)}
            </p>
          )}
          <Button
            kind="primary"
            icon="check"
            data-action="make"
            disabled={isBusy || levels.length === 0}
            onClick={make}
          >
            {isBusy
              ? t('make.solving', { done: formatPercent(work.done ?? 0) })
              : t(replaces ? 'make.save' : 'make.go')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
