import '../course/errors/index.ts';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CourseMap } from '../course/CourseMap.tsx';
import { type CourseLevel, levelAfter } from '../course/course.ts';
import { messages } from '../course/messages/index.ts';
import { PackCover } from '../course/PackCover.tsx';
import { type OpenLevel, Playthrough } from '../course/playthrough.ts';
import { LevelLine, NextStar } from '../course/StarGoal.tsx';
import { packError } from '../pack/errors.ts';
import { gamesOf, type Pack } from '../pack/pack.ts';
import { checkZipSize, readPackZip } from '../pack/zip.ts';
import type { Play } from '../play/play.ts';
import { withArt } from '../play/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { messages as shell } from '../ui/messages/index.ts';
import { GameScreen } from './BoxView.tsx';
import type { Content, Opening } from './content.ts';
import type { BoxGame } from './games.ts';
import { nameOf } from './saved.ts';
import { Sitting } from './sitting.ts';

async function fetchPack(address: string): Promise<Pack> {
  const refuse = (): never => {
    throw packError('pack.not-fetched', { address });
  };
  const response = await fetch(address).catch(refuse);
  if (!response.ok) refuse();
  checkZipSize(Number(response.headers.get('content-length')));
  const bytes = new Uint8Array(await response.arrayBuffer().catch(refuse));
  const file = /[^/]*$/.exec(address.replace(/[?#].*/s, ''))?.[0] ?? '';
  return readPackZip(bytes, new URLSearchParams(`file=${file}`).get('file') ?? '');
}

/** A pack's map, and whichever level is opened from it. */
class PackContent implements Content {
  readonly sitting = signal<Sitting | undefined>(undefined);
  readonly #opening: Opening;
  readonly #pack: Pack;
  readonly #games: Readonly<Record<string, BoxGame>>;
  readonly #progress: Playthrough;
  /** The level that was asked for last, and the one that is open. */
  #wanted: CourseLevel | undefined;
  #open: OpenLevel | undefined;

  constructor(opening: Opening, pack: Pack, games: Readonly<Record<string, BoxGame>>) {
    const key = opening.key();
    this.#opening = opening;
    this.#pack = pack;
    this.#games = games;
    this.#progress = new Playthrough(
      pack,
      opening.games.search,
      key === null ? undefined : `${nameOf(key)}:${pack.id}`,
    );
  }

  draw(): JSX.Element | undefined {
    const sitting = this.sitting.value;
    if (!sitting || !this.#open) return this.#drawMap();
    const play = sitting.play.value;
    return play && this.#drawLevel(sitting, play, this.#open);
  }

  /** Opens a level or, without one, the map. */
  async #go(level?: CourseLevel): Promise<void> {
    const { frame, games } = this.#opening;
    this.#wanted = level;
    const open = level && (await this.#progress.open(level, this.#games[level.game].view));
    if (this.#wanted !== level) return;
    const { hasFocus } = frame;
    this.#open = open;
    this.#progress.refresh();
    this.sitting.value =
      open &&
      new Sitting({
        frame,
        game: this.#games[open.level.game],
        search: games.search,
        attempt: open.attempt,
        level: this.#numberOf(open.level),
        lesson: open.level.lesson,
        keep: (attempt) => this.#progress.keep(attempt),
        stars: ({ stars }) => stars,
      });
    // The button that was pressed is gone, and the keys must not fall back to the page.
    if (hasFocus) frame.element.querySelector<HTMLElement>('.boxed')?.focus({ preventScroll: true });
    if (this.sitting.value) frame.tell('tilebox-change', this.sitting.value.detail);
  }

  #numberOf(level: CourseLevel): number {
    return this.#progress.course.levels.indexOf(level) + 1;
  }

  #drawMap(): JSX.Element {
    const { venue } = this.#opening.frame;
    const { course, won, current, isForgetful } = this.#progress;
    const views = Object.fromEntries(Object.entries(this.#games).map(([id, { view }]) => [id, view]));
    const wayInto = (level: CourseLevel): { onClick(): void } => ({ onClick: () => this.#go(level) });
    const map = { venue, course, views, wayInto, current, won: won.value };
    return (
      <div
        class={`boxed box-map mood-${current.game}`}
        part="map"
        tabIndex={-1}
        style={{ '--glow': this.#pack.art?.colour }}
      >
        <PackCover {...map} pack={this.#pack} />
        {isForgetful.value && <p class="problem">{messages(venue)('map.not-saved')}</p>}
        <CourseMap {...map} scrolls={false} />
      </div>
    );
  }

  #drawLevel(sitting: Sitting, play: Play, { level, scale }: OpenLevel): JSX.Element {
    const t = messages(play.venue);
    const number = this.#numberOf(level);
    const isWon = play.status.value === 'won';
    const heading = (
      <div class="level-head">
        <IconButton icon="map" label={t('map.name')} data-action="back" onClick={() => this.#go()} />
        <div>
          <p class="box-title" part="title" dir="auto">
            {[t('level', { number }), level.title?.()].filter(Boolean).join(' · ')}
          </p>
          <LevelLine key={play} play={play} scale={scale} number={number} />
          {isWon && <NextStar play={play} scale={scale} />}
        </div>
      </div>
    );
    const controls = this.#opening.frame.controls.value ?? ['undo', 'hint', 'restart'];
    const onward = (): Promise<void> => this.#go(levelAfter(this.#progress.course, level.id));
    return (
      <GameScreen key={level} sitting={sitting} play={play} controls={controls} heading={heading}>
        {isWon && (
          <Button kind="tool" class="primary" icon="right" repeats={false} data-action="next" onClick={onward}>
            {shell(play.venue)('play.next')}
          </Button>
        )}
      </GameScreen>
    );
  }
}

export async function openPack(opening: Opening): Promise<Content> {
  const pack = await fetchPack(opening.source.pack ?? '');
  const loading = gamesOf(pack).map(async (id) => {
    const game = await opening.games.load(id);
    return [id, { ...game, view: withArt(game.view, pack.art) }] as const;
  });
  return new PackContent(opening, pack, Object.fromEntries(await Promise.all(loading)));
}
