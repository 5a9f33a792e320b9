import './art.css';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Art, comparable, kindPictures, stemOf } from '../../../core/art.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { readBoard } from '../../../core/game.ts';
import { kindsIn, picturesNamedIn } from '../../../pack/kinds.ts';
import { gamesOf } from '../../../pack/pack.ts';
import { ArtDefs, Art as Drawing } from '../../../ui/Art.tsx';
import { Button } from '../../../ui/Button.tsx';
import { cardOf, gameName } from '../../contract/cards.ts';
import type { AppView, EditorKit } from '../../contract/view.ts';
import { pickFiles } from '../../storage/files.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ColourChoice } from './ColourChoice.tsx';
import { t } from './messages/index.ts';
import { PICTURE_TYPES } from './scale.ts';
import { BACKGROUND_SLOT, fileIn, NO_ART, type Slot } from './slots.ts';
import { type Placing, usePlacing } from './use-placing.ts';
import { Well } from './Well.tsx';

export interface ArtPickerProps {
  /** The levels that will wear the art. Each kind in them, and each picture that their words name, gets a place. */
  readonly levels: readonly { readonly game: string; readonly board: string }[];
  /** Kinds to offer in place of the levels' own, where the levels follow the pictures. Empty ones show a few at a time. */
  readonly kinds?: readonly string[];
  readonly art: Art | undefined;
  onChange(art: Art): void;
  /** Is handed the way to take files that were dropped beside every place, and gives back the way to stop. */
  takeDrops?(place: (files: File[]) => void): () => void;
}

interface Loaded {
  readonly view: AppView;
  readonly kit?: EditorKit;
}

const NO_SETTINGS = { settings: [] };
const FIRST_KINDS = 8;

async function load(game: string): Promise<Loaded[]> {
  const view = await cardOf(game)?.load();
  return view ? [{ view, kit: await view.editor?.() }] : [];
}

function slotsOf(games: readonly Loaded[], { levels, kinds }: ArtPickerProps): Slot[] {
  const named = new Map<string, Slot>();
  const ofKinds = games.flatMap(({ view: { game } }) => {
    const boards = levels.filter((level) => level.game === game.id);
    const starts = boards.flatMap(({ board }) => unlessRefused(() => readBoard(game, board)) ?? []);
    for (const name of starts.flatMap(picturesNamedIn)) named.set(comparable(name), { name });
    return (kinds ?? kindsIn(game.id, starts)).map((name) => ({ game: game.id, name }));
  });
  named.delete(BACKGROUND_SLOT.name);
  return [...ofKinds, ...named.values(), BACKGROUND_SLOT];
}

function KindWells(props: Loaded & { art: Art; slots: Slot[]; placing: Placing; isOpen: boolean }): JSX.Element {
  const { view, kit, art, slots, placing, isOpen } = props;
  const pictures = kindPictures(art, view.game.id);
  const last = slots.findLastIndex(({ name }) => pictures.has(name));
  return (
    <ul class={`wells mood-${view.game.id}`}>
      {slots.slice(0, isOpen ? Math.max(FIRST_KINDS, last + 2) : undefined).map((slot) => {
        const picture = pictures.get(slot.name);
        const label = kit?.name(slot.name, NO_SETTINGS) ?? slot.name;
        const naming = picture && (
          <input
            dir="auto"
            value={picture.name ?? ''}
            placeholder={t('art.name')}
            aria-label={t('art.name-of', { name: label })}
            onChange={(event) => placing.rename(slot, picture.address, event.currentTarget.value)}
          />
        );
        return (
          <Well
            key={slot.name}
            label={label}
            address={picture?.address}
            standIn={<Drawing art={kit?.art(slot.name, NO_SETTINGS) ?? ''} />}
            caption={naming}
            {...placing.handlersOf(slot)}
          />
        );
      })}
    </ul>
  );
}

/** Chooses the pictures, the background and the colour of some levels. */
export function ArtPicker(props: ArtPickerProps): JSX.Element {
  const { levels, kinds, art = NO_ART, onChange } = props;
  const ids = gamesOf({ levels });
  const games = useLoaded(async () => (await Promise.all(ids.map(load))).flat(), [ids.join()]);
  const slots = useMemo(() => slotsOf(games ?? [], props), [games, levels.map(({ board }) => board).join(), kinds]);
  const placing = usePlacing(art, slots, onChange, props.takeDrops);
  const named = slots.filter((slot) => !slot.game && slot !== BACKGROUND_SLOT);
  const wellOf = (slot: Slot, label: string): JSX.Element => (
    <Well key={slot.name} label={label} address={art.pictures[fileIn(art, slot) ?? '']} {...placing.handlersOf(slot)} />
  );
  const hasKinds = slots.some(({ game }) => game);
  return (
    <div class="art-picker stack" aria-busy={placing.isBusy}>
      {hasKinds && (
        <div class="row art-lead">
          <Button icon="open" data-action="add-pictures" onClick={() => pickFiles(PICTURE_TYPES).then(placing.place)}>
            {t('art.add')}
          </Button>
          <p class="soft">{t('art.how')}</p>
        </div>
      )}
      {games?.map((game) => {
        const { id } = game.view.game;
        const own = slots.filter((slot) => slot.game === id);
        return (
          own.length > 0 && (
            <Fragment key={id}>
              {games.length > 1 && <b>{gameName(id)}</b>}
              <ArtDefs look={game.view.look} />
              <KindWells {...game} art={art} slots={own} placing={placing} isOpen={kinds !== undefined} />
            </Fragment>
          )
        );
      })}
      {named.length > 0 && <ul class="wells">{named.map((slot) => wellOf(slot, stemOf(slot.name)))}</ul>}
      {placing.faults.length > 0 && (
        <div class="problem" role="alert">
          {placing.faults.map((fault, index) => (
            <p key={index}>{fault()}</p>
          ))}
        </div>
      )}
      <div class="art-table">
        <ul class="wells">{wellOf(BACKGROUND_SLOT, t('art.background'))}</ul>
        <ColourChoice value={art.colour} onChange={(colour) => onChange({ ...art, colour })} />
      </div>
    </div>
  );
}
