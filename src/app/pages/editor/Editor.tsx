import '../../ui/workbench.css';
import './editor.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { letterOf } from '../../../board/keys.ts';
import { createChance } from '../../../core/chance.ts';
import type { Level } from '../../../core/level.ts';
import { writeLevel } from '../../../core/text/write.ts';
import { Button } from '../../../ui/Button.tsx';
import type { AppView, EditorKit, GamePageProps } from '../../contract/view.ts';
import { takeDrops } from '../../importing/drop-handler.ts';
import { addDraft, levels } from '../../progress/levels.ts';
import { go, hrefOf, renameRoute } from '../../router/route.ts';
import { downloadText, pickFiles } from '../../storage/files.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { errorText } from '../../ui/venue.ts';
import { copyLink } from '../../widgets/copy-link.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { AbsentLevel } from './AbsentLevel.tsx';
import { Assessment } from './Assessment.tsx';
import { Canvas, type Change } from './Canvas.tsx';
import { LevelDocument } from './document.ts';
import { Embed } from './Embed.tsx';
import { fileNameOf, nameOf } from './edits.ts';
import { MainFields, SettingFields } from './Fields.tsx';
import { t } from './messages/index.ts';
import { levelHref, openDocument, openFiles } from './open.ts';
import { TextPane } from './TextPane.tsx';
import { Versions } from './Versions.tsx';

interface BenchProps {
  readonly view: AppView;
  readonly kit: EditorKit;
  readonly edited: LevelDocument;
}

const KEYS = [
  ['Enter', 'keys.paint'],
  ['Shift ← ↑ ↓ →', 'keys.stroke'],
  ['[ ]', 'keys.brush'],
  ['0–9 A–Z', 'keys.type'],
  ['Delete', 'keys.erase'],
  ['Ctrl Z, Ctrl Y', 'keys.undo'],
] as const;

function changeIn(edited: LevelDocument): Change {
  return (edit, gesture) => {
    const { level, isAhead } = edited.current.peek();
    try {
      if (isAhead) toast(t('mend-first'));
      else edited.draw(edit(level), gesture);
    } catch (error) {
      toast(errorText(error));
    }
  };
}

/** Keeps the address on the level's record, so that a reload comes back to it; takes undo's keys and dropped files. */
function attach(edited: LevelDocument): () => void {
  const game = edited.game.id;
  function onKey(event: KeyboardEvent): void {
    const key = letterOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'z' && !event.shiftKey) edited.undo();
    else edited.redo();
  }
  const stopRenaming = edited.record.subscribe((record) => {
    const href = record && levelHref(game, record);
    if (href && href !== location.hash && location.hash.startsWith(hrefOf(`${game}/edit`))) renameRoute(href);
  });
  const stopTaking = takeDrops((files) => openFiles(game, files));
  addEventListener('keydown', onKey);
  return () => {
    stopRenaming();
    removeEventListener('keydown', onKey);
    stopTaking();
  };
}

function Tools({ kit, edited, change, board }: BenchProps & { change: Change; board?: string }): JSX.Element {
  const fill = (): void => change((old) => ({ ...old, cells: kit.randomCells(old, createChance(Math.random())) }));
  const clear = (): void => change((old) => ({ ...old, cells: old.cells.map(() => kit.blank) }));
  return (
    <div class="workbench-tools">
      <Button kind="tool" icon="undo" data-action="undo" disabled={!edited.canUndo} onClick={() => edited.undo()}>
        {shell('play.undo')}
      </Button>
      <Button kind="tool" icon="redo" data-action="redo" disabled={!edited.canRedo} onClick={() => edited.redo()}>
        {shell('play.redo')}
      </Button>
      <Button kind="tool" icon="shuffle" data-action="random" onClick={() => edited.replace(fill)}>
        {t('random')}
      </Button>
      <Button kind="tool" icon="trash" data-action="clear" onClick={() => edited.replace(clear)}>
        {t('clear')}
      </Button>
      <Button
        kind="tool"
        class="primary"
        icon="play"
        data-action="test-play"
        disabled={!board}
        href={hrefOf(edited.game.id, { board, from: 'edit' })}
        onClick={() => edited.save()}
      >
        {t('test')}
      </Button>
    </div>
  );
}

function Actions({ edited, board }: BenchProps & { board?: string }): JSX.Element {
  const game = edited.game.id;
  const { text, level } = edited.current.value;
  const isKept = edited.record.value?.kept === true;
  async function keep(): Promise<void> {
    edited.save(!isKept);
    toast(t((await levels.stored()) ? (isKept ? 'now-draft' : 'now-kept') : 'not-stored'));
  }
  return (
    <div class="editor-actions">
      <Button kind="tool" icon="star" data-action="keep" pressed={isKept} onClick={keep}>
        {t('keep')}
      </Button>
      <Button
        kind="tool"
        icon="share"
        data-action="share"
        disabled={!board}
        onClick={() => copyLink(hrefOf(game, { board }))}
      >
        {common('menu.share')}
      </Button>
      <Embed game={game} board={board} />
      <Button kind="tool" icon="eye" disabled={!board} href={hrefOf(`${game}/watch`, { board })}>
        {common('page.watch')}
      </Button>
      <Button kind="tool" icon="new" data-action="new" href={hrefOf(`${game}/edit`, { new: '' })}>
        {t('new')}
      </Button>
      <Button
        kind="tool"
        icon="open"
        data-action="open-file"
        onClick={() => pickFiles('').then((files) => openFiles(game, files))}
      >
        {t('open')}
      </Button>
      <Button
        kind="tool"
        icon="download"
        data-action="download"
        onClick={() => downloadText(fileNameOf(game, nameOf(level)), text, 'text/plain')}
      >
        {t('download')}
      </Button>
    </div>
  );
}

/** A level that was made takes the place of a draft, and opens beside a level that is kept. */
function takeMade(edited: LevelDocument, level: Level): void {
  const { id, format } = edited.game;
  if (edited.record.peek()?.kept) go(levelHref(id, addDraft(id, writeLevel(format, level))));
  else edited.replace(() => edited.draw(level));
}

function Bench(props: BenchProps): JSX.Element {
  const { view, kit, edited } = props;
  const revision = edited.current.value;
  const change = changeIn(edited);
  const board = revision.error ? undefined : writeLevel(view.game.format, revision.level);
  const fields = { view, kit, level: revision.level, change };
  useLayoutEffect(() => attach(edited), [edited]);
  return (
    <>
      <Canvas kit={kit} revision={revision} change={change} />
      <Tools {...props} change={change} board={board} />
      <Assessment view={view} kit={kit} revision={revision} change={change} />
      {kit.Maker && <kit.Maker onMade={(level) => takeMade(edited, level)} />}
      <fieldset class="card editor-fields" aria-label={t('level')} disabled={revision.isAhead}>
        <MainFields {...fields} />
      </fieldset>
      <TextPane view={view} edited={edited} />
      <Actions {...props} board={board} />
      <section class="card stack">
        <h2>{shell('settings')}</h2>
        <fieldset class="editor-fields" aria-label={shell('settings')} disabled={revision.isAhead}>
          <SettingFields {...fields} />
        </fieldset>
      </section>
      <Versions {...props} />
      <details class="card editor-keys">
        <summary>{common('menu.keys')}</summary>
        {KEYS.map(([keys, effect]) => (
          <p key={effect}>
            <kbd>{keys}</kbd> {t(effect)}
          </p>
        ))}
      </details>
    </>
  );
}

/** The level editor of every game. */
export function Editor({ view, route }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const opened = useLoaded(async () => {
    const kit = await view.editor?.();
    return kit && { kit, found: await openDocument(view.game, kit, route) };
  }, [view, route]);
  return (
    <Page
      title={shell('page.edit')}
      back={hrefOf(id)}
      class={!opened || opened.found instanceof LevelDocument ? 'workbench editor' : undefined}
      actions={
        <Button class="editor-to-mine" data-action="my-levels" href={hrefOf(`${id}/my-levels`)}>
          {t('mine')}
        </Button>
      }
    >
      {opened &&
        (opened.found instanceof LevelDocument ? (
          <Bench view={view} kit={opened.kit} edited={opened.found} />
        ) : (
          <AbsentLevel game={id} {...opened.found} />
        ))}
    </Page>
  );
}
