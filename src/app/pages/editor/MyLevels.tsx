import './editor.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { AppView, EditorKit, GamePageProps } from '../../contract/view.ts';
import { currentLevels, levels, type StoredLevel, setDeleted } from '../../progress/levels.ts';
import { hrefOf } from '../../router/route.ts';
import { useRecords } from '../../storage/use-records.ts';
import { formatDate } from '../../ui/format.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { Snapshot } from '../../widgets/Snapshot.tsx';
import { revisionOf } from './document.ts';
import { nameOf } from './edits.ts';
import { drawingOf, lookOf, NO_LEVEL } from './look.ts';
import { t } from './messages/index.ts';
import { levelHref } from './open.ts';

interface ListProps {
  readonly view: AppView;
  readonly kit: EditorKit;
}

const PAGE_SIZE = 12;

function Entry({ view: { game }, kit, stored }: ListProps & { stored: StoredLevel }): JSX.Element {
  const { level, error, isAhead } = useMemo(() => revisionOf(game, stored.text, NO_LEVEL), [stored.text]);
  const name = nameOf(level) ?? t('untitled');
  const facts = [!isAhead && `${level.width}×${level.height}`, error && t('unfinished')];
  async function restore(): Promise<void> {
    toast((await setDeleted(game.id, stored, false)) ? t('restored', { name }) : t('not-stored'));
  }
  async function remove(): Promise<void> {
    const isStored = await setDeleted(game.id, stored, true);
    toast(isStored ? t('removed', { name }) : t('not-stored'), { label: shell('play.undo'), run: restore });
  }
  return (
    <li class="card editor-entry">
      <a class="recent" href={levelHref(game.id, stored)}>
        <div class="recent-picture">
          <Snapshot look={lookOf(kit)} state={drawingOf(level)} />
        </div>
        <div>
          <h3>{name}</h3>
          <p>{facts.filter(Boolean).join(' · ')}</p>
          <p class="soft">{formatDate(stored.updated, { dateStyle: 'medium', timeStyle: 'short' })}</p>
        </div>
      </a>
      <IconButton
        icon="play"
        label={t('play-level', { name })}
        disabled={error !== undefined}
        href={hrefOf(game.id, { board: stored.text })}
      />
      {stored.deleted === undefined ? (
        <IconButton icon="trash" label={t('remove', { name })} data-action="remove" onClick={remove} />
      ) : (
        <IconButton
          icon="undo"
          repeats={false}
          label={t('restore-level', { name })}
          data-action="restore"
          onClick={restore}
        />
      )}
    </li>
  );
}

function List({ entries, ...props }: ListProps & { entries: readonly StoredLevel[] }): JSX.Element {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <>
      <ul class="recent-list">
        {entries.slice(0, count).map((stored) => (
          <Entry key={stored.id} {...props} stored={stored} />
        ))}
      </ul>
      {entries.length > count && <Button onClick={() => setCount(count + PAGE_SIZE)}>{common('recent.more')}</Button>}
    </>
  );
}

/** The levels that were kept, and under them the drafts and the bin. */
export function MyLevels({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const kit = useLoaded(async () => view.editor?.(), [view]);
  const records = useRecords(levels, `${id}/`);
  const all = currentLevels(records ?? []);
  const [kept, drafts] = [true, false].map((isKept) =>
    all.filter((level) => level.kept === isKept && level.deleted === undefined),
  );
  const bin = all.filter(({ deleted }) => deleted !== undefined).sort((a, b) => Number(b.deleted) - Number(a.deleted));
  return (
    <Page
      title={t('mine')}
      back={hrefOf(`${id}/edit`)}
      actions={<IconButton kind="primary" icon="plus" label={t('new')} href={hrefOf(`${id}/edit`, { new: '' })} />}
    >
      {kit && records && (
        <>
          <section class="stack" data-list="kept">
            <h2 class="unseen">{t('mine')}</h2>
            {kept.length > 0 ? <List view={view} kit={kit} entries={kept} /> : <p class="card">{t('none-kept')}</p>}
            {kept.length > 0 && (
              <Button icon="map" data-action="make-pack" href={hrefOf('make/levels', { game: id })}>
                {t('make-pack')}
              </Button>
            )}
          </section>
          {drafts.length > 0 && (
            <section class="stack" data-list="drafts">
              <h2>{t('drafts')}</h2>
              <List view={view} kit={kit} entries={drafts} />
            </section>
          )}
          {bin.length > 0 && (
            <details class="editor-bin" data-list="bin">
              <summary>{t('bin', { count: bin.length })}</summary>
              <List view={view} kit={kit} entries={bin} />
            </details>
          )}
        </>
      )}
    </Page>
  );
}
