import '../../ui/workbench.css';
import './screenshot.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { PICTURE_GAMES } from '../../../import/screenshot/games.ts';
import type { SightTask } from '../../../import/screenshot/task.ts';
import { ArtDefs } from '../../../ui/Art.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { cardOf, gameName } from '../../contract/cards.ts';
import type { AppView, EditorKit } from '../../contract/view.ts';
import { takeDrops } from '../../importing/drop-handler.ts';
import { pictured } from '../../progress/pictured.ts';
import type { Route } from '../../router/route.ts';
import { runJob } from '../../search/jobs.ts';
import { pickFiles } from '../../storage/files.ts';
import { Choice } from '../../ui/fields.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { errorText, messagesReady } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';
import { Check, type Checked, QUESTIONS } from './Check.tsx';
import { t } from './messages/index.ts';
import { GridHandles, type Outline, Shown } from './Overlay.tsx';
import { decodePicture, pixelsOf } from './picture.ts';
import { carriedOn, type Reading } from './reading.ts';

/** How the work on a picture stands. */
interface Work {
  readonly picture?: ImageBitmap;
  readonly game?: string;
  readonly isBusy?: boolean;
  readonly error?: unknown;
  readonly found?: { readonly view: AppView; readonly kit: EditorKit; readonly checked: Checked };
  /** The reading on its own, where it was taken to carry on from an earlier screenshot. */
  readonly alone?: Reading;
  /** The grid that is being laid by hand. */
  readonly outline?: Outline;
}

/** The work outlives its page, so that Back from the game finds the corrections as they were. */
let left: Work = {};

const isPictureGame = (game: string | null): game is string => PICTURE_GAMES.some(({ id }) => id === game);

async function read(picture: ImageBitmap, game?: string, outline?: Outline): Promise<Work> {
  const { width, height, data } = pixelsOf(picture);
  const help = outline && { crop: outline.area, grid: { width: outline.width, height: outline.height } };
  const input = { pixels: { width, height, data }, game, ...help };
  const seen = await runJob<SightTask>({ game: game ?? PICTURE_GAMES[0].id, task: 'sight', input });
  const view = (await cardOf(seen.game)?.load()) as AppView;
  const [kit, records] = await Promise.all([view.editor?.() as Promise<EditorKit>, pictured.list()]);
  await messagesReady();
  const earlier = records
    .map(({ value }) => value)
    .sort((a, b) => b.updated - a.updated)
    .at(0);
  const later = earlier && !outline ? carriedOn(seen, picture, earlier, Date.now()) : undefined;
  const { moves, ...rules } = (later && earlier?.settings) ?? (QUESTIONS[seen.game] as Checked['settings']);
  const settings = Number(moves) > 1 ? { ...rules, moves: String(Number(moves) - 1) } : rules;
  return {
    picture,
    game: seen.game,
    found: { view, kit, checked: { readings: [later ?? seen], settings } },
    alone: later && seen,
  };
}

/** A first grid to drag: the one that was found, as far as the picture goes, or else one in its middle. */
function outlineOf(picture: ImageBitmap, reading: Reading | undefined): Outline {
  const side = 0.8 * Math.min(picture.width, picture.height);
  const middle = { x: (picture.width - side) / 2, y: (picture.height - side) / 2, width: side, height: side };
  const { width = 8, height = 8, area = middle } = reading ?? {};
  const [x, y] = [Math.max(0, area.x), Math.max(0, area.y)];
  const [right, bottom] = [
    Math.min(picture.width, area.x + area.width),
    Math.min(picture.height, area.y + area.height),
  ];
  return { width, height, area: { x, y, width: right - x, height: bottom - y } };
}

function Counter({
  side,
  outline,
  onChange,
}: {
  side: 'width' | 'height';
  outline: Outline;
  onChange(outline: Outline): void;
}): JSX.Element {
  const count = outline[side];
  return (
    <div class="row shot-counter">
      <span>{t(`grid.${side}`)}</span>
      <IconButton
        icon="minus"
        label={t(`grid.${side}-less`)}
        disabled={count <= 1}
        onClick={() => onChange({ ...outline, [side]: count - 1 })}
      />
      <output>{formatNumber(count)}</output>
      <IconButton
        icon="plus"
        label={t(`grid.${side}-more`)}
        disabled={count >= LIMITS.side}
        onClick={() => onChange({ ...outline, [side]: count + 1 })}
      />
    </div>
  );
}

/** Reads the board in a screenshot, and lets the player check it. */
export function ScreenshotPage({ route }: { route: Route }): JSX.Element {
  const [work, show] = useState<Work>(route.arrival === 'return' ? left : {});
  const { picture, game, isBusy, error, found, alone, outline } = work;
  function setWork(next: Work): void {
    left = next;
    show(next);
  }

  async function start(given: ImageBitmap | File, asked?: string, laid?: Outline): Promise<void> {
    let busy: Work = { isBusy: true, game: asked };
    setWork(busy);
    try {
      const decoded = given instanceof File ? await decodePicture(given) : given;
      if (left !== busy) return;
      busy = { ...busy, picture: decoded };
      setWork(busy);
      const done = await read(decoded, asked, laid);
      if (left === busy) setWork(done);
    } catch (fault) {
      if (left === busy) setWork({ ...busy, isBusy: false, error: fault, outline: laid });
    }
  }

  function take([file]: File[]): void {
    const named = route.query.get('game');
    if (file) start(file, isPictureGame(named) ? named : undefined);
  }
  useEffect(() => takeDrops(take), []);

  const chooser = (
    <Button
      kind={picture ? 'plain' : 'primary'}
      icon="open"
      data-action="choose-picture"
      onClick={() => pickFiles('image/png,image/jpeg,image/webp').then(take)}
    >
      {t(picture ? 'shot.another' : 'shot.choose')}
    </Button>
  );
  const problem = error !== undefined && (
    <p class="problem" role="alert">
      {errorText(error)}
    </p>
  );
  const page = { title: t('shot.title'), back: '#/' };
  if (!picture) {
    return (
      <Page {...page}>
        <section class="card stack" aria-busy={isBusy}>
          {problem}
          <p>{t('shot.about')}</p>
          {chooser}
          <p class="soft">{t('shot.private')}</p>
        </section>
      </Page>
    );
  }
  const games = (onChange: (game: string) => void): JSX.Element => (
    <Choice
      label={t('shot.game')}
      options={PICTURE_GAMES.map(({ id }) => [id, gameName(id)])}
      value={game ?? ''}
      onChange={onChange}
    />
  );
  const again = (
    <section class="card stack">
      {alone && found && (
        <div class="row">
          <p class="soft">{t('shot.carried-on')}</p>
          <Button
            data-action="new-game"
            onClick={() =>
              setWork({
                ...work,
                alone: undefined,
                found: { ...found, checked: { readings: [alone], settings: QUESTIONS[alone.game] } },
              })
            }
          >
            {t('shot.new-game')}
          </Button>
        </div>
      )}
      {games((chosen) => start(picture, chosen))}
      <div class="row workbench-actions">
        <Button
          icon="edit"
          data-action="grid"
          onClick={() =>
            setWork({ ...work, error: undefined, outline: outlineOf(picture, found?.checked.readings.at(-1)) })
          }
        >
          {t('grid.adjust')}
        </Button>
        {chooser}
      </div>
    </section>
  );
  const lay = (laid: Outline | undefined): void => setWork({ ...work, outline: laid });
  return (
    <Page {...page} class={`workbench screenshot mood-${game}`}>
      {problem}
      {outline ? (
        <>
          <p class="soft">{t('grid.how')}</p>
          <GridHandles picture={picture} outline={outline} onChange={lay} />
          <section class="card stack">
            <Counter side="width" outline={outline} onChange={lay} />
            <Counter side="height" outline={outline} onChange={lay} />
            {!found && games((chosen) => setWork({ ...work, game: chosen }))}
            <div class="row workbench-actions">
              <Button
                kind="primary"
                icon="check"
                data-action="read-grid"
                disabled={!game}
                onClick={() => start(picture, game, outline)}
              >
                {t('grid.read')}
              </Button>
              <Button onClick={() => lay(undefined)}>{t('grid.cancel')}</Button>
            </div>
          </section>
        </>
      ) : found ? (
        <>
          <ArtDefs look={found.view.look} />
          <Check
            key={found.checked.readings[0]}
            {...found}
            picture={picture}
            onChange={(checked) => setWork({ ...work, found: { ...found, checked } })}
          >
            {again}
          </Check>
        </>
      ) : (
        <>
          {isBusy && <Verdict tone="busy">{t('shot.reading')}</Verdict>}
          <Shown picture={picture} />
          {!isBusy && again}
        </>
      )}
    </Page>
  );
}
