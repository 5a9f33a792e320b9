import type { JSX } from 'preact';
import { outcomeOf, TileboxError } from '../../../core/errors.ts';
import { readLevel } from '../../../core/text/read.ts';
import { packErrorText } from '../../../course/errors/index.ts';
import { LevelPicture } from '../../../course/LevelPicture.tsx';
import { levelOf } from '../../../pack/levels.ts';
import { PACK_LIMITS, settingIn } from '../../../pack/pack.ts';
import { ArtDefs } from '../../../ui/Art.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { allCards, gameName } from '../../contract/cards.ts';
import type { AppView } from '../../contract/view.ts';
import { currentLevels, levels as myLevels } from '../../progress/levels.ts';
import { hrefOf } from '../../router/route.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { venue } from '../../ui/venue.ts';
import type { Draft } from './draft.ts';
import { t } from './messages/index.ts';

type Level = Draft['levels'][number];

/** One of My levels, or why it cannot be in a pack. */
interface Offer {
  readonly level: Level;
  readonly fault?: TileboxError;
}

function offerOf({ game }: AppView, text: string): Offer {
  const found = outcomeOf(() => {
    const level = readLevel(game.format, text);
    return levelOf(game, { level, state: game.start(level) });
  });
  if (found instanceof TileboxError) return { level: { id: '', game: game.id, board: text }, fault: found };
  return { level: { ...found, solution: found.solution && [...found.solution] } };
}

/** The views of the games that are needed, and the kept levels of all, the oldest first. */
async function loadOffers(used: readonly string[], first: string): Promise<{ views: AppView[]; offers: Offer[] }> {
  const cards = allCards().toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
  const found = await Promise.all(
    cards.map(async ({ id, load }) => {
      const records = (await myLevels.list(`${id}/`)).map(({ value }) => value);
      const kept = currentLevels(records).filter((level) => level.kept && level.deleted === undefined);
      const view = kept.length > 0 || used.includes(id) ? await load() : undefined;
      return view ? [{ view, offers: kept.toReversed().map(({ text }) => offerOf(view, text)) }] : [];
    }),
  );
  return { views: found.flat().map(({ view }) => view), offers: found.flat().flatMap(({ offers }) => offers) };
}

const nameOf = ({ board, game }: Level): string => settingIn(board, 'name') ?? gameName(game);

interface Props {
  readonly levels: readonly Level[];
  /** The game whose levels are offered first. */
  readonly game: string;
  onChange(levels: Level[]): void;
}

/** Chooses levels from My levels, and puts them in order. */
export function LevelsForm({ levels, game, onChange }: Props): JSX.Element {
  const { views = [], offers } =
    useLoaded(
      () =>
        loadOffers(
          levels.map((level) => level.game),
          game,
        ),
      [],
    ) ?? {};
  const chosen = new Set(levels.map(({ board }) => board));
  const left = offers?.filter(({ level }) => !chosen.has(level.board)) ?? [];
  const sound = left.flatMap(({ level, fault }) => (fault ? [] : level));
  const pictureOf = ({ game: id, board }: Level): JSX.Element | undefined => {
    const view = views.find((each) => each.game.id === id);
    return view && <LevelPicture venue={venue} view={view} board={board} />;
  };
  const move = (from: number, to: number): void => onChange(levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]));
  function remove(index: number): void {
    onChange(levels.toSpliced(index, 1));
    toast(t('levels.removed', { name: nameOf(levels[index]) }), {
      label: shell('play.undo'),
      run: () => onChange([...levels]),
    });
  }
  return (
    <>
      {views.map(({ game: { id }, look }) => (
        <ArtDefs key={id} look={look} />
      ))}
      {levels.length > 0 && (
        <ol class="make-levels" data-list="chosen" aria-label={t('levels.chosen')}>
          {levels.map((level, index) => (
            <li key={level.id + level.board}>
              {pictureOf(level)}
              <b dir="auto">
                {venue.number(index + 1)}. {nameOf(level)}
              </b>
              <span class="row">
                <IconButton
                  kind="quiet"
                  icon="up"
                  label={t('levels.up')}
                  data-action="up"
                  disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  kind="quiet"
                  icon="down"
                  label={t('levels.down')}
                  data-action="down"
                  disabled={index === levels.length - 1}
                  onClick={() => move(index, index + 1)}
                />
                <IconButton
                  kind="quiet"
                  icon="close"
                  label={t('levels.remove')}
                  data-action="remove"
                  onClick={() => remove(index)}
                />
              </span>
              <input
                dir="auto"
                value={level.lesson ?? ''}
                maxLength={PACK_LIMITS.lesson}
                placeholder={t('levels.lesson')}
                aria-label={t('levels.lesson')}
                onInput={(event) =>
                  onChange(levels.with(index, { ...level, lesson: event.currentTarget.value || undefined }))
                }
              />
            </li>
          ))}
        </ol>
      )}
      {offers?.length === 0 && levels.length === 0 && (
        <>
          <p>{t('levels.none')}</p>
          <div class="row">
            {allCards().map(({ id }) => (
              <Button key={id} icon="edit" href={hrefOf(`${id}/edit`)}>
                {gameName(id)}
              </Button>
            ))}
          </div>
        </>
      )}
      {left.length > 0 && (
        <div class="row art-lead">
          <p>{t('levels.choose')}</p>
          <Button
            icon="plus"
            repeats={false}
            data-action="add-all"
            disabled={sound.length === 0}
            onClick={() => onChange([...levels, ...sound])}
          >
            {t('levels.add-all')}
          </Button>
        </div>
      )}
      {left.length > 0 && (
        <ul class="make-levels" data-list="offered">
          {left.map(({ level, fault }) => (
            <li key={level.board}>
              {pictureOf(level)}
              <b dir="auto">{nameOf(level)}</b>
              <IconButton
                icon="plus"
                repeats={false}
                label={t('levels.add', { name: nameOf(level) })}
                data-action="add"
                disabled={fault !== undefined}
                onClick={() => onChange([...levels, level])}
              />
              {fault && <p class="soft">{packErrorText(venue, fault)}</p>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
