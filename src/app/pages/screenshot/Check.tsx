import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ART_KINDS } from '../../../core/art.ts';
import { outcomeOf, TileboxError } from '../../../core/errors.ts';
import { readBoard } from '../../../core/game.ts';
import { Session } from '../../../core/session.ts';
import { writeLevel } from '../../../core/text/write.ts';
import { EXTRA, levelWith, NOTHING } from '../../../import/screenshot/spelling.ts';
import { Art } from '../../../ui/Art.tsx';
import { Button } from '../../../ui/Button.tsx';
import type { AppView, EditorKit } from '../../contract/view.ts';
import { keepPictured } from '../../progress/pictured.ts';
import { go, hrefOf } from '../../router/route.ts';
import { Choice } from '../../ui/fields.tsx';
import { t as shell } from '../../ui/messages/index.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { errorText } from '../../ui/venue.ts';
import { SettingField } from '../../widgets/SettingField.tsx';
import { t } from './messages/index.ts';
import { ReadCells } from './Overlay.tsx';
import { namedTiles, tilesOf } from './picture.ts';
import { corrected, countOf, OTHER_CELLS, type Reading, unusedKind } from './reading.ts';

/** What a picture cannot show, with the usual answers. */
export const QUESTIONS = {
  samegame: { scoring: 'n-2' },
  link: { gravity: 'none', margin: 'yes' },
  match3: { moves: '' },
};
const NO_SETTINGS = { settings: [] };

/** What the player has made of a picture so far. */
export interface Checked {
  /** The reading after each correction, the latest last. */
  readonly readings: readonly Reading[];
  readonly settings: Readonly<Record<string, string>>;
}

interface Props {
  readonly view: AppView;
  readonly kit: EditorKit;
  readonly picture: ImageBitmap;
  readonly checked: Checked;
  onChange(checked: Checked): void;
  /** The buttons that read the picture anew. */
  readonly children: ComponentChildren;
}

/** The kinds of Link of which there is a tile too many or too few. */
const oddKinds = ({ game, cells }: Reading): string[] =>
  game === 'link' ? ART_KINDS.link.filter((kind) => cells.filter((cell) => cell === kind).length % 2 === 1) : [];

/** Lays a reading over its picture to be corrected, asks for the rules, and opens the board. */
export function Check({ view, kit, picture, checked, onChange, children }: Props): JSX.Element {
  const { game } = view;
  const { readings, settings } = checked;
  const reading = readings[readings.length - 1];
  const { cells, doubts } = reading;
  const [chosen, choose] = useState<number>();
  const [isForKind, setForKind] = useState(false);
  const tiles = useMemo(() => tilesOf(picture, reading), [reading]);
  const board = useMemo(
    () =>
      outcomeOf(() => {
        const stated = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
        const text = writeLevel(game.format, levelWith(game.id, reading, cells, stated));
        readBoard(game, text);
        return text;
      }),
    [reading, settings],
  );
  const nameOf = (cell: string): string =>
    tiles.has(cell) && game.id === 'link'
      ? t('cell.kind', { number: cell })
      : cell === EXTRA
        ? t('cell.extra')
        : kit.name(cell, NO_SETTINGS);
  const signOf = (cell: string): ComponentChildren =>
    tiles.has(cell) && game.id === 'link' ? cell : cell === EXTRA ? '?' : <Art art={kit.art(cell, NO_SETTINGS)} />;

  function correct(at: number, meaning: string): void {
    const next = corrected(reading, at, meaning, isForKind);
    onChange({ settings, readings: [...readings, next] });
    choose(next.doubts.length < cells.length / 2 ? next.doubts[0] : undefined);
    setForKind(false);
  }

  async function open(page: string): Promise<void> {
    if (board instanceof TileboxError) return;
    const { area, width, height } = reading;
    const record = {
      game: game.id,
      tiles: namedTiles(game.id, tiles),
      area,
      grid: { width, height },
      count: countOf(reading),
      settings,
    };
    const start = new Session(game, board).board;
    await keepPictured(start, {
      ...record,
      picture: { width: picture.width, height: picture.height },
      updated: Date.now(),
    });
    go(hrefOf(`${game.id}${page}`, { board: start }));
  }

  const odd = oddKinds(reading);
  const problem =
    odd.length > 0 ? t('check.odd', { kinds: odd.join(', ') }) : board instanceof TileboxError && errorText(board);
  const alike = chosen === undefined ? 0 : cells.filter((cell) => cell === cells[chosen]).length;
  const fresh = unusedKind(reading);
  return (
    <>
      <div class="workbench-verdict" role="status" data-doubts={doubts.length}>
        <Verdict tone={problem ? 'bad' : doubts.length > 0 ? 'unsure' : 'good'}>
          <strong>{t('check.found', { width: reading.width, height: reading.height, kinds: tiles.size })}</strong>{' '}
          {problem ||
            (doubts.length === cells.length
              ? t('check.unsure')
              : doubts.length > 0
                ? t('check.doubts', { count: doubts.length })
                : t('check.sure'))}
        </Verdict>
      </div>
      <ReadCells {...{ picture, reading, chosen, signOf, nameOf }} onChoose={(at) => choose(at)} />
      {chosen !== undefined && (
        <section class="card stack shot-fix">
          {alike > 1 && (
            <Choice
              label={t('fix.label')}
              options={[
                [false, t('fix.one')],
                [true, t('fix.all', { count: alike })],
              ]}
              value={isForKind}
              onChange={setForKind}
            />
          )}
          <div class="shot-palette">
            {[...tiles].map(([kind, address]) => (
              <button
                key={kind}
                type="button"
                data-meaning={kind}
                aria-label={nameOf(kind)}
                aria-pressed={kind === cells[chosen]}
                onClick={() => correct(chosen, kind)}
              >
                <img src={address} alt="" />
                <span>{signOf(kind)}</span>
              </button>
            ))}
          </div>
          <div class="row">
            {OTHER_CELLS[reading.game].map((cell) => (
              <Button
                key={cell}
                data-meaning={cell}
                pressed={cell === cells[chosen]}
                onClick={() => correct(chosen, cell)}
              >
                {cell === NOTHING[reading.game] && game.id !== 'match3' ? t('cell.nothing') : nameOf(cell)}
              </Button>
            ))}
            {fresh && (
              <Button icon="plus" repeats={false} data-meaning="new" onClick={() => correct(chosen, fresh)}>
                {t('fix.new')}
              </Button>
            )}
          </div>
        </section>
      )}
      <section class="card shot-questions">
        <p class="soft">{t('check.questions')}</p>
        {Object.keys(QUESTIONS[reading.game]).map((name) => (
          <SettingField
            key={name}
            view={view}
            name={name}
            type={game.format.settings[name]}
            value={settings[name] ?? ''}
            onChange={(value) => onChange({ readings, settings: { ...settings, [name]: value } })}
          />
        ))}
      </section>
      <div class="workbench-tools">
        <Button
          kind="tool"
          icon="undo"
          data-action="undo"
          disabled={readings.length < 2}
          onClick={() => onChange({ settings, readings: readings.slice(0, -1) })}
        >
          {shell('play.undo')}
        </Button>
        <Button kind="tool" icon="play" data-action="open-play" disabled={Boolean(problem)} onClick={() => open('')}>
          {t('go.play')}
        </Button>
        <Button
          kind="tool"
          class="primary shot-solve"
          icon="hint"
          data-action="follow"
          disabled={Boolean(problem)}
          onClick={() => open('/follow')}
        >
          {t('go.follow')}
        </Button>
      </div>
      {children}
    </>
  );
}
