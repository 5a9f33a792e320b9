import { signal } from '@preact/signals';
import { Attempt } from '../attempt/attempt.ts';
import { begin, type Context } from '../attempt/begin.ts';
import { deviceClock } from '../attempt/clock.ts';
import { scaleOf, starsFor } from '../pack/stars.ts';
import { GameScreen } from './BoxView.tsx';
import type { Content, Opening } from './content.ts';
import { keepSaved, type Place, placeOf, readSaved } from './saved.ts';
import { Sitting } from './sitting.ts';
import { dealByChance, dealOf, isByChance, ORIGIN } from './source.ts';

/** The stars that a won board would give as a level. */
function starsOf({ context: { game }, record, standing: { state, turns, hints } }: Attempt): number {
  const scale = scaleOf(game, { board: record.save.board, solution: record.solution });
  return starsFor(scale, { score: state.score, turns, hints, timeLeft: game.timeLeft?.(state) ?? 0 });
}

/** A board, a daily puzzle or a deal. */
export async function openGame({ source, frame, games, key }: Opening): Promise<Content> {
  const game = await games.load(source.game);
  const { view } = game;
  const context: Context = {
    game: view.game,
    terms: view.terms,
    clock: deviceClock,
    newId: () => String(Math.random()),
  };
  const { pathname } = location;
  function atPlace<Value>(act: (place: Place) => Value): Value | undefined {
    const name = key();
    return name === null ? undefined : act(placeOf(name, source, pathname));
  }
  const record = atPlace((place) => readSaved(place, context)) ?? begin(context, ORIGIN, await dealOf(game, source));
  const sitting = new Sitting({
    frame,
    game,
    search: games.search,
    attempt: new Attempt(context, record),
    board: source.board,
    keep: (attempt) => atPlace((place) => keepSaved(place, attempt.record)),
    stars: starsOf,
  });
  const usual = ['undo', 'hint', 'restart', ...(isByChance(source) ? ['new'] : [])];
  const deal = (): void => sitting.replace(() => begin(context, ORIGIN, dealByChance(game, source)));
  return {
    sitting: signal(sitting),
    draw() {
      const play = sitting.play.value;
      return play && <GameScreen sitting={sitting} play={play} controls={frame.controls.value ?? usual} deal={deal} />;
    },
  };
}
